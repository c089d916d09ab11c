import {
  type Exercise,
  type Find,
  type Hunt,
  LAST_CYCLE,
  type Prediction,
} from "../../web/src/exercises/exercise.ts";
import { resultOf } from "../../web/src/exercises/readings.ts";
import { mod, modInverse } from "../../web/src/math/modular.ts";

/** Of the 5-bit toy. */
const R = 32n;

const product: Prediction = {
  kind: "predict",
  id: "montgomery-product",
  title: "One Montgomery product",
  models: ["serial-toy"],
  pose({ dice, run }) {
    const { operands, z, result } = dice.until(() => {
      const operands = dice.residues(dice.odd(19n, 29n));
      const finished = run(operands);
      const z = finished.frame(finished.timeline.startOf("finish")).read("s_q");
      return z > operands.m && { operands, z, result: resultOf(finished) };
    });
    const { x, y, m } = operands;
    const mPrime = mod(-modInverse(m, R), R);
    const q = (z * R - x * y) / m;
    return {
      text: "The hardware adds to x·y the multiple of m that makes it divisible by R, divides by R, and returns a fully reduced result. What does it return?",
      givens: [
        ["x", x],
        ["y", y],
        ["m", m],
        ["R", R],
        ["m′ = −1/m mod R", mPrime],
      ],
      label: "The result",
      answer: result,
      residue: { modulus: m, name: "m", factor: R },
      slips: [
        [(x * y) % m, "That is x·y mod m. The hardware returns x·y·R^{−1} mod m."],
        [q, "That is q, the number of times that m is added. Go on: add q·m and divide by R."],
      ],
      hint: "The multiple is q·m with q = x·y·m′ mod R. Check that x·y + q·m is divisible by 32.",
      solution: `x·y = ${x * y}, so q = ${x * y} · ${mPrime} mod 32 = ${q}. Then Z = (${x * y} + ${q} · ${m}) / 32 = ${z}. That is not below m, so the hardware subtracts m and returns ${result}.`,
      sight: { operands, view: "datapath", cycle: LAST_CYCLE },
    };
  },
};

const intoDomain: Find = {
  kind: "find",
  id: "into-the-domain",
  title: "The way into the domain",
  models: ["arch2-toy-16"],
  pose({ dice, multiplier }) {
    const r = multiplier.design.factor.value;
    const { x, m, wanted } = dice.until(() => {
      const { x, m } = dice.residues(dice.odd(101n, 999n));
      const wanted = (x * r) % m;
      return wanted !== x && { x, m, wanted };
    });
    const y = (r * r) % m;
    return {
      text: `In Montgomery's domain, x is written as x·R mod m: with R = 2^{16} that is ${wanted}. The multiplier can do the conversion itself. Find the y for which it returns ${wanted}.`,
      witness: { x, y, m },
      fixed: ["x", "m"],
      miss(run) {
        const result = resultOf(run);
        if (result === wanted) return undefined;
        const remark = result === x ? ", which is x again: your y stands for 1" : "";
        return `It returns ${result}${remark}.`;
      },
      hint: "It returns x·y·R^{−1} mod m, and you want x·R. The same y works for every x.",
      solution: `y = R^{2} mod m = ${r % m}^{2} mod ${m} = ${y}. One R cancels the hardware's R^{−1}, and the other stays.`,
      view: "datapath",
    };
  },
};

const noSubtraction: Hunt = {
  kind: "hunt",
  id: "hunt-usually-right",
  title: "Usually right",
  bug: "no-final-subtraction",
  text: "This 16-bit Montgomery multiplier passed a few tests with small numbers. Its result should be x·y·R^{−1} mod m, with R = 2^{16}.",
  draw: (dice) => dice.residues(dice.odd(20_001n, 30_001n)),
  fixed: ["m"],
  exposing: { x: 65_520n, y: 65_520n, m: 65_521n },
  view: "datapath",
  hints: {
    input: "Z = (x·y + q·m) / R grows with x·y. Try several operands close to m.",
    line: "Compare the wrong result with the right one and with m. Which step makes that difference?",
  },
  explanation:
    "There is no final subtraction: Z − M is formed, but the result is always Z. Z can be almost 2M, yet with small operands it is nearly always below M already.",
};

const greaterThan: Hunt = {
  kind: "hunt",
  id: "hunt-passes-primes",
  title: "It passes for every prime",
  bug: "greater-than",
  text: "This 16-bit multiplier is right for all operands whenever m is prime, and random tests hardly ever catch it out.",
  draw(dice) {
    const x = dice.odd(101n, 999n);
    return { x, y: 3n, m: 3n * x };
  },
  fixed: ["x"],
  exposing: { x: 3n, y: 3n, m: 9n },
  view: "datapath",
  hints: {
    input:
      "Modulo a prime, two numbers that are not 0 never multiply to 0. Choose m so that they can.",
    line: "The wrong result is m itself. What should happen when Z is exactly M?",
  },
  explanation:
    "It subtracts if Z > M, where it must if Z ≥ M. Z equals M only when x·y is a multiple of m and is not 0, which no prime allows.",
};

export default [product, intoDomain, noSubtraction, greaterThan] satisfies Exercise[];
