import type { Exercise, Hunt, Prediction } from "../../web/src/exercises/exercise.ts";
import { elements, eventOf, listed, total } from "../../web/src/exercises/readings.ts";
import { at, range } from "../../web/src/math/arrays.ts";
import { reverseBits, splitWords } from "../../web/src/math/bits.ts";
import { signed } from "../../web/src/math/format-number.ts";
import { mod } from "../../web/src/math/modular.ts";
import { directTransform } from "../../web/src/math/ntt.ts";

const P = 241n;
/** Of order 16, and its fourth power, of order 4. */
const ROOT = 44n;
const QUARTER_TURN = 64n;

const fourPoints: Prediction = {
  kind: "predict",
  id: "four-point-output",
  title: "Four points and one shift",
  models: ["ntt16-ctfnt-toy"],
  pose({ dice, run }) {
    const module = "ctfnt.unit.butterfly";
    const { operands, frame, inputs } = dice.until(() => {
      const operands = { x: dice.bits(16), y: dice.bits(16) };
      const finished = run(operands);
      const { cycle } = eventOf(finished, "x pass 0 0", dice.integer(1, 3));
      // The twiddle multipliers come after the module, whose results are therefore earlier.
      const frame = finished.frame(cycle - 2);
      const inputs = elements(frame.at(frame.cycle - 2), `${module}.data_i`, 4);
      return new Set([0n, ...inputs]).size === 5 && { operands, frame, inputs };
    });
    const [a = 0n, b = 0n, c = 0n, d = 0n] = inputs;
    const output = (k: number): bigint => frame.read(`${module}.data_o[${k}]`);
    return {
      text: "Modulo 241, w = 64 is a fourth root of unity. The radix-4 module computes X_{k} = a + b·w^{k} + c·w^{2k} + d·w^{3k} with adders and a single shift. What is X_{1}?",
      givens: [["a, b, c, d", listed(inputs)]],
      label: "The output",
      answer: output(1),
      residue: { modulus: P, name: "p" },
      slips: [
        [output(0), "That is X_{0}, the plain sum."],
        [output(2), "That is X_{2}, in which the signs only alternate."],
        [output(3), "That is X_{3}, which has −w where X_{1} has w."],
        [mod(a + c + QUARTER_TURN * (b + d), P), "w^{2} is −1, not 1."],
      ],
      hint: "w^{2} = −1, so the terms pair up and only one of the pairs needs multiplying.",
      solution: `X_{1} = (a − c) + w·(b − d) = ${signed(a - c)} + 64 · (${signed(b - d)}) ≡ ${output(1)}. Multiplying by 64 is a shift by six bits.`,
      sight: { operands, view: "pe", cycle: frame.cycle },
    };
  },
};

const bank: Prediction = {
  kind: "predict",
  id: "which-bank",
  title: "Four reads in one cycle",
  models: ["ssma-partial-3072"],
  pose({ dice, run }) {
    const memory = "shell.x_memory.banks";
    const operands = { x: dice.bits(3072), y: dice.bits(3072) };
    const finished = run(operands);
    const { frame, positions } = dice.until(() => {
      const frame = finished.frame(finished.timeline.startOf("compute") + dice.integer(0, 240));
      const positions = elements(frame, `${memory}.rposition_i`, 4);
      const isApart = at(positions, 1) - at(positions, 0) > 1n;
      return frame.isHigh(`${memory}.re_i`) && isApart && { frame, positions };
    });
    const banks = elements(frame, `${memory}.read_bank`, 4);
    const wanted = dice.between(0n, 3n);
    const known = dice.pick(positions.filter((_, lane) => banks[lane] !== wanted));
    const answer = at(positions, banks.indexOf(wanted));
    const stride = at(positions, 1) - at(positions, 0);
    const digits = (position: bigint): bigint[] => splitWords(position, 2, 4).reverse();
    const bankOf = (position: bigint): bigint => total(digits(position)) % 4n;
    return {
      text: `The 256 points lie in four banks: a position's bank is the sum of its base-4 digits, modulo 4. A butterfly reads position ${known} and the three that differ from it only in the digit of weight ${stride}. Which of the four comes from bank ${wanted}?`,
      givens: [],
      label: "The position",
      answer,
      slips: positions.map((position) => [
        position,
        `The butterfly does read ${position}, but its digits ${listed(digits(position))} put it in bank ${bankOf(position)}.`,
      ]),
      hint: `The butterfly does not read that position. Write ${known} in base 4, and let only the digit of weight ${stride} run from 0 to 3.`,
      solution: `It reads positions ${listed(positions)}, from banks ${listed(banks)}. Changing one digit by one changes the sum by one, so no two ever share a bank.`,
      sight: { operands, view: "memory", cycle: frame.cycle },
    };
  },
};

const order: Prediction = {
  kind: "predict",
  id: "digit-reversed-order",
  title: "Where did the point go?",
  models: ["ntt16-ctfnt-toy"],
  pose({ dice, run }) {
    const k = dice.pick(range(16).filter((index) => index % 5 !== 0));
    const { operands, events } = dice.until(() => {
      const operands = { x: dice.bits(16), y: dice.bits(16) };
      const finished = run(operands);
      const events = range(16).map((place) =>
        eventOf(finished, `x pass 0 ${place % 4}`, place >> 2),
      );
      return new Set(events.map(({ actual }) => actual)).size === 16 && { operands, events };
    });
    const point = at(directTransform(splitWords(operands.x, 2, 16), ROOT, P), k);
    const position = events.findIndex(({ actual }) => actual === point);
    const stored = (place: number): bigint => at(events, place).actual;
    return {
      text: `Two radix-4 passes transform 16 points in place, and nothing is reordered afterwards. This is the memory when they have finished. What is the value of X_{${k}}?`,
      givens: range(4).map((row) => [
        `Positions ${4 * row} to ${4 * row + 3}`,
        listed(range(4).map((column) => stored(4 * row + column))),
      ]),
      label: "The value",
      answer: stored(position),
      slips: [
        [
          stored(k),
          `That is at position ${k}, but a transform in place leaves its points out of order.`,
        ],
        [
          stored(reverseBits(k, 4)),
          "That is the bit-reversed position, as after radix-2 passes. These work on base-4 digits.",
        ],
        [position, "That is the right position. Give the value that lies there."],
      ],
      hint: `Write ${k} with two base-4 digits. The first pass settles the lower digit of the frequency, in the place of the upper digit of the position.`,
      solution: `In base 4, ${k} has the digits ${k >> 2}, ${k % 4}. Reversed they give position ${position}, which holds ${point}.`,
      sight: { operands, view: "butterflies", cycle: at(events, position).cycle },
    };
  },
};

const collision: Hunt = {
  kind: "hunt",
  id: "hunt-crossed-lines",
  title: "Crossed lines",
  bug: "bank-collision",
  text: "Every arithmetic unit of this 16-bit radix-4 multiplier has been checked on its own, yet its products are nonsense.",
  draw: (dice) => ({ x: dice.between(1000n, 65_535n), y: dice.between(1000n, 65_535n) }),
  fixed: ["x"],
  exposing: { x: 12_345n, y: 54_321n },
  view: "datapath",
  hints: {
    input: "Almost any y but 0 will do.",
    line: "If the butterfly is sound, its inputs were wrong. Go back to the cycle in which they were read.",
  },
  explanation:
    "The digit d_{1} is missing from the bank number. The first pass reads four positions that differ only in that digit, so all four ask one bank, which can answer one of them.",
};

export default [fourPoints, bank, order, collision] satisfies Exercise[];
