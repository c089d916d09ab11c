import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import { useSize } from "../../views/use-size.ts";

const TYPE_STEP = 0.05;
const SMALLEST_TYPE = 0.6;

/** Sets its content as large as fits. What is too long even so can be scrolled. */
export function Fitted({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useSize(ref);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const overflows = (one: Element): boolean => one.scrollWidth > one.clientWidth + 1;
    const refit = (): void => {
      for (let scale = 1; scale >= SMALLEST_TYPE; scale -= TYPE_STEP) {
        box.style.setProperty("--fit", String(scale));
        const isWide = [box, ...box.querySelectorAll(".scroller, .katex-display")].some(overflows);
        if (!isWide && box.scrollHeight <= box.clientHeight) return;
      }
    };
    refit();
    // Fonts and images arrive later.
    document.fonts.addEventListener("loadingdone", refit);
    box.addEventListener("load", refit, { capture: true });
    box.addEventListener("keyup", refit);
    return () => {
      document.fonts.removeEventListener("loadingdone", refit);
      box.removeEventListener("load", refit, { capture: true });
      box.removeEventListener("keyup", refit);
    };
  });
  return (
    <div ref={ref} className={`slide-fitted ${className}`}>
      {children}
    </div>
  );
}
