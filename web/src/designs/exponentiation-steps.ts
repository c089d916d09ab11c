// Which products an exponentiation needs, and in which order. The exponent alone decides that.
import type { Command } from "../engine/host.ts";
import { bitLength } from "../math/bits.ts";

export const METHODS = ["square-and-multiply", "ladder"] as const;
export type Method = (typeof METHODS)[number];

/** The two variables, in the design's domain. B takes the place of x on the chip, and A that of r². */
export type Variable = "A" | "B";
/** A variable, one of the two numbers that the host loads, or the chip's own 1. */
export type Factor = Variable | "x" | "1" | "r²";

/** One product. */
export interface Step {
  kind: "enter" | "square" | "multiply" | "leave";
  /** The position of the exponent's bit that asks for it. A conversion has none. */
  bit?: number;
  factors: readonly [Factor, Factor];
  into: readonly Variable[];
  /** Whether an earlier multiply had this same B. */
  isBaseKnown?: boolean;
}

// A product divides by r, so a factor of r² brings a number into the domain, and 1 takes it out.
const ENTER_ONE: Step = { kind: "enter", factors: ["1", "r²"], into: ["A"] };
const LEAVE: Step = { kind: "leave", factors: ["1", "A"], into: ["A"] };

function entrySteps(e: bigint, method: Method): Step[] {
  const enterX = (...into: Variable[]): Step => ({ kind: "enter", factors: ["x", "r²"], into });
  if (method === "ladder") return [enterX("B"), ENTER_ONE];
  return [e === 0n ? ENTER_ONE : enterX("A", "B")];
}

function bitSteps(bit: number, isSet: boolean, method: Method, isBaseKnown = false): Step[] {
  const square = (of: Variable): Step => ({ kind: "square", bit, factors: [of, of], into: [of] });
  if (method === "ladder") {
    const [product, squared] = isSet ? (["A", "B"] as const) : (["B", "A"] as const);
    return [{ kind: "multiply", bit, factors: ["B", "A"], into: [product] }, square(squared)];
  }
  const timesBase: Step = { kind: "multiply", bit, factors: ["B", "A"], into: ["A"], isBaseKnown };
  return isSet ? [square("A"), timesBase] : [square("A")];
}

/** Square-and-multiply starts with A = x, which has dealt with the leading 1. */
function firstWorkingBit(top: number, method: Method): number {
  return method === "ladder" ? top : top - 1;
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
  const first = Math.min(from, firstWorkingBit(top, method));
  const firstMultiply = top - digits.indexOf("1", 1);
  for (let bit = first; bit >= 0; bit--) {
    yield* bitSteps(bit, digits[top - bit] === "1", method, bit < firstMultiply);
  }
  yield LEAVE;
}

const STORES = { x: "x", B: "x", "r²": "y", A: "y", "1": "1" } as const;

/** The step as the chip is told it. */
export function commandOf({ factors: [first, second], into, isBaseKnown }: Step): Command {
  return {
    factors: `${STORES[first]}${STORES[second]}` as Command["factors"],
    intoX: into.includes("B"),
    intoY: into.includes("A"),
    sameX: isBaseKnown,
  };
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

/** The products of one bit. The entry counts with the top bit, and the way out with bit 0. */
export function productsOfBit(e: bigint, method: Method, bit: number): number {
  const top = topBit(e);
  const isSet = (e >> BigInt(bit)) % 2n === 1n;
  const entry = bit >= top ? entrySteps(e, method) : [];
  const own = bit <= firstWorkingBit(top, method) ? bitSteps(bit, isSet, method) : [];
  return entry.length + own.length + (bit === 0 ? 1 : 0);
}

/** The k for which a step's result stands for x^k. */
export function powerReached(
  { kind, bit, factors, into }: Step,
  e: bigint,
  method: Method,
): bigint {
  if (kind === "leave") return e;
  if (bit === undefined) return factors[0] === "x" ? 1n : 0n;
  const bitsSoFar = e >> BigInt(bit);
  if (method === "ladder") return into[0] === "A" ? bitsSoFar : bitsSoFar + 1n;
  return kind === "square" ? bitsSoFar & ~1n : bitsSoFar;
}
