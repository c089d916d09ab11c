// The arithmetic that comes before any multiplier.
import { range } from "../math/arrays.ts";
import { bitLength } from "../math/bits.ts";
import { signed } from "../math/format-number.ts";
import { gcd, mod } from "../math/modular.ts";
import type { Cell, Worksheet } from "./worksheet.ts";

function noInverse(a: bigint, m: bigint): string {
  return `${a} has no inverse modulo ${m}: they share the factor ${gcd(a, m)}.`;
}

export const multiples: Worksheet<"a" | "m"> = {
  fields: { a: [1n, 999n], m: [2n, 17n] },
  work({ a, m }) {
    const factors = range(Number(m) - 1).map((index) => BigInt(index + 1));
    const inverse = factors.find((k) => (k * a) % m === 1n);
    const remainders = factors.map((k): Cell => (k === inverse ? { marked: "1" } : (k * a) % m));
    return {
      columns: ["k", ...factors.map(String)],
      rows: [
        [`k · ${a}`, ...factors.map((k) => k * a)],
        [`mod ${m}`, ...remainders],
      ],
      conclusion: inverse ? `The inverse of ${a} modulo ${m} is ${inverse}.` : noInverse(a, m),
    };
  },
};

/** Each row is a number with the multiple of a that it is congruent to. */
export const euclid: Worksheet<"a" | "m"> = {
  fields: { a: [1n, 999_999n], m: [2n, 999_999n] },
  work({ a, m }) {
    let [upper, lower] = [
      { value: m, k: 0n },
      { value: a % m, k: 1n },
    ];
    const rows: Cell[][] = [
      ["the modulus", m, 0],
      [`${a} mod ${m}`, lower.value, 1],
    ];
    while (lower.value > 1n) {
      const times = upper.value / lower.value;
      const next = { value: upper.value - times * lower.value, k: upper.k - times * lower.k };
      const k = `${signed(upper.k)} − ${times} · (${signed(lower.k)}) = ${signed(next.k)}`;
      rows.push([
        `${upper.value} − ${times} · ${lower.value}`,
        next.value,
        next.value === 1n ? { marked: k } : k,
      ]);
      [upper, lower] = [lower, next];
    }
    const inverse = mod(lower.k, m);
    const check = `${a} · ${inverse} = ${a * inverse} = ${(a * inverse) / m} · ${m} + 1`;
    return {
      columns: ["From", "Number", `k, with k · ${a} ≡ number`],
      rows,
      conclusion:
        lower.value === 1n ? `The inverse is ${inverse}. Check: ${check}.` : noInverse(a, m),
    };
  },
};

export const longMultiplication: Worksheet<"x" | "y"> = {
  fields: { x: [1n, 255n], y: [1n, 255n] },
  work({ x, y }) {
    let sum = 0n;
    const rows = range(bitLength(x)).map((i): Cell[] => {
      const bit = (x >> BigInt(i)) & 1n;
      const row = (bit * y) << BigInt(i);
      sum += row;
      return [i, bit, row.toString(2), row, sum];
    });
    return {
      columns: ["i", "Bit i of x", "Row, in binary", "Row", "Sum so far"],
      rows,
      conclusion: `In binary x is ${x.toString(2)} and y is ${y.toString(2)}. ${x} · ${y} = ${sum}.`,
    };
  },
};

const WORD_BITS = 2;
const WORDS = 3;

export const wordHalving: Worksheet<"S"> = {
  fields: { S: [0n, 63n] },
  work({ S }) {
    const positions = range(WORD_BITS * WORDS).reverse();
    const bitsOf = (value: bigint, isMarked: (position: number) => boolean): Cell[] =>
      positions.map((position) => {
        const bit = String((value >> BigInt(position)) & 1n);
        return isMarked(position) ? { marked: bit } : bit;
      });
    const crosses = (position: number): boolean =>
      position % WORD_BITS === 0 && position > 0 && position < positions.length;
    const lost = S % 2n ? " S is odd, so a 1 is lost: that is why the sum is made even first." : "";
    return {
      columns: [
        "",
        ...positions.map((at) => `Word ${Math.floor(at / WORD_BITS)}, bit ${at % WORD_BITS}`),
      ],
      rows: [
        [`S = ${S}`, ...bitsOf(S, crosses)],
        [`Half = ${S / 2n}`, ...bitsOf(S / 2n, (position) => crosses(position + 1))],
      ],
      conclusion: `Every bit moves one place right. The marked ones cross into the word below.${lost}`,
    };
  },
};
