import type { Exercise, Find, Hunt, Prediction } from "../../web/src/exercises/exercise.ts";
import { eventOf, listed, produced, total } from "../../web/src/exercises/readings.ts";
import { at, range } from "../../web/src/math/arrays.ts";
import { splitWords } from "../../web/src/math/bits.ts";
import { mod } from "../../web/src/math/modular.ts";

const P = 241n;

function digitsOf(value: bigint, count: number): bigint[] {
  return splitWords(value, 2, count);
}

const coefficient: Prediction = {
  kind: "predict",
  id: "convolution-coefficient",
  title: "A column of the product",
  models: ["ntt16-radix2-toy"],
  pose({ dice, run }) {
    const k = dice.integer(2, 4);
    const { operands, finished } = dice.until(() => {
      const operands = { x: dice.between(64n, 255n), y: dice.between(64n, 255n) };
      const finished = run(operands);
      return produced(finished, "coefficient", k) > 6n && { operands, finished };
    });
    const [x, y] = [digitsOf(operands.x, 4), digitsOf(operands.y, 4)];
    const { actual, cycle } = eventOf(finished, "coefficient", k);
    const pairs = range(4).filter((i) => i <= k && k - i < 4);
    const terms = pairs.map((i) => `${at(x, i)}·${at(y, k - i)}`).join(" + ");
    return {
      text: `The multiplier transforms the base-4 digits of x and y, multiplies the spectra and transforms back. What is coefficient z_{${k}} then, before any carry is resolved? You need no transform to tell.`,
      givens: [
        ["x_{0} to x_{3}", listed(x)],
        ["y_{0} to y_{3}", listed(y)],
      ],
      label: "The coefficient",
      answer: actual,
      slips: [
        [produced(finished, "digit", k), "A coefficient is not a digit yet: it may well exceed 3."],
        [
          actual + produced(finished, "carry", k - 1),
          "That includes the carry from the column below, which comes later.",
        ],
        [
          total(x.map((digit, i) => digit * at(y, i))),
          `That pairs each x_{i} with y_{i}. Pair the digits whose indices add up to ${k}.`,
        ],
      ],
      hint: `It is column ${k} of long multiplication: the sum of all x_{i}·y_{j} with i + j = ${k}.`,
      solution: `z_{${k}} = ${terms} = ${actual}. The three transforms are only a quicker way to all these sums.`,
      sight: { operands, view: "dataflow", cycle },
    };
  },
};

const butterfly: Prediction = {
  kind: "predict",
  id: "one-butterfly",
  title: "One butterfly",
  models: ["ntt16-radix2-toy"],
  pose({ dice, run }) {
    const { operands, event, a, b, w } = dice.until(() => {
      const operands = { x: dice.bits(16), y: dice.bits(16) };
      const finished = run(operands);
      const event = eventOf(finished, "x b", dice.integer(18, 31));
      // The butterfly took its inputs two cycles before it delivers.
      const taken = finished.frame(event.cycle - 2);
      const input = (name: string): bigint => taken.read(`butterfly.${name}_i`);
      const [a, b, w] = [input("a"), input("b"), input("w")];
      return a > 0n && b > 3n && w * b > P && { operands, event, a, b, w };
    });
    const turned = (w * b) % P;
    return {
      text: "A butterfly of the forward transform works modulo p = 241. Its upper output is a + w·b. What is its lower output?",
      givens: [
        ["a", a],
        ["b", b],
        ["Twiddle w", w],
      ],
      label: "The lower output",
      answer: event.actual,
      residue: { modulus: P, name: "p" },
      slips: [
        [(a + turned) % P, "That is the upper output. Half a turn further on, the twiddle is −w."],
        [mod(turned - a, P), "That is w·b − a: the sign is the other way round."],
        [mod((a - b) * w, P), "That is (a − b)·w. This butterfly multiplies first, and only b."],
      ],
      hint: "Both outputs share the one product w·b: one adds it, and the other subtracts it.",
      solution: `w·b = ${w * b} ≡ ${turned}, so a − w·b ≡ ${a} − ${turned} ≡ ${event.actual} modulo 241.`,
      sight: { operands, view: "butterflies", cycle: event.cycle },
    };
  },
};

const tallest: Find = {
  kind: "find",
  id: "tall-coefficient",
  title: "How tall can a column get?",
  models: ["ntt16-radix2-toy"],
  pose({ dice, run }) {
    const x = dice.between(20_000n, 65_535n);
    const digits = digitsOf(x, 8);
    const lowered = dice.pick(range(8).filter((i) => at(digits, i) > 0n));
    const y = 65_535n - (1n << BigInt(2 * (7 - lowered)));
    const wanted = produced(run({ x, y }), "coefficient", 7);
    return {
      text: `The prime p must exceed every coefficient, or the transform returns a wrong one. The base-4 digits of this x are ${listed(digits)}, lowest first. Find a 16-bit y that makes the middle coefficient z_{7} exactly ${wanted}.`,
      witness: { x, y },
      fixed: ["x"],
      miss(finished) {
        const seen = produced(finished, "coefficient", 7);
        return seen === wanted ? undefined : `That y makes z_{7} = ${seen}.`;
      },
      hint: "z_{7} = x_{0}·y_{7} + x_{1}·y_{6} + … + x_{7}·y_{0}. Start with every digit of y at 3, and lower one.",
      solution: `With all digits of y at 3, z_{7} = ${3n * total(digits)}. Lowering y_{${7 - lowered}} to 2 takes x_{${lowered}} = ${at(digits, lowered)} off. No operands can exceed 8 · 3 · 3 = 72, far below p = 241.`,
      view: "dataflow",
    };
  },
};

const wrongRoot: Hunt = {
  kind: "hunt",
  id: "hunt-lost-on-the-way",
  title: "Lost on the way",
  bug: "wrong-root",
  text: "This 16-bit NTT multiplier gets 2 × 3 right, and little else. Failing is easy; finding where it starts is not.",
  draw: (dice) => ({ x: dice.between(1000n, 65_535n), y: dice.between(1000n, 65_535n) }),
  fixed: ["x"],
  exposing: { x: 1n, y: 4n },
  view: "butterflies",
  hints: {
    input: "Almost any y but 0 will do.",
    line: "The first wrong butterfly has the right a and b. Trace its third input back to where it is chosen.",
  },
  explanation:
    "The inverse transform uses the root ω in place of ω^{−1}. Transforming forwards twice puts coefficient k at position −k, so the digits come out in reverse order, and only z_{0} and z_{8} stay put.",
};

export default [coefficient, butterfly, tallest, wrongRoot] satisfies Exercise[];
