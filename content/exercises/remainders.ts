import type { Exercise, Find, Prediction } from "../../web/src/exercises/exercise.ts";
import { binary, resultOf } from "../../web/src/exercises/readings.ts";
import { modInverse } from "../../web/src/math/modular.ts";

const PRIMES = [11n, 13n, 17n, 19n, 23n, 29n, 31n];

const reduceFirst: Prediction = {
  kind: "predict",
  id: "reduce-first",
  title: "Reduce first",
  models: ["blakley-toy"],
  pose({ dice, run }) {
    const m = dice.pick(PRIMES);
    const { x, y } = dice.residues(m);
    const [a, b] = [x + m * dice.between(4n, 20n), y + m * dice.between(4n, 20n)];
    const finished = run({ x, y, m });
    const answer = resultOf(finished);
    return {
      text: "Find a·b mod m, without forming that large product.",
      givens: [
        ["a", a],
        ["b", b],
        ["m", m],
      ],
      label: "The remainder",
      answer,
      residue: { modulus: m, name: "m" },
      slips: [
        [(x + y) % m, "That is the remainder of the sum. Multiply the two remainders."],
        [(a * b) / m, "That is how often m goes into the product. We want what is left."],
      ],
      hint: "Reduce a and b, multiply what is left, and reduce again.",
      solution: `a leaves ${x} and b leaves ${y}. Their product is ${x * y}, which leaves ${answer}.`,
      sight: { operands: { x, y, m }, view: "dataflow", cycle: finished.lastCycle },
    };
  },
};

const inverse: Find = {
  kind: "find",
  id: "find-an-inverse",
  title: "Find an inverse",
  models: ["blakley-toy"],
  pose({ dice }) {
    const m = dice.pick(PRIMES);
    const x = dice.between(3n, m - 3n);
    const y = modInverse(x, m);
    return {
      text: "Find the inverse of x: the y for which x·y mod m = 1.",
      witness: { x, y, m },
      fixed: ["x", "m"],
      miss: (run) => (resultOf(run) === 1n ? undefined : `That y gives ${resultOf(run)}.`),
      hint: "Try the multiples of x in turn, or use Euclid's algorithm.",
      solution: `${x} · ${y} = ${x * y} = ${(x * y) / m} · ${m} + 1.`,
      view: "dataflow",
    };
  },
};

const doubleAndAdd: Prediction = {
  kind: "predict",
  id: "double-and-add",
  title: "Double, and add",
  models: ["blakley-toy"],
  pose({ dice, run }) {
    const operands = { x: dice.between(9n, 15n), y: dice.between(5n, 16n), m: 255n };
    const { x, y } = operands;
    const finished = run(operands);
    const cycle = finished.timeline.startOf("unload") - 1;
    const answer = finished.frame(cycle).read("s_q");
    return {
      text: "A sum S starts at 0. For each bit of X, from the highest, it is doubled, and Y is added if the bit is 1. What is S after the first three bits?",
      givens: [
        ["X", `${x} = ${binary(x, 4)}`],
        ["Y", y],
      ],
      label: "S",
      answer,
      slips: [
        [x * y, "That is S after all four bits."],
        [(x % 8n) * y, "Those are the lowest three bits. Start from the left."],
      ],
      hint: "The first bit is 1, so S becomes Y. Go on with the next two.",
      solution: `The first three bits are the number ${x / 2n}, so S is ${x / 2n} · ${y} = ${answer}.`,
      sight: { operands, view: "datapath", cycle },
    };
  },
};

export default [reduceFirst, inverse, doubleAndAdd] satisfies Exercise[];
