import { type RefObject, useEffect, useMemo, useState } from "react";
import { range } from "../../../math/arrays.ts";
import { useSize } from "../../../views/use-size.ts";

/**
 * The indices of the equal rows that a scroller has in view. The debugger's virtualizer would
 * measure the page in every cycle, and be part of every first load.
 */
export function useRowsInView(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  rowHeightRem: number,
): number[] {
  const size = useSize(scroller);
  const [scrollTop, setScrollTop] = useState(0);
  useEffect(() => {
    const element = scroller.current;
    const follow = (): void => setScrollTop(element?.scrollTop ?? 0);
    element?.addEventListener("scroll", follow);
    return () => element?.removeEventListener("scroll", follow);
  }, [scroller]);

  // A rem follows the window, and so does the size.
  const [first, end] = useMemo(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const rowAt = (pixels: number): number => pixels / (rowHeightRem * rem);
    return [Math.floor(rowAt(scrollTop)), Math.ceil(rowAt(scrollTop + size.height))];
  }, [size, scrollTop, rowHeightRem]);
  return range(Math.min(end, count)).slice(Math.max(0, first));
}
