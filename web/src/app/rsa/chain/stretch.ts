// Which part of a long chain is on screen.
import { type Method, productsOfBit, topBit } from "../../../designs/exponentiation-steps.ts";

/** The ladder needs this many for an exponent of one bit. */
export const LEAST_SLOTS = 5;

/** The products of the bits `from` down to `to`. */
export interface Stretch {
  from: number;
  to: number;
  count: number;
  /** Where the stretch before this one starts, if there is one. */
  earlier: number | undefined;
}

/** The whole bits that fit in `slots` products, from `wanted` on or else up to the chain's end. */
export function stretchAt(e: bigint, method: Method, slots: number, wanted?: number): Stretch {
  const top = Math.max(0, topBit(e));
  const reach = (start: number, direction: 1 | -1): { last: number; count: number } => {
    let count = 0;
    let bit = start;
    for (; bit >= 0 && bit <= top; bit += direction) {
      const needed = productsOfBit(e, method, bit);
      if (count + needed > slots) break;
      count += needed;
    }
    return { last: bit - direction, count };
  };
  const from = Math.max(Math.min(wanted ?? top, top), reach(0, 1).last);
  const { last: to, count } = reach(from, -1);
  return { from, to, count, earlier: from < top ? reach(from + 1, 1).last : undefined };
}
