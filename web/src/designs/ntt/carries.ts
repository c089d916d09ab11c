import { allOnes } from "../../math/bits.ts";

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
