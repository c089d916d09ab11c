import type { Run } from "../../web/src/engine/run.ts";
import type { Exercise, Find, Hunt, Prediction } from "../../web/src/exercises/exercise.ts";
import { eventOf, produced } from "../../web/src/exercises/readings.ts";
import { range } from "../../web/src/math/arrays.ts";

/** Moduli of 8 bits for which some operands need both of Barrett's corrections. */
const HARD_MODULI = [220n, 223n, 226n, 230n, 235n, 241n, 242n];

const blakleyStep: Prediction = {
  kind: "predict",
  id: "blakley-step",
  title: "Double and add",
  models: ["blakley-toy"],
  pose({ dice, run }) {
    const i = dice.integer(2, 6);
    const { operands, finished } = dice.until(() => {
      const operands = dice.residues(dice.between(150n, 250n));
      const finished = run(operands);
      const isWorthAsking =
        produced(finished, "bit", i) === 1n && produced(finished, "sum", i) >= operands.m;
      return isWorthAsking && produced(finished, "twice", i - 1) > 0n && { operands, finished };
    });
    const { y, m } = operands;
    const [s, sum] = [produced(finished, "twice", i - 1), produced(finished, "sum", i)];
    const { actual: answer, cycle } = eventOf(finished, "twice", i);
    return {
      text: "Blakley's loop holds S, and the next bit of X is 1. What is S after this iteration?",
      givens: [
        ["S", s],
        ["Y", y],
        ["M", m],
      ],
      label: "The next S",
      answer,
      residue: { modulus: m, name: "M" },
      slips: [
        [(s + y) % m, "S must be doubled first, since the earlier bits of X weigh more."],
        [(2n * s) % m, "The bit is 1, so Y is added."],
        [(2n * (s + y)) % m, "Only S is doubled. Y is added afterwards."],
      ],
      hint: "Double S, add Y, and subtract M for as long as it fits.",
      solution: `2 · ${s} + ${y} = ${sum}. M fits ${sum < 2n * m ? "once" : "twice"}, which leaves ${answer}.`,
      sight: { operands, view: "datapath", cycle },
    };
  },
};

const estimate: Prediction = {
  kind: "predict",
  id: "barrett-estimate",
  title: "Estimate the quotient",
  models: ["barrett-toy"],
  pose({ dice, run }) {
    const { operands, finished } = dice.until(() => {
      const operands = dice.residues(dice.between(131n, 250n));
      const finished = run(operands);
      return produced(finished, "rest") >= operands.m && { operands, finished };
    });
    const { actual: answer, cycle } = eventOf(finished, "quotient");
    const [t, mu] = [produced(finished, "product"), finished.frame(cycle).read("mu")];
    return {
      text: "M has k = 8 bits. Which estimate Q = ⌊⌊T / 2^{k−1}⌋ · μ / 2^{k+1}⌋ does Barrett's pipeline make of the quotient of T by M?",
      givens: [
        ["T", t],
        ["M", operands.m],
        ["μ", mu],
      ],
      label: "The estimate Q",
      answer,
      slips: [
        [
          t / operands.m,
          "That is the true quotient. The estimate rounds down twice, and falls short here.",
        ],
        [produced(finished, "scaled"), "That is the top of T times μ. Divide it by 2^{k+1}."],
      ],
      hint: "Divide T by 128 and round down. Multiply by μ. Divide by 512 and round down.",
      solution: `⌊${t} / 128⌋ = ${t / 128n}, and ⌊${t / 128n} · ${mu} / 512⌋ = ${answer}. The true quotient is ${t / operands.m}.`,
      sight: { operands, view: "datapath", cycle },
    };
  },
};

const bothCorrections: Find = {
  kind: "find",
  id: "correct-twice-often",
  title: "Keep both corrections busy",
  models: ["blakley-toy"],
  pose({ dice, run }) {
    const doubleCorrections = (finished: Run): number =>
      range(8).filter((i) => produced(finished, "once", i) !== produced(finished, "twice", i))
        .length;
    const witness = dice.until(() => {
      const operands = dice.residues(dice.between(200n, 250n));
      return doubleCorrections(run(operands)) >= 4 && operands;
    });
    return {
      text: "Find a y for which Blakley's multiplier subtracts M twice in at least four of its eight iterations.",
      witness,
      fixed: ["x", "m"],
      miss(finished) {
        const count = doubleCorrections(finished);
        return count >= 4 ? undefined : `It subtracts twice in ${count} of them.`;
      },
      hint: "2S + Y must reach 2M, so both S and Y must be large. What does S do if Y is just below M?",
      solution: `y = ${witness.y} does it. A y just below M is like a small negative number, so S stays close to M for a while.`,
      view: "dataflow",
    };
  },
};

const lostDoublingBit: Hunt = {
  kind: "hunt",
  id: "hunt-large-moduli",
  title: "Only for large moduli",
  bug: "lost-doubling-bit",
  text: "This Blakley multiplier passed every test with a modulus below 128. With a larger one it is sometimes wrong.",
  draw: (dice) => ({ ...dice.residues(dice.between(140n, 180n)), x: dice.between(2n, 40n) }),
  fixed: ["x", "m"],
  exposing: { x: 2n, y: 200n, m: 239n },
  view: "bits",
  hints: {
    input: "Make S as large as it can be, early on.",
    line: "The sum is wrong, though S and Y are right. What happens to S on its way to the adder?",
  },
  explanation:
    "Inside braces, a shift is only as wide as what it shifts. So S is doubled in 8 bits, and loses its top one when it is 128 or more.",
};

const oneCorrection: Hunt = {
  kind: "hunt",
  id: "hunt-one-in-a-thousand",
  title: "One in a thousand",
  bug: "one-correction",
  text: "This Barrett multiplier is right for nearly all operands. When it is wrong, it is wrong by exactly M.",
  draw(dice) {
    const m = dice.pick(HARD_MODULI);
    return { x: dice.between(m - 30n, m - 1n), y: dice.between(m - 30n, m - 1n), m };
  },
  fixed: ["x", "m"],
  exposing: { x: 177n, y: 222n, m: 241n },
  view: "estimate",
  hints: {
    input:
      "The estimate is worst for a large product whose low 7 bits are nearly all ones. Try each y from m − 1 down.",
    line: "Every stage computes the right value. Which one is stored as the result?",
  },
  explanation:
    "The result is taken after the first correction. The second is needed only when the estimate is 2 too small, and random tests seldom find that.",
};

const earlyQuotient: Hunt = {
  kind: "hunt",
  id: "hunt-half-of-them",
  title: "Half of them",
  bug: "early-quotient",
  text: "This bit-serial Montgomery multiplier is right for about half of all y.",
  draw: (dice) => dice.residues(dice.odd(19n, 31n)),
  fixed: ["x", "m"],
  exposing: { x: 21n, y: 27n, m: 29n },
  view: "bits",
  hints: {
    input: "Try two neighbouring values of y.",
    line: "The halving drops a bit that is not 0. What decides whether M is added?",
  },
  explanation:
    "q is taken from S before Y is added. An even Y does not change whether the sum is odd, but an odd one does.",
};

export default [
  blakleyStep,
  estimate,
  bothCorrections,
  lostDoublingBit,
  earlyQuotient,
  oneCorrection,
] satisfies Exercise[];
