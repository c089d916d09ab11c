import { at } from "../../../math/arrays.ts";
import { addCarrySave, type Product } from "../reference.ts";
import { emptyWords, type Sizes, toNarrowWords, toWords, type Words } from "../words.ts";

export interface FiveToTwoWorking {
  /** The bits of X, which the hardware must rebuild from its pair. */
  xBits: Uint32Array;
  quotients: Uint8Array;
  /** `s1[j][i]` and `s2[j][i]` are word j of the two vectors after iteration i. */
  s1: Words[];
  s2: Words[];
  z: bigint;
}

/** Two vectors with this sum. Halves keep both busy, as an earlier product's result would. */
export function asPair(value: bigint): [bigint, bigint] {
  return [value - (value >> 1n), value >> 1n];
}

/** Montgomery's algorithm with three carry-save additions an iteration. */
export function workOutFiveToTwo({ x, y, m }: Product, { n, w, e }: Sizes): FiveToTwoWorking {
  const [y1, y2] = asPair(y);
  const emptyTable = (): Words[] => Array.from({ length: e }, () => emptyWords(n, w));
  const tables = { s1: emptyTable(), s2: emptyTable() };
  const xBits = toNarrowWords(x, 1, n);
  const quotients = new Uint8Array(n);
  const record = (table: Words[], i: number, value: bigint): void => {
    const words = toWords(value, w, e);
    for (let j = 0; j < e; j++) at(table, j)[i] = words[j] ?? 0;
  };

  let [s1, s2] = [0n, 0n];
  for (const [i, xBit] of xBits.entries()) {
    const q = (s1 ^ s2 ^ (xBit ? y : 0n)) & 1n;
    const first = addCarrySave(s1, s2, xBit ? y1 : 0n);
    const second = addCarrySave(first.ss, first.sc << 1n, xBit ? y2 : 0n);
    const third = addCarrySave(second.ss, second.sc << 1n, q * m);
    [s1, s2] = [third.ss >> 1n, third.sc];
    quotients[i] = Number(q);
    record(tables.s1, i, s1);
    record(tables.s2, i, s2);
  }
  return { xBits, quotients, ...tables, z: s1 + s2 };
}
