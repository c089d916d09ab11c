import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import "./scroller.css";

/** Lets a wide table or formula scroll sideways, and only then takes a stop of the Tab key. */
export function Scroller(props: { label: string; children: ReactNode }): ReactElement {
  const ref = useRef<HTMLElement>(null);
  const [overflows, setOverflows] = useState(false);
  useEffect(() => {
    const box = ref.current;
    if (!box?.firstElementChild) return;
    const observer = new ResizeObserver(() => setOverflows(box.scrollWidth > box.clientWidth));
    observer.observe(box);
    observer.observe(box.firstElementChild);
    return () => observer.disconnect();
  }, []);
  return (
    <section
      ref={ref}
      className="scroller"
      aria-label={overflows ? `${props.label}, which scrolls sideways` : undefined}
      tabIndex={overflows ? 0 : undefined}
    >
      {props.children}
    </section>
  );
}
