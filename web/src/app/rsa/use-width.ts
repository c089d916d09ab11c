import type { RefObject } from "react";
import { useSize } from "../../views/use-size.ts";

/** The text's size in the figures' own units. */
const UNITS_PER_REM = 14;

/** An element's width in the figures' units, which grow with the page's text. */
export function useWidth(ref: RefObject<HTMLElement | null>): number {
  const { width } = useSize(ref);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return (width * UNITS_PER_REM) / rem;
}
