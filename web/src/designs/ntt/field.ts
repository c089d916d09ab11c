import type { ModelInfo } from "../../engine/manifest.ts";
import { allOnes } from "../../math/bits.ts";
import { solinasPrime } from "../../math/ntt.ts";

/** The arithmetic of one model. */
export interface Field {
  p: bigint;
  /** Of a residue. */
  bits: number;
  /** A root of unity whose order is `points`. */
  root: bigint;
  points: number;
  digitBits: number;
  primeLabel: string;
}

/** A parameter wider than 32 bits is written as in SystemVerilog: 64'hb2a0… */
function parameterValue(value: number | string): bigint {
  return BigInt(
    String(value)
      .replace(/^\d+'h/, "0x")
      .replace(/^\d+'d/, ""),
  );
}

export function fieldOf({ rtl, params }: ModelInfo): Field {
  const k = Number(rtl.K);
  const p = solinasPrime(k);
  return {
    p,
    bits: 2 * k,
    root: parameterValue(rtl.ROOT ?? 0),
    points: Number(params.points),
    digitBits: Number(rtl.DIGIT),
    primeLabel: k > 8 ? `2^{${2 * k}} − 2^{${k}} + 1` : String(p),
  };
}

export interface Resolved {
  /** The carry out of each digit. */
  carries: bigint[];
  digits: bigint[];
}

/** Algorithm 1's "Evaluation": adds up coefficients that lie one digit apart. */
export function resolveCarries(coefficients: readonly bigint[], digitBits: number): Resolved {
  const carries: bigint[] = [];
  const digits = coefficients.map((coefficient) => {
    const sum = coefficient + (carries.at(-1) ?? 0n);
    carries.push(sum >> BigInt(digitBits));
    return sum & allOnes(digitBits);
  });
  return { carries, digits };
}
