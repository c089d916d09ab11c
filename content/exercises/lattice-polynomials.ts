import {
  type Bench,
  type Exercise,
  LAST_CYCLE,
  type Prediction,
} from "../../web/src/exercises/exercise.ts";
import { eventOf, listed, resultOf } from "../../web/src/exercises/readings.ts";
import { at, range } from "../../web/src/math/arrays.ts";
import { mod } from "../../web/src/math/modular.ts";
import { pack, polynomialProduct, unpack } from "../../web/src/math/polynomial.ts";

const RING = { n: 8, q: 17n };
const RESIDUE = { modulus: RING.q, name: "q" };

function smallPolynomial({ dice }: Bench, most: bigint): bigint[] {
  return range(RING.n).map(() => dice.between(0n, most));
}

const wrapAround: Prediction = {
  kind: "predict",
  id: "wrap-around",
  title: "Wrap round",
  models: ["lattice-toy"],
  pose(bench) {
    const degree = bench.dice.integer(1, 5);
    const { x, y, answer, cyclic } = bench.dice.until(() => {
      const [x, y] = [smallPolynomial(bench, 3n), smallPolynomial(bench, 2n)];
      const product = unpack(resultOf(bench.run({ x: pack(x), y: pack(y) })), RING.n);
      const [answer, cyclic] = [at(product, degree), at(polynomialProduct(x, y, RING, 1n), degree)];
      return answer !== cyclic && { x, y, answer, cyclic };
    });
    const unwrapped = at(polynomialProduct(x, y, RING, 0n), degree);
    return {
      text: "The lists are the coefficients of x and y, lowest degree first. Find one coefficient of x·y, modulo 17 and X^{8} + 1.",
      givens: [
        ["Its degree", degree],
        ["x", listed(x)],
        ["y", listed(y)],
      ],
      label: "The coefficient",
      answer,
      residue: RESIDUE,
      slips: [
        [cyclic, "That takes X^{8} as 1. It is −1, so what wraps round is subtracted."],
        [unwrapped, `The terms of degree ${degree + 8} wrap round to this one.`],
      ],
      hint: `Add the products whose degrees make ${degree}. Subtract those whose degrees make ${degree + 8}.`,
      solution: `Modulo 17, the terms of degree ${degree} make ${unwrapped}, and those of degree ${degree + 8} make ${mod(unwrapped - answer, RING.q)}. The first less the second is ${answer}.`,
      sight: { operands: { x: pack(x), y: pack(y) }, view: "dataflow", cycle: LAST_CYCLE },
    };
  },
};

const butterfly: Prediction = {
  kind: "predict",
  id: "lattice-butterfly",
  title: "The second remainder",
  models: ["lattice-toy"],
  pose(bench) {
    const i = bench.dice.integer(0, 3);
    const x = bench.dice.until(() => {
      const drawn = smallPolynomial(bench, 16n);
      return at(drawn, i + 4) > 0n && drawn;
    });
    const operands = { x: pack(x), y: 1n };
    const finished = bench.run(operands);
    const { actual: answer, cycle } = eventOf(finished, "x 1", i);
    const [a, b] = [at(x, i), at(x, i + 4)];
    return {
      text: `The first layer splits a polynomial into its remainders modulo X^{4} − w and X^{4} + w, with q = 17. What is the coefficient of degree ${i} in the second?`,
      givens: [
        [`Degree ${i}`, a],
        [`Degree ${i + 4}`, b],
        ["w", 13],
      ],
      label: "The coefficient",
      answer,
      residue: RESIDUE,
      slips: [
        [
          eventOf(finished, "x 0", i).actual,
          "That is the first remainder, in which X^{4} is w. In the second it is −w.",
        ],
      ],
      hint: "Put −w for X^{4}.",
      solution: `${a} − 13 · ${b} mod 17 = ${answer}.`,
      sight: { operands, view: "butterflies", part: "x", cycle },
    };
  },
};

const spectrumEntry: Prediction = {
  kind: "predict",
  id: "spectrum-entry",
  title: "A spectrum without butterflies",
  models: ["lattice-toy"],
  pose({ dice, run }) {
    // Positions 0 and 2 stand for 3 and 3^5 modulo 17, and positions 5 and 7 for 3^11 and 3^15.
    const [position, point] = dice.pick([
      [0, 3n],
      [2, 5n],
      [5, 7n],
      [7, 6n],
    ] as const);
    const x = range(3).map(() => dice.between(1n, 9n));
    const operands = { x: pack(x), y: 1n };
    const lastLayer = 2 * 4 + (position >> 1);
    const { actual: answer, cycle } = eventOf(run(operands), `x ${position % 2}`, lastLayer);
    const [c0 = 0n, c1 = 0n, c2 = 0n] = x;
    return {
      text: `Entry ${position} of the toy's spectrum is the remainder modulo X − p, with q = 17. What is it for this polynomial, whose coefficients begin with the lowest degree?`,
      givens: [
        ["p", point],
        ["x", listed(x)],
      ],
      label: "The entry",
      answer,
      residue: RESIDUE,
      slips: [
        [(c2 + c1 * point + c0 * point ** 2n) % RING.q, "The list begins with the constant term."],
        [
          mod(c0 - c1 * point + c2 * point ** 2n, RING.q),
          "That is the value at −p. Modulo X − p, X is p.",
        ],
      ],
      hint: "The remainder modulo X − p is the polynomial's value at p.",
      solution: `${c0} + ${c1} · ${point} + ${c2} · ${point ** 2n} mod 17 = ${answer}.`,
      sight: { operands, view: "butterflies", part: "x", cycle },
    };
  },
};

export default [wrapAround, butterfly, spectrumEntry] satisfies Exercise[];
