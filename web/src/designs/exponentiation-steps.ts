// Which products an exponentiation needs, and in which order. The exponent alone decides that.
import { bitLength } from "../math/bits.ts";

export const METHODS = ["square-and-multiply", "ladder"] as const;
export type Method = (typeof METHODS)[number];

/** The host's two variables. Both hold values in the design's domain. */
export type Variable = "A" | "B";
/** A variable, or one of the three numbers that the host starts with. */
export type Source = Variable | "x" | "1" | "r²";

/** One product. */
export interface Step {
  kind: "enter" | "square" | "multiply" | "leave";
  /** The position of the exponent's bit that asks for it. A conversion has none. */
  bit?: number;
  factors: readonly [Source, Source];
  into: readonly Variable[];
}

// A product divides by r, so a factor of r² brings a number into the domain, and 1 takes it out.
const ENTER_ONE: Step = { kind: "enter", factors: ["1", "r²"], into: ["A"] };
const LEAVE: Step = { kind: "leave", factors: ["A", "1"], into: ["A"] };

function entrySteps(e: bigint, method: Method): Step[] {
  const enterX = (...into: Variable[]): Step => ({ kind: "enter", factors: ["x", "r²"], into });
  if (method === "ladder") return [ENTER_ONE, enterX("B")];
  return [e === 0n ? ENTER_ONE : enterX("A", "B")];
}

function bitSteps(bit: number, isSet: boolean, method: Method): Step[] {
  const square = (of: Variable): Step => ({ kind: "square", bit, factors: [of, of], into: [of] });
  const multiply = (into: Variable): Step => ({
    kind: "multiply",
    bit,
    factors: ["A", "B"],
    into: [into],
  });
  if (method === "ladder") {
    return isSet ? [multiply("A"), square("B")] : [multiply("B"), square("A")];
  }
  return isSet ? [square("A"), multiply("A")] : [square("A")];
}

/** The highest bit's position; −1 for the exponent 0. */
export function topBit(e: bigint): number {
  return bitLength(e) - 1;
}

/** The steps from those of bit `from` to the end. From the top bit, the entry comes first. */
export function* stepsOf(e: bigint, method: Method, from = topBit(e)): Generator<Step> {
  const digits = e.toString(2);
  const top = topBit(e);
  if (from >= top) yield* entrySteps(e, method);
  // Square-and-multiply starts with A = x, which has dealt with the leading 1.
  const first = Math.min(from, method === "ladder" ? top : top - 1);
  for (let bit = first; bit >= 0; bit--) yield* bitSteps(bit, digits[top - bit] === "1", method);
  yield LEAVE;
}

export function productCount(e: bigint, method: Method): number {
  let count = 0;
  for (const _ of stepsOf(e, method)) count += 1;
  return count;
}

/** How many products come before `stepsOf(e, method, bit)`. */
export function productsBefore(e: bigint, method: Method, bit: number): number {
  if (bit >= topBit(e)) return 0;
  // The higher bits are an exponent of their own, less its way out of the domain.
  return productCount(e >> BigInt(bit + 1), method) - 1;
}
