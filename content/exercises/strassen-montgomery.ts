import type { Run } from "../../web/src/engine/run.ts";
import type { Exercise, Hunt, Prediction } from "../../web/src/exercises/exercise.ts";
import { eventOf, hex, producedWords, resultOf } from "../../web/src/exercises/readings.ts";
import { at } from "../../web/src/math/arrays.ts";
import { mod, modInverse } from "../../web/src/math/modular.ts";

const R = 1n << 16n;

/** The toy resolves carries in rows of eight bits. */
function wideNumber(run: Run, name: "T" | "u" | "W"): bigint {
  return producedWords(run, name, { count: name === "u" ? 2 : 4, bits: 8 });
}

const secondProduct: Prediction = {
  kind: "predict",
  id: "second-product",
  title: "The second of three products",
  models: ["strassen-toy"],
  pose({ dice, run }) {
    const operands = dice.residues(dice.odd(32_769n, 65_535n));
    const finished = run(operands);
    const [product, u] = [wideNumber(finished, "T"), wideNumber(finished, "u")];
    const mPrime = mod(-modInverse(operands.m, R), R);
    const t = product % R;
    return {
      text: "The first convolution has given T = X·Y. The second gives u, the number of times that M must be added to T to make it a multiple of R = 2^{16}. What is u? A calculator helps, and you may answer in hex.",
      givens: [
        ["T", hex(product)],
        ["M", hex(operands.m)],
        ["M′ = −1/M mod R", hex(mPrime)],
      ],
      label: "u",
      answer: u,
      residue: { modulus: R, name: "R" },
      slips: [
        [R - u, "That has the wrong sign. M′ holds the minus already."],
        [(t * operands.m) % R, "That multiplies by M. M belongs to the third product."],
        [
          ((product / R) * mPrime) % R,
          "That uses the upper half of T. It is the lower half that must be cancelled.",
        ],
        [
          (t * mPrime) / R,
          "That is the upper half of the product. Modulo R, the lower half stays.",
        ],
      ],
      hint: "u = T·M′ mod R, and modulo 2^{16} only the last four hex digits of a number count.",
      solution: `t = T mod R = ${hex(t)}, and t·M′ = ${hex(t * mPrime)}. Its lower half is u = ${hex(u)} = ${u}, so the hardware resolves the carries of that half only.`,
      sight: { operands, view: "dataflow", cycle: eventOf(finished, "u", 1).cycle },
    };
  },
};

const lastSteps: Prediction = {
  kind: "predict",
  id: "after-the-convolutions",
  title: "After the last convolution",
  models: ["strassen-toy"],
  pose({ dice, run }) {
    const { operands, finished, t, w } = dice.until(() => {
      const operands = dice.residues(dice.odd(50_001n, 65_535n));
      const finished = run(operands);
      const [t, w] = [wideNumber(finished, "T"), wideNumber(finished, "W")];
      return t + w >= R * R && t % R > 0n && { operands, finished, t, w };
    });
    const { m } = operands;
    const c = (t + w) / R;
    const answer = resultOf(finished);
    return {
      text: "The convolutions have given T = X·Y and W = u·M, with R = 2^{16}. Only the wide adder is left. What result does the multiplier return? You may answer in hex.",
      givens: [
        ["T", hex(t)],
        ["W", hex(w)],
        ["M", hex(m)],
      ],
      label: "The result",
      answer,
      residue: { modulus: m, name: "M" },
      slips: [
        [c - R, "You have lost a carry: T + W has 33 bits."],
        [answer - 1n, "One short. The lower halves add up to R, not to 0, so they carry."],
        [(t + w) % m, "T + W must be divided by R first."],
      ],
      hint: "Add T and W. The last four hex digits are 0: drop them, and compare the rest with M.",
      solution: `T + W = ${hex(t + w)}, so c = ${hex(c)}. That has 17 bits and exceeds M, and c − M = ${hex(answer)} = ${answer}.`,
      sight: { operands, view: "dataflow", cycle: finished.timeline.startOf("unload") },
    };
  },
};

