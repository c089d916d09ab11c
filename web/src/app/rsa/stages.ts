import type { Power } from "../../designs/exponentiation.ts";
import { type Method, productCount } from "../../designs/exponentiation-steps.ts";
import type { Stage, Values } from "./examples.ts";

/** Undefined while the base is a result that is yet to come. */
export function powerOf({ base, exponent }: Stage, values: Values): Power | undefined {
  const { [base]: x, [exponent]: e, m } = values;
  return x === undefined || e === undefined || m === undefined ? undefined : { x, e, m };
}

export function productTotal(stages: readonly Stage[], values: Values, method: Method): number {
  return stages.reduce(
    (sum, { exponent }) => sum + productCount(values[exponent] ?? 0n, method),
    0,
  );
}

export const METHOD_TITLES: Record<Method, string> = {
  "square-and-multiply": "Square-and-multiply",
  ladder: "Montgomery ladder",
};
