import { randomOperands } from "../../web/src/designs/presets.ts";
import type { Exercise, Hunt, Prediction } from "../../web/src/exercises/exercise.ts";
import { eventOf } from "../../web/src/exercises/readings.ts";
import { allOnes } from "../../web/src/math/bits.ts";
import { signed } from "../../web/src/math/format-number.ts";
import { mod } from "../../web/src/math/modular.ts";

const ringSize: Prediction = {
  kind: "predict",
  id: "smallest-ring",
  title: "The smallest ring that holds it",
  models: [
    "fmlm3-1024-p32-alg2-bf2",
    "fmlm3-1024-p32-alg3-bf2",
    "fmlm3-3072-p32-alg2-bf2",
    "fmlm3-3072-p64-alg2-bf2",
    "fmlm3-4096-p32-alg2-bf2",
    "fmlm3-4096-p64-alg2-bf2",
  ],
  pose({ multiplier: { model } }) {
    const { bits, params } = model.info;
    const points = Number(params.points);
    const [u, v] = [bits / points, Math.log2(points)];
    const isShort = params.algorithm === 3;
    const [forTwo, forThree] = [v + 2 * u + 1, 2 * v + 3 * u];
    const [needed, other] = isShort ? [forThree, forTwo] : [forTwo, forThree];
    const roundedUp = (count: number): number => points * Math.ceil(count / points);
    // A residue modulo 2^K + 1 has K + 1 bits.
    const answer = model.signals.get("multiplier.result_q").type.width - 1;
    return {
      text: `The operands are cut into P digits below B = 2^{u}, and transformed modulo M = 2^{K} + 1. ${isShort ? "Five transforms need M > P^{2}(B − 1)^{3}" : "Seven transforms need M > 2P(B − 1)^{2}"}. For the twiddles and weights to be shifts, K must be a multiple of P. What is the smallest K?`,
      givens: [
        ["Operand bits l", bits],
        ["Points P", points],
      ],
      label: "K",
      answer,
      slips: [
        [needed, "That many bits would hold a coefficient, but K must be a multiple of P."],
        [
          answer - points,
          "Too small: the largest coefficient would wrap round. Remember the factors beside the power of B.",
        ],
        [answer / points, "That is c = K / P. Give K itself."],
        [roundedUp(other), "That ring suits the other algorithm."],
      ],
      hint: "u = l / P. Take the logarithm of the bound, with B − 1 as B, and round it up to a multiple of P.",
      solution: `u = ${u}, so the bound has ${isShort ? `2·${v} + 3·${u}` : `1 + ${v} + 2·${u}`} = ${needed} bits. The next multiple of ${points} is K = ${answer}.`,
    };
  },
};

/**
 * Stored answers depend on the draw, so its range is fixed. It counts cycles from the start up to
 * step 14, and back from the end after that.
 */
const DRAWS = 476;

const shift: Prediction = {
  kind: "predict",
  id: "twiddle-by-shifting",
  title: "A twiddle without a multiplier",
  models: ["fmlm3-toy"],
  pose({ dice, run, multiplier: { model, design } }) {
    const shifter = "transform.lane[0].butterfly.shifter";
    const operands = randomOperands(model.info, design, dice.bits);
    const finished = run(operands);
    const step14 = finished.frame(0).firstCycleIn("FIX_S") ?? 0;
    const { frame, value, distance } = dice.until(() => {
      const draw = dice.integer(0, DRAWS - 1);
      const last = finished.timeline.startOf("unload") - 4;
      const frame = finished.frame(draw < step14 ? draw : last - (DRAWS - 1 - draw));
      const [value, distance] = [
        frame.read(`${shifter}.value_i`),
        frame.read(`${shifter}.shift_i`),
      ];
      const overflows = distance < 8n && value < 256n && value << distance > 512n;
      return frame.isHigh(`${shifter}.valid_i`) && overflows && { frame, value, distance };
    });
    const shifted = value << distance;
    const [high, low] = [shifted / 256n, shifted % 256n];
    const answer = frame.at(frame.cycle + 3).read(`${shifter}.value_o`);
    return {
      text: `The ring is chosen so that every twiddle is a power of two. With M = 2^{8} + 1, multiply ${value} by 2^{${distance}} as the hardware does: with a shift and a subtraction, and no division.`,
      givens: [],
      label: "The product",
      answer,
      residue: { modulus: 257n, name: "M" },
      slips: [
        [low, "The bits that leave at the top may not be dropped: 2^{8} is not 0 in this ring."],
        [(low + high) % 257n, "That would be right modulo 2^{8} − 1. Here 2^{8} is −1."],
        [mod(high - low, 257n), "The subtraction is the other way round."],
      ],
      hint: "Shift, and cut the result after eight bits. What is the upper part worth, if 2^{8} ≡ −1?",
      solution: `${value} · 2^{${distance}} = ${shifted} = ${high} · 256 + ${low} ≡ ${low} − ${high} ≡ ${answer} modulo 257.`,
      sight: {
        operands,
        view: "butterflies",
        cycle: frame.cycle,
        note: `The figure shows the butterfly's outputs, which are its other input plus and minus ${answer}.`,
      },
    };
  },
};

