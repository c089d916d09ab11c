// Names the powers of the root, and tells the shifts among them.

import { mention, signed } from "../../math/format-number.ts";
import { modPow } from "../../math/modular.ts";
import type { Factor } from "../../scene/butterflies/graph.ts";
import type { Field } from "./field.ts";

export function powerLabel(exponent: number): string {
  return `ω^{${signed(exponent)}}`;
}

/** The s with ω^exponent = 2^s, if there is one. 2 has order 6k, three times a residue's bits. */
export function shiftOf({ root, points, p, bits }: Field, exponent: number): number | undefined {
  const twiddle = modPow(root, BigInt(((exponent % points) + points) % points), p);
  for (let shift = 0, power = 1n; shift < 3 * bits; shift++, power = (2n * power) % p) {
    if (power === twiddle) return shift;
  }
  return undefined;
}

export function twiddleFactor(field: Field, exponent: number): Factor {
  return { label: powerLabel(exponent), isShift: shiftOf(field, exponent) !== undefined };
}

/** The root in use, and the key to the two kinds of twiddle. */
export function rootNote(field: Field): string {
  const shift = shiftOf(field, 1);
  const root = shift === undefined ? mention(field.root) : `2^{${shift}}`;
  const key = "« is a power of 2, which a shift could do; × is not. The multipliers do both";
  return `ω = ${root}, of order ${field.points} modulo ${field.primeLabel}.  ${key}.`;
}
