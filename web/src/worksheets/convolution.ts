import { candidatesFor } from "../designs/fmlm3/parameter-sets.ts";
import { at, range } from "../math/arrays.ts";
import { signed } from "../math/format-number.ts";
import { mod } from "../math/modular.ts";
import type { Cell, Worksheet } from "./worksheet.ts";

const FIELDS = { x: [0n, 99_999n], y: [0n, 99_999n] } as const;

function decimalDigits(value: bigint, count: number): bigint[] {
  return [...String(value).padStart(count, "0")].reverse().map(BigInt);
}

/**
 * Long multiplication in decimal, without its carries. With `wrap`, a product that passes the last
 * column comes back at the first, times that: 1 is the cyclic convolution, −1 the negacyclic.
 */
export function convolution(wrap?: bigint): Worksheet<"x" | "y"> {
  return {
    fields: FIELDS,
    work({ x, y }) {
      const count = Math.max(String(x).length, String(y).length);
      const length = wrap ? count : 2 * count - 1;
      const sums = range(length).map(() => 0n);
      const rows = decimalDigits(y, count).map((yDigit, j): Cell[] => {
        const cells: Cell[] = range(length).map(() => "");
        for (const [i, xDigit] of decimalDigits(x, count).entries()) {
          const column = (i + j) % length;
          const wraps = i + j >= length;
          const term = xDigit * yDigit * (wraps && wrap ? wrap : 1n);
          sums[column] = at(sums, column) + term;
          cells[column] = wraps ? { marked: signed(term) } : term;
        }
        return [`x · ${yDigit}`, ...cells.reverse()];
      });

      const total = sums.reduceRight((sum, coefficient) => 10n * sum + coefficient, 0n);
      const modulus = wrap && 10n ** BigInt(count) - wrap;
      const meaning = modulus
        ? `Modulo ${modulus} that is ${mod(total, modulus)}, and ${x} · ${y} mod ${modulus} = ${(x * y) % modulus}.`
        : `That is ${x} · ${y}.`;
      const weights = range(length).map((power) => `10^{${power}}`);
      return {
        columns: ["Weight", ...weights.reverse()],
        rows: [...rows, ["Sum", ...sums.map(signed).reverse()]],
        conclusion: `With their weights, the sums come to ${signed(total)}. ${meaning}`,
      };
    },
  };
}

const POWERS_IN_A_ROW = 8;
const MOST_POWERS = 64;

export const powers: Worksheet<"ω" | "p"> = {
  fields: { ω: [1n, 999n], p: [3n, 999n] },
  work({ ω, p }) {
    const values = [1n];
    let next = ω % p;
    for (; next !== 1n && values.length < MOST_POWERS; next = (next * ω) % p) values.push(next);
    const cells = values.map((value): Cell => (value === p - 1n ? { marked: "−1" } : value));
    const rows = range(Math.ceil(cells.length / POWERS_IN_A_ROW)).map((row) => {
      const first = row * POWERS_IN_A_ROW;
      return [`ω^{${first}}`, ...cells.slice(first, first + POWERS_IN_A_ROW)];
    });
    const offsets = range(POWERS_IN_A_ROW).map((offset) => `·ω^{${offset}}`);
    return {
      columns: ["From", ...offsets],
      rows,
      conclusion:
        next === 1n
          ? `The next power is 1 again: ${ω} has order ${values.length} modulo ${p}.`
          : `The first ${MOST_POWERS} powers of ${ω} do not come back to 1 modulo ${p}.`,
    };
  },
};

const SIDE = 4;

/** Sixteen points as a square, each row stored `skew` banks further on than the row above. */
export const banks: Worksheet<"skew"> = {
  fields: { skew: [0n, 3n] },
  work({ skew }) {
    const bankOf = (row: number, column: number): number => (column + Number(skew) * row) % SIDE;
    const rows = range(SIDE).map((row) => {
      const cells: Cell[] = [];
      for (const column of range(SIDE)) {
        const label = `[${SIDE * row + column}]`;
        cells[bankOf(row, column)] = column === 0 ? { marked: label } : label;
      }
      return [row, ...cells];
    });
    const used = new Set(range(SIDE).map((row) => bankOf(row, 0))).size;
    const cost = used === SIDE ? "one cycle" : `${SIDE / used} cycles`;
    return {
      columns: ["Address", ...range(SIDE).map((bank) => `Bank ${bank}`)],
      rows,
      conclusion: `[0], [4], [8] and [12] lie in ${used} of the ${SIDE} banks, so reading them takes ${cost}.`,
    };
  },
};

/** The ring that FMLM³'s Algorithm 2 needs at each length, up to two past the smallest. */
export const ringSizes: Worksheet<"l"> = {
  fields: { l: [16n, 65_536n] },
  work({ l }) {
    const sets = candidatesFor(Number(l)).map(({ smallest }) => smallest);
    const best = sets.reduce((least, set) => (set.ringBits < least.ringBits ? set : least));
    const rows = sets
      .filter(({ v }) => best.v - 4 <= v && v <= best.v + 2)
      .map((set): Cell[] => [
        set.points,
        set.digitBits,
        set.v + 2 * set.digitBits + 1,
        set.c === 0.5 ? "1/2" : set.c,
        set === best ? { marked: String(set.ringBits) } : set.ringBits,
      ]);
    return {
      columns: ["P", "u", "v + 2u + 1", "c", "K = cP"],
      rows,
      conclusion: `The smallest ring is M = 2^{${best.ringBits}} + 1, at P = ${best.points}.`,
    };
  },
};
