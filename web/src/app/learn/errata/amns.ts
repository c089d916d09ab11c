import type { ParameterSet } from "../../../designs/amns/parameter-set.ts";
import { multiplyModE, type Polynomial, valueAt } from "../../../designs/amns/polynomial.ts";
import { convertIn } from "../../../designs/amns/reference.ts";
import { at } from "../../../math/arrays.ts";
import { mod, montgomeryProduct } from "../../../math/modular.ts";
import type { Values } from "../../../worksheets/worksheet.ts";
import type { Counterexample } from "./counterexample.ts";

/** The set of amns-seq-toy's example. */
const SET: ParameterSet = {
  p: 239n,
  n: 4,
  gamma: 92n,
  lambda: 2n,
  rho: 16n,
  phi: 512n,
  m: [-1n, -1n, -2n, 2n],
  mPrime: [43n, 45n, 73n, 435n],
};

/** A product whose last three steps use `lambda` and `mPrime`, whatever the set says. */
function product({ x, y }: Values<"x" | "y">, lambda: bigint, mPrime: Polynomial): bigint {
  const c = multiplyModE(convertIn(x, SET), convertIn(y, SET), SET.lambda);
  const q = multiplyModE(c, mPrime, lambda).map((value) => mod(value, SET.phi));
  const r = multiplyModE(q, SET.m, lambda);
  const s = c.map((value, k) => (value + at(r, k)) / SET.phi);
  return valueAt(s, SET.gamma, SET.p);
}

const PRODUCT = {
  asks: `What is x·y·φ^{−1} mod p, for p = ${SET.p}, λ = ${SET.lambda} and φ = ${SET.phi}?`,
  fields: { x: [0n, SET.p - 1n], y: [0n, SET.p - 1n] },
  truth: ({ x, y }: Values<"x" | "y">): bigint => montgomeryProduct(x, y, SET.phi, SET.p),
} as const;

const missingLambda: Counterexample<"x" | "y"> = {
  ...PRODUCT,
  work: (operands, asPrinted) => product(operands, asPrinted ? 1n : SET.lambda, SET.mPrime),
};

const shortInverse: Counterexample<"x" | "y"> = {
  ...PRODUCT,
  work(operands, asPrinted) {
    const kept = SET.mPrime.map((value) => value % (asPrinted ? SET.phi / 2n : SET.phi));
    return product(operands, SET.lambda, kept);
  },
};

const shortProduct: Counterexample<"a"> = {
  asks: "Every coefficient of A and B is a, with n = 4 and λ = 2. What is c′_{0}?",
  fields: { a: [0n, 2n ** 35n - 1n] },
  work({ a }, asPrinted) {
    const operand = [a, a, a, a];
    return BigInt.asIntN(asPrinted ? 72 : 74, at(multiplyModE(operand, operand, 2n), 0));
  },
  truth: ({ a }) => 7n * a * a,
};

const stateCount: Counterexample = {
  asks: "How many cycles do 14 states take, of which the last has one cycle and the others two?",
  fields: {},
  work: (_, asPrinted) => (asPrinted ? 14 * 2 : 13 * 2 + 1),
  model: "amns-seq-128",
  count: "compute",
};

export const AMNS: Record<string, Counterexample> = {
  "missing-lambda": missingLambda,
  "short-inverse": shortInverse,
  "short-product": shortProduct,
  "state-count": stateCount,
};
