import { checkPrimeSync } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  brokenCondition,
  PAPER_EXAMPLE,
  representations,
} from "../../web/src/designs/amns/parameter-set.ts";
import { formatPolynomial } from "../../web/src/designs/amns/polynomial.ts";
import { convertIn, convertOut, workOutProduct } from "../../web/src/designs/amns/reference.ts";
import { range } from "../../web/src/math/arrays.ts";
import { reduceLattice } from "../../web/src/math/lll.ts";
import { mod, modPow } from "../../web/src/math/modular.ts";
import { isProbablePrime, rootsModPrime } from "../../web/src/math/prime-field.ts";

const SEEDED = { seed: 6, numRuns: 40 };
const dot = (u, v) => u.reduce((sum, value, index) => sum + value * v[index], 0n);

function determinant([first, ...rest]) {
  if (!first) return 1n;
  const minor = (column) => determinant(rest.map((row) => row.toSpliced(column, 1)));
  return first.reduce((sum, value, k) => sum + (k % 2 ? -value : value) * minor(k), 0n);
}

/** The Gram determinant of the first vectors, with the last row's vector replaced by `last`. */
function gram(vectors, last = vectors.at(-1)) {
  const rows = [...vectors.slice(0, -1), ...(last ? [last] : [])];
  return determinant(rows.map((u) => vectors.map((v) => dot(u, v))));
}

test("primality agrees with OpenSSL, also on strong pseudoprimes", () => {
  const pseudoprimes = [3215031751n, 3825123056546413051n, 3317044064679887385961981n];
  const large = range(60).map((step) => 2n ** 127n - 1n - BigInt(2 * step));
  for (const candidate of [...range(2000).map(BigInt), ...pseudoprimes, ...large]) {
    expect(isProbablePrime(candidate), String(candidate)).toBe(checkPrimeSync(candidate));
  }
});

test.for([3n, 13n, 17n, 97n, 239n, 257n])("the roots modulo %s are those found by trying", (p) => {
  const residues = range(Number(p)).map(BigInt);
  for (const degree of [4, 8]) {
    for (const value of residues) {
      const roots = residues.filter((root) => root ** BigInt(degree) % p === value);
      expect(rootsModPrime(value - p, degree, p)).toEqual(roots);
    }
  }
});

test("roots modulo P-224, where 2^96 divides p − 1", () => {
  const p = 2n ** 224n - 2n ** 96n + 1n;
  const roots = rootsModPrime(modPow(12345n, 8n, p), 8, p);
  expect(new Set(roots).size).toBe(8);
  expect(roots).toContain(12345n);
});

test("LLL keeps the lattice, and its result is size-reduced and meets Lovász's condition", () => {
  const p = 2n ** 89n - 1n;
  const property = fc.property(fc.bigInt(1n, p - 1n), (gamma) => {
    const powers = range(4).map((i) => modPow(gamma, BigInt(i), p));
    const spanning = range(4).map((i) => [
      i ? -powers[i] : p,
      ...[1, 2, 3].map((k) => BigInt(k === i)),
    ]);
    const basis = reduceLattice(spanning);
    expect(determinant(basis) ** 2n).toBe(p ** 2n);
    expect(basis.map((row) => mod(dot(row, powers), p))).toEqual([0n, 0n, 0n, 0n]);
    const volume = (count) => gram(basis.slice(0, count));
    for (const k of [1, 2, 3]) {
      const scaled = range(k).map((j) => gram(basis.slice(0, j + 1), basis[k]));
      expect(scaled.every((value, j) => 4n * value ** 2n <= volume(j + 1) ** 2n)).toBe(true);
      const swapped = volume(k - 1) * volume(k + 1) + scaled[k - 1] ** 2n;
      expect(100n * swapped).toBeGreaterThanOrEqual(99n * volume(k) ** 2n);
    }
  });
  fc.assert(property, SEEDED);
});

test("LLL refuses dependent vectors", () => {
  const vector = [1n, 2n];
  expect(() => reduceLattice([vector, vector])).toThrow("linearly dependent");
});

test("a product modulo 17 that can be checked by hand", () => {
  const polynomials = { m: [1n, 0n, 0n, 2n], mPrime: [15n, 8n, 68n, 98n] };
  const set = { p: 17n, n: 4, gamma: 2n, lambda: -1n, rho: 16n, phi: 128n, ...polynomials };
  expect(workOutProduct([1n, 2n, 0n, 0n], [0n, 0n, 0n, 3n], set)).toMatchObject({
    c: [-6n, 0n, 0n, 3n],
    q: [14n, 4n, 66n, 97n],
    r: [6n, -128n, -128n, 125n],
    s: [0n, -1n, -1n, 1n],
  });
});

test("the set for the paper's example is sound, and multiplies all residues", () => {
  expect(brokenCondition(PAPER_EXAMPLE)).toBeUndefined();
  const polynomials = range(19).map((x) => convertIn(BigInt(x), PAPER_EXAMPLE));
  for (const [x, a] of polynomials.entries()) {
    for (const [y, b] of polynomials.entries()) {
      const result = convertOut(workOutProduct(a, b, PAPER_EXAMPLE).s, PAPER_EXAMPLE);
      expect((result * 256n) % 19n).toBe(BigInt((x * y) % 19));
    }
  }
});

test("the computed table holds every entry of the paper's Table 1", () => {
  const printed =
    "0, 1, −X² − X + 1, X² − X − 1, X² − X, X² − X + 1, X − 1, X, X + 1, −X² + 1, X² − 1, X², " +
    "X² + 1, −X + 1, −X² + X − 1, −X² + X, −X² + X + 1, X² + X − 1, −1";
  const table = representations(PAPER_EXAMPLE, 2);
  expect(table.flat()).toHaveLength(27);
  for (const [residue, entry] of printed.replaceAll("²", "^{2}").split(", ").entries()) {
    expect(table[residue].map(formatPolynomial)).toContain(entry);
  }
});
