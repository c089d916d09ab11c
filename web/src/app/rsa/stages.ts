// The powers of an example, and the words for their methods and steps.
import type { Power } from "../../designs/exponentiation.ts";
import { type Method, productCount, type Step } from "../../designs/exponentiation-steps.ts";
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

/** "A²", "B·A", "x·r²". `base` is what the example calls x. */
export function stepFormula({ kind, factors }: Step, base = "x"): string {
  if (kind === "square") return `${factors[0]}²`;
  return factors.map((factor) => (factor === "x" ? base : factor)).join("·");
}

export function describeStep({ kind, bit, factors }: Step): string {
  if (kind === "enter") return `${factors[0] === "x" ? "the base" : "1"} into the domain`;
  if (kind === "leave") return "out of the domain";
  return `${kind} for bit ${bit}`;
}
