// The smallest transform worth doing by hand: four points modulo 17, where 4 is a root of unity.
import { range } from "../math/arrays.ts";
import { mod, modInverse, modPow } from "../math/modular.ts";
import type { Cell, Worksheet } from "./worksheet.ts";

const P = 17n;
const ROOT = 4n;
const RESIDUE = [0n, P - 1n] as const;
const INPUTS = { a: RESIDUE, b: RESIDUE, c: RESIDUE, d: RESIDUE };

/** For each output, its four terms as they are written, and their sum. */
function sumsOf(values: bigint[], root: bigint): { terms: string[]; sum: bigint }[] {
  return range(values.length).map((k) => {
    const weight = (j: number): bigint => modPow(root, BigInt(j * k), P);
    return {
      terms: values.map((value, j) => `${value} · ${weight(j)}`),
      sum: values.reduce((sum, value, j) => sum + value * weight(j), 0n),
    };
  });
}

export const fourPoints: Worksheet<keyof typeof INPUTS> = {
  fields: INPUTS,
  work({ a, b, c, d }) {
    const sums = sumsOf([a, b, c, d], ROOT);
    return {
      columns: ["k", "a", "b · 4^{k}", "c · 4^{2k}", "d · 4^{3k}", "Sum", "mod 17"],
      rows: sums.map(({ terms, sum }, k): Cell[] => [
        k,
        ...terms,
        sum,
        { marked: String(sum % P) },
      ]),
      conclusion: `The spectrum is ${sums.map(({ sum }) => sum % P).join(", ")}.`,
    };
  },
};

export const fourPointsBack: Worksheet<"A" | "B" | "C" | "D"> = {
  fields: { A: RESIDUE, B: RESIDUE, C: RESIDUE, D: RESIDUE },
  work({ A, B, C, D }) {
    const sums = sumsOf([A, B, C, D], modInverse(ROOT, P));
    const quarters = sums.map(({ sum }) => (sum * modInverse(4n, P)) % P);
    return {
      columns: ["j", "A", "B · 13^{j}", "C · 13^{2j}", "D · 13^{3j}", "Sum mod 17", "÷ 4"],
      rows: sums.map(({ terms, sum }, j) => [
        j,
        ...terms,
        sum % P,
        { marked: String(quarters[j]) },
      ]),
      conclusion: `The values were ${quarters.join(", ")}.`,
    };
  },
};

export const fourPointStages: Worksheet<keyof typeof INPUTS> = {
  fields: INPUTS,
  work({ a, b, c, d }) {
    const butterfly = (top: bigint, bottom: bigint, twiddle = 1n) =>
      [1n, -1n].map((sign) => {
        const value = mod(top + sign * twiddle * bottom, P);
        const term = twiddle === 1n ? bottom : `${twiddle} · ${bottom}`;
        return { value, text: `${top} ${sign > 0 ? "+" : "−"} ${term} ≡ ${value}` };
      });
    const [[e, g], [f, h]] = [butterfly(a, c), butterfly(b, d)];
    const first = [e, f, g, h].flatMap((one) => one ?? []);
    const [p = 0n, q = 0n, r = 0n, s = 0n] = first.map(({ value }) => value);
    const second = [...butterfly(p, q), ...butterfly(r, s, ROOT)];
    const order = ["00 → 0", "01 → 2", "10 → 1", "11 → 3"];
    return {
      columns: ["Place", "Input", "Pairs two apart", "Neighbours", "Place in binary → k"],
      rows: [a, b, c, d].map((input, place) => [
        ...[place, input, first[place]?.text ?? ""],
        ...[{ marked: second[place]?.text ?? "" }, order[place] ?? ""],
      ]),
      conclusion: "Four butterflies give the same spectrum, in the order k = 0, 2, 1, 3.",
    };
  },
};
