// The paper's Example 1, which is small enough to list whole.
import { range } from "../../math/arrays.ts";
import type { ParameterSet } from "./parameter-set.ts";
import { type Polynomial, valueAt } from "./polynomial.ts";

/** Its ρ = 2 can represent every residue, but not multiply. So ρ, φ, M and M′ are ours. */
export const PAPER_EXAMPLE: ParameterSet = {
  p: 19n,
  n: 3,
  gamma: 7n,
  lambda: 1n,
  rho: 32n,
  phi: 256n,
  m: [3n, 0n, -2n],
  mPrime: [13n, 148n, 94n],
};

/** For each residue, all its polynomials with coefficients below `rho`. */
export function representations({ p, n, gamma }: ParameterSet, rho: number): Polynomial[][] {
  const digits = range(2 * rho - 1).map((index) => BigInt(index - rho + 1));
  let all: Polynomial[] = [[]];
  for (let k = 0; k < n; k++) all = all.flatMap((low) => digits.map((digit) => [...low, digit]));
  return range(Number(p)).map((residue) =>
    all.filter((polynomial) => valueAt(polynomial, gamma, p) === BigInt(residue)),
  );
}
