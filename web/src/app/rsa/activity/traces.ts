// What the plots make of the measured toggles.
import { max, min, sum } from "d3-array";
import type { MeasuredProduct } from "../../../designs/exponentiation-activity.ts";
import { range } from "../../../math/arrays.ts";
import type { Scene } from "../link.ts";

/** Which cycles of a product its total covers. */
export type Span = Scene["totals"];

/** Of registers and memories together, for each cycle. */
export function togglesOf({ registers, memories }: MeasuredProduct): Uint32Array {
  return registers.map((count, cycle) => count + (memories[cycle] ?? 0));
}

export function totalOf(product: MeasuredProduct, span: Span): number {
  const load = product.phases.find(({ phase }) => phase === "load");
  return sum(togglesOf(product).subarray(0, span === "load" ? load?.to : undefined));
}

/** The cycles `from` up to but not including `to`, with their lowest, mean and highest count. */
export interface Bucket {
  from: number;
  to: number;
  low: number;
  mean: number;
  high: number;
}

/** Where several cycles share a pixel, no peak is lost: a bucket keeps their range. */
export function bucketsOf(counts: Uint32Array, most: number): Bucket[] {
  const size = Math.ceil(counts.length / Math.max(1, most));
  return range(Math.ceil(counts.length / size)).map((index) => {
    const from = index * size;
    const part = counts.subarray(from, from + size);
    const spread = { low: min(part) ?? 0, mean: sum(part) / part.length, high: max(part) ?? 0 };
    return { from, to: from + part.length, ...spread };
  });
}