/** Of `fmlm3-toy-tight`: its ring, and a modulus whose digits are nearly all 31. */
const TIGHT_RING = 65_537n;
const TIGHT_MODULUS = allOnes(160) - 46n;

const sign: Prediction = {
  kind: "predict",
  id: "restore-the-sign",
  title: "Positive or negative?",
  models: ["fmlm3-toy-tight"],
  pose({ dice, run }) {
    const { operands, n, event } = dice.until(() => {
      const large = (): bigint => TIGHT_MODULUS - 1n - dice.bits(40);
      const operands = { x: large(), y: large(), m: TIGHT_MODULUS };
      const n = dice.pick([1, 2, 3, 4, 28, 29, 30, 31]);
      // The third inverse transform is the negacyclic one, and each half has an operator of its own.
      const event = eventOf(run(operands), `coefficient ${n >> 4}`, 2 * 16 + (n % 16));
      return 2n * mod(event.actual, TIGHT_RING) > TIGHT_RING && { operands, n, event };
    });
    const residue = mod(event.actual, TIGHT_RING);
    const bound = 2 * (n + 1) * 31 ** 2;
    const verdict =
      event.actual < 0n
        ? `The residue is above that, so it stands for ${residue} − 65537 = ${signed(event.actual)}.`
        : "The residue is within that, so it is the coefficient itself, although it is above M / 2.";
    return {
      text: `This ring is only just large enough. Coefficient ${n} of x·y + m·N, a sum of two negacyclic convolutions, has left the inverse transform as the residue below. Which signed integer is it?`,
      givens: [
        ["Residue", residue],
        ["Ring M", TIGHT_RING],
        ["Points P", 32],
        ["Largest digit", 31],
      ],
      label: "The coefficient",
      answer: event.actual,
      slips: [
        [residue, `Coefficient ${n} cannot be that large. Count its terms that have a plus sign.`],
        [
          residue - TIGHT_RING,
          `Coefficient ${n} cannot be that far below 0. Being above M / 2 proves nothing: count its terms that have a minus sign.`,
        ],
      ],
      hint: `It is the residue, or that minus M. In each convolution, ${n + 1} terms are added and ${31 - n} subtracted.`,
      solution: `Each convolution adds ${n + 1} terms, so the coefficient is at most 2 · ${n + 1} · 31^{2} = ${bound}. ${verdict}`,
      sight: { operands, view: "dataflow", cycle: event.cycle },
    };
  },
};

const halfRange: Hunt = {
  kind: "hunt",
  id: "hunt-no-headroom",
  title: "No headroom",
  bug: "half-range-sign",
  text: "This 160-bit FMLM³ has 32 digits of 5 bits, in the smallest ring that the bound allows. Random operands do not make it fail.",
  draw(dice) {
    const m = allOnes(160) - dice.between(1n, 4000n);
    return { x: m - 1n, y: m - 1n, m };
  },
  fixed: ["m"],
  exposing: { x: TIGHT_MODULUS - 1n, y: TIGHT_MODULUS - 1n, m: TIGHT_MODULUS },
  view: "dataflow",
  hints: {
    input:
      "Random digits give coefficients of a quarter of the bound. Which x and y give the largest?",
    line: "The first wrong coefficient is off by exactly M = 65537. Where is M taken off?",
  },
  explanation:
    "A residue counts as negative if it is above M / 2. But the first coefficients have almost only negative terms and the last almost only positive ones. Either can fill most of the ring, so each needs a bound of its own.",
};

export default [ringSize, shift, sign, halfRange] satisfies Exercise[];
