import type { Step } from "../../designs/exponentiation-steps.ts";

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