/** Each with its place among the controller's states, and the transforms and carry passes before it. */
const MILESTONES = [
  { name: "the forward transform of t", place: 4, transforms: 3, passes: 1 },
  { name: "the inverse transform that gives U", place: 5, transforms: 4, passes: 1 },
  { name: "the carry pass that gives u", place: 6, transforms: 5, passes: 1 },
  { name: "the forward transform of u", place: 7, transforms: 5, passes: 2 },
  { name: "the inverse transform that gives W", place: 8, transforms: 6, passes: 2 },
  { name: "the addition T + W", place: 10, transforms: 7, passes: 3 },
];

const schedule: Prediction = {
  kind: "predict",
  id: "count-the-transforms",
  title: "Count the transforms",
  models: ["strassen-toy"],
  pose({ dice, run }) {
    const operands = dice.residues(dice.odd(32_769n, 65_535n));
    const { name, place, transforms, passes } = dice.pick(MILESTONES);
    const { timeline } = run(operands);
    const steps = timeline.segments.filter(({ phase }) => phase === "compute");
    const lengths = steps.map(({ from, to }) => to - from);
    const carries = lengths.filter((_, index) => at(steps, index).state === "CARRY");
    const transform = at(lengths, 0);
    const cycle = at(steps, place).from;
    const answer = cycle - timeline.startOf("compute");
    return {
      text: `The multiplier forms T = X·Y, U = t·M′ and W = u·M, one step after the other on one butterfly. Each product ends with a carry pass, and multiplying two spectra costs no cycle. How many cycles has it worked when ${name} begins?`,
      givens: [
        ["Cycles of a transform", transform],
        ["Cycles of the three carry passes", carries.join(", ")],
      ],
      label: "Cycles",
      answer,
      slips: [
        [answer + transform, "One transform too many. The host supplies the spectra of M′ and M."],
        [
          answer + 2 * transform,
          "Two transforms too many. The host supplies the spectra of M′ and M.",
        ],
        [
          answer - transform,
          "One transform short. Both X and Y need one, and every product needs an inverse.",
        ],
        [
          transforms * transform,
          "Those are the transforms. A product's carries must be resolved before it is used.",
        ],
      ],
      hint: "List the steps in order. Which operands change with every product, and which spectra can be kept?",
      solution: `The order is X, Y, inverse, carries; t, inverse, carries; u, inverse, carries. That leaves ${transforms} · ${transform} + ${carries.slice(0, passes).join(" + ")} = ${answer} cycles before it.`,
      sight: {
        operands,
        view: "schedule",
        cycle,
        note: `The work began in cycle ${cycle - answer}, which is ${answer} before this one.`,
      },
    };
  },
};

const lostCarry: Hunt = {
  kind: "hunt",
  id: "hunt-tested-with-113",
  title: "Tested exhaustively",
  bug: "lost-top-carry",
  text: "This 16-bit Strassen–Montgomery multiplier has been run on every pair of operands modulo 113, without one error.",
  draw(dice) {
    const { y, m } = dice.residues(dice.odd(60_001n, 65_535n));
    return { x: dice.between(25_000n, 32_000n), y, m };
  },
  fixed: ["x"],
  exposing: { x: 65_520n, y: 65_520n, m: 65_521n },
  view: "datapath",
  hints: {
    input:
      "c = (T + W) / R is below 2m. With m = 113 that is far from 16 bits; try several cases in which it is not.",
    line: "The result is c without its 17th bit, and M was not subtracted. Where is that decided?",
  },
  explanation:
    "The comparison with M ignores the top carry of T + W, which is bit 16 of c. Since c < 2M, no modulus below 2^{15} ever sets that bit.",
};

export default [secondProduct, lastSteps, schedule, lostCarry] satisfies Exercise[];
