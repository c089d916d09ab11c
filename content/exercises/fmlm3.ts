import { randomOperands } from "../../web/src/designs/presets.ts";
import type { Run } from "../../web/src/engine/run.ts";
import type { Exercise, Find, Prediction } from "../../web/src/exercises/exercise.ts";
import { eventOf, hex, listed, producedWords, total } from "../../web/src/exercises/readings.ts";
import { at, range } from "../../web/src/math/arrays.ts";
import { splitWords } from "../../web/src/math/bits.ts";
import { signed } from "../../web/src/math/format-number.ts";
import { mod, modInverse } from "../../web/src/math/modular.ts";

const POINTS = 8;
const R = 65_535n;
const RING = 257n;
/** The toy's inverse transforms, in the order in which they run. */
const INVERSES = ["g", "z1", "z4"];

function digitsOf(value: bigint): bigint[] {
  return splitWords(value, 2, POINTS);
}

function coefficientOf(run: Run, result: string, n: number): ReturnType<typeof eventOf> {
  return eventOf(run, `coefficient ${n >> 2}`, 4 * INVERSES.indexOf(result) + (n % 4));
}

/** m = x·y·N′ mod R, which the third pass of the adders writes in two segments. */
function quotientOf(run: Run): bigint {
  return producedWords(run, "segment", { first: 4, count: 2, bits: 8 });
}

/** The digit products with i + j = n, and those with i + j = n + P, which wrap round. */
function columns(a: bigint[], b: bigint[], n: number): { direct: bigint; wrapped: bigint } {
  const terms = range(POINTS).map((i) => at(a, i) * at(b, (n - i + POINTS) % POINTS));
  return { direct: total(terms.slice(0, n + 1)), wrapped: total(terms.slice(n + 1)) };
}

const cyclic: Prediction = {
  kind: "predict",
  id: "cyclic-coefficient",
  title: "Wrap it round",
  models: ["fmlm3-toy"],
  pose({ dice, run, multiplier: { model, design } }) {
    const n = dice.integer(1, 4);
    const { operands, x, nPrime, direct, wrapped } = dice.until(() => {
      const operands = randomOperands(model.info, design, dice.bits);
      const x = digitsOf(operands.x);
      const nPrime = digitsOf(mod(-modInverse(operands.m ?? 1n, R), R));
      const sums = columns(x, nPrime, n);
      return sums.direct > 0n && sums.wrapped > 0n && { operands, x, nPrime, ...sums };
    });
    const { actual, cycle } = coefficientOf(run(operands), "g", n);
    return {
      text: `FMLM³ begins with x·N′ modulo R = 4^{8} − 1, as a cyclic convolution of 8 digits with no padding. What is coefficient ${n}?`,
      givens: [
        ["x_{0} to x_{7}", listed(x)],
        ["N′_{0} to N′_{7}", listed(nPrime)],
      ],
      label: "The coefficient",
      answer: actual,
      slips: [
        [
          direct,
          `Those are the terms with i + j = ${n}. Without padding, those with i + j = ${n + POINTS} land here too.`,
        ],
        [direct - wrapped, "That is the negacyclic sum. Modulo R, 4^{8} is +1."],
      ],
      hint: `Add all eight products x_{i}·N′_{j} for which i + j is ${n} modulo 8.`,
      solution: `The terms with i + j = ${n} add up to ${direct}, and those with i + j = ${n + POINTS} to ${wrapped}. Since 4^{8} ≡ 1 modulo R, the coefficient is ${direct} + ${wrapped} = ${actual}.`,
      sight: { operands, view: "dataflow", cycle },
    };
  },
};

const negacyclic: Prediction = {
  kind: "predict",
  id: "negacyclic-coefficient",
  title: "Wrap it round, with a sign",
  models: ["fmlm3-toy"],
  pose({ dice, run, multiplier: { model, design } }) {
    const n = dice.integer(1, 3);
    const { operands, finished, event, direct, wrapped } = dice.until(() => {
      const operands = randomOperands(model.info, design, dice.bits);
      const finished = run(operands);
      const event = coefficientOf(finished, "z4", n);
      const sums = columns(digitsOf(operands.x), digitsOf(operands.y), n);
      const isTelling = event.actual < 0n && sums.direct > 0n && sums.wrapped > 0n;
      return isTelling && { operands, finished, event, ...sums };
    });
    const other = columns(digitsOf(quotientOf(finished)), digitsOf(operands.m ?? 0n), n);
    const share = other.direct - other.wrapped;
    return {
      text: `The second half forms x·y + m·N modulo Q′ = 4^{8} + 1, by negacyclic convolution. What is coefficient ${n} of that sum? It may be negative.`,
      givens: [
        ["x_{0} to x_{7}", listed(digitsOf(operands.x))],
        ["y_{0} to y_{7}", listed(digitsOf(operands.y))],
        [`Coefficient ${n} of m·N`, signed(share)],
      ],
      label: "The coefficient",
      answer: event.actual,
      slips: [
        [direct + wrapped + share, "That is the cyclic sum. Modulo Q′, 4^{8} is −1."],
        [direct + share, `The terms with i + j = ${n + POINTS} are missing: they wrap round.`],
        [direct - wrapped, "That is the coefficient of x·y alone. Add that of m·N."],
        [
          event.actual + RING,
          "Congruent modulo 257, the transform's ring, but the hardware restores the sign.",
        ],
      ],
      hint: `Add the products x_{i}·y_{j} with i + j = ${n}, and subtract those with i + j = ${n + POINTS}.`,
      solution: `x·y gives ${direct} − ${wrapped} = ${signed(direct - wrapped)}. With ${signed(share)} from m·N, the coefficient is ${signed(event.actual)}.`,
      sight: { operands, view: "dataflow", cycle: event.cycle },
    };
  },
};

const secondZero: Find = {
  kind: "find",
  id: "quotient-of-all-ones",
  title: "The other zero",
  models: ["fmlm3-toy"],
  pose({ dice }) {
    const { x, y } = dice.until(() => {
      const y = dice.pick([15n, 17n, 51n, 85n]);
      const x = (R / y) * dice.between(1n, y - 1n);
      return x < 60_000n && { x, y };
    });
    return {
      text: "Modulo R = 2^{16} − 1, zero has two forms in 16 bits: all zeros and all ones. Find a y for which the quotient x·y·N′ mod R comes out as all ones. (The field m is the modulus N.)",
      witness: { x, y, m: 65_521n },
      fixed: ["x", "m"],
      miss(finished) {
        const quotient = quotientOf(finished);
        return quotient === R ? undefined : `The quotient is ${hex(quotient)}.`;
      },
      hint: "x·y must be a multiple of R = 3 · 5 · 17 · 257, but not 0. Which of those factors does x lack?",
      solution: `${x} · ${y} = ${(x * y) / R} · R. The end-around carry turns a multiple of R into R itself, never into 0. That is harmless: it adds N to the sum, and the last step takes it off.`,
      view: "dataflow",
    };
  },
};

export default [cyclic, negacyclic, secondZero] satisfies Exercise[];
