// What the plots make of the measured toggles.
import { max, min, sum } from "d3-array";
import type { MeasuredProduct } from "../../../designs/exponentiation-activity.ts";
import { range } from "../../../math/arrays.ts";
import type { Experiment } from "../link.ts";

/** Which cycles of a product its total covers. */
export type Span = Experiment["totals"];

/** Of registers and memories together, for each cycle. */
export function togglesOf({ registers, memories }: MeasuredProduct): Uint32Array {
  return registers.map((count, cycle) => count + (memories[cycle] ?? 0));
}

export function totalOf(product: MeasuredProduct, span: Span): number {
  const load = product.phases.find(({ phase }) => phase === "load");
  return sum(togglesOf(product).subarray(0, span === "load" ? load?.to : undefined));
}

export function cyclesOf(products: MeasuredProduct[]): number {
  return sum(products, ({ registers }) => registers.length);
}

/** The ends of the axes, which both methods share. */
export interface Axes {
  cycles: number;
  toggles: number;
  totals: [number, number];
}

export function axesOf(chains: MeasuredProduct[][], span: Span): Axes {
  const products = chains.flat();
  // The conversions are far from the rest, and would flatten the differences that matter.
  const totals = products
    .filter(({ step }) => step.bit !== undefined)
    .map((product) => totalOf(product, span));
  return {
    cycles: max(chains, cyclesOf) ?? 0,
    toggles: max(products, (product) => max(togglesOf(product))) ?? 0,
    totals: [min(totals) ?? 0, max(totals) ?? 1],
  };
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
