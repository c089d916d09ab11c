import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";

const ROW_HEIGHT_REM = 1.5;

interface Props {
  label: string;
  count: number;
  /** A row to bring into view whenever this changes. */
  reveal?: number;
  /** Stays at the top, and scrolls sideways with the rows. */
  heading?: ReactNode;
  row(index: number): ReactNode;
}

/** Rows of one height, of which only those in view are made. */
export function VirtualList({ label, count, reveal, heading, row }: Props): ReactElement {
  const scroller = useRef<HTMLElement>(null);
  const rowHeight =
    ROW_HEIGHT_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const rows = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 2,
  });
  useEffect(() => {
    const element = scroller.current;
    if (!element || reveal === undefined || reveal < 0) return;
    const offset = reveal * rowHeight - element.scrollTop;
    const isInView = offset >= 0 && offset + 2 * rowHeight <= element.clientHeight;
    if (!isInView) element.scrollTop = reveal * rowHeight - element.clientHeight / 3;
  }, [reveal, rowHeight]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={scroller} className="virtual-list" aria-label={label} tabIndex={0}>
      {heading && <div className="list-heading">{heading}</div>}
      <ol style={{ height: count * rowHeight }}>
        {rows.getVirtualItems().map(({ index, start, size }) => (
          <li key={index} style={{ top: start, height: size }}>
            {row(index)}
          </li>
        ))}
      </ol>
    </section>
  );
}
