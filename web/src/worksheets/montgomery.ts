import { range } from "../math/arrays.ts";
import { bitLength } from "../math/bits.ts";
import { mod, modInverse } from "../math/modular.ts";
import type { Cell, Worksheet } from "./worksheet.ts";
import { demand, demandResidues } from "./worksheet.ts";

export const squareAndMultiply: Worksheet<"x" | "e" | "m"> = {
  fields: { x: [0n, 999_999n], e: [2n, 131_071n], m: [2n, 999_999n] },
  work({ x, e, m }) {
    let [exponent, power] = [1n, x % m];
    const rows: Cell[][] = [[1, "start", 1, power]];
    for (const bit of e.toString(2).slice(1)) {
      [exponent, power] = [2n * exponent, (power * power) % m];
      rows.push([bit, "square", exponent, power]);
      if (bit === "0") continue;
      [exponent, power] = [exponent + 1n, (power * x) % m];
      rows.push(["", "multiply by x", exponent, power]);
    }
    const count = rows.length - 1;
    const cost = count === 1 ? "1 product" : `${count} products`;
    return {
      columns: ["Bit of e", "Step", "Exponent", "Power mod m"],
      rows,
      conclusion: `${x}^{${e}} mod ${m} = ${power}, in ${cost}.`,
    };
  },
};

/** Montgomery's reduction in decimal, where the zeros can be seen. */
export const clearDigits: Worksheet<"x" | "y" | "m"> = {
  fields: { x: [0n, 99_999n], y: [0n, 99_999n], m: [3n, 99_999n] },
  work({ x, y, m }) {
    const message = "m must end in 1, 3, 7 or 9: no other has a multiple with every last digit.";
    demand(m % 2n !== 0n && m % 5n !== 0n, message);
    demandResidues({ x, y, m });
    const digits = String(m).length;
    const r = 10n ** BigInt(digits);
    let t = x * y;
    const rows = range(digits).map((): Cell[] => {
      const before = t;
      const q = mod(-t * modInverse(m, 10n), 10n);
      t = (t + q * m) / 10n;
      return [before, `${q} · ${m}`, { marked: String(10n * t) }, t];
    });
    return {
      columns: ["Value", "Add", "Ends in 0", "Drop the 0"],
      rows,
      conclusion: `Z = ${t}. Check: ${t} · ${r} mod ${m} = ${(t * r) % m}, and ${x} · ${y} mod ${m} = ${(x * y) % m}.`,
    };
  },
};

/** Montgomery's product, taking `bits` bits of x in each iteration. */
export function digitSerial(bits: number): Worksheet<"x" | "y" | "m"> {
  const radix = 1n << BigInt(bits);
  return {
    fields: { x: [0n, 65_535n], y: [0n, 65_535n], m: [3n, 65_535n] },
    work({ x, y, m }) {
      demandResidues({ x, y, m });
      const count = Math.ceil(bitLength(m) / bits);
      let s = 0n;
      const rows = range(count).map((i): Cell[] => {
        const digit = (x >> BigInt(bits * i)) % radix;
        const t = s + digit * y;
        const q = mod(-t * modInverse(m, radix), radix);
        s = (t + q * m) / radix;
        return [i, digit, t, q, t + q * m, { marked: String(s) }];
      });
      const ending = s < m ? "which is below M already" : `and ${s} − ${m} = ${s - m}`;
      return {
        columns: ["i", "x_{i}", "S + x_{i}Y", "q_{i}", "+ q_{i}M", `÷ ${radix}`],
        rows,
        conclusion: `Z = ${s}, ${ending}. The factor is R = ${radix ** BigInt(count)}.`,
      };
    },
  };
}

export const carrySave: Worksheet<"a" | "b" | "c"> = {
  fields: { a: [0n, 255n], b: [0n, 255n], c: [0n, 255n] },
  work({ a, b, c }) {
    const sum = a ^ b ^ c;
    const carry = ((a & b) | (a & c) | (b & c)) << 1n;
    const positions = range(bitLength(a | b | c) + 1).reverse();
    const bitsOf = (value: bigint): string[] =>
      positions.map((position) => String((value >> BigInt(position)) & 1n));
    const markedBits = (value: bigint): Cell[] => bitsOf(value).map((marked) => ({ marked }));
    return {
      columns: ["Bit", ...positions.map(String), "Value"],
      rows: [
        ["a", ...bitsOf(a), a],
        ["b", ...bitsOf(b), b],
        ["c", ...bitsOf(c), c],
        ["sums", ...markedBits(sum), sum],
        ["carries", ...markedBits(carry), carry],
      ],
      conclusion: `${a} + ${b} + ${c} = ${sum} + ${carry} = ${sum + carry}.`,
    };
  },
};
