import type { Run } from "../../web/src/engine/run.ts";
import type { Exercise, Find, Hunt, Prediction } from "../../web/src/exercises/exercise.ts";
import { eventOf } from "../../web/src/exercises/readings.ts";
import { range } from "../../web/src/math/arrays.ts";
import { joinWords } from "../../web/src/math/bits.ts";

// Both toys have two PEs and words of two bits.
const PES = 2;
const WORD_BITS = 2;
const TOY_BITS = 5;

/** Word j of iteration i, which has one task for each of the e words and one for the carry. */
function taskOf(run: Run, i: number, j: number, bits = TOY_BITS): ReturnType<typeof eventOf> {
  const tasks = Math.ceil((bits + 1) / WORD_BITS) + 1;
  return eventOf(run, `sum ${i % PES}`, Math.floor(i / PES) * tasks + j);
}

/** S after iteration i of the 5-bit toy. */
function halvedSum(run: Run, i: number): bigint {
  const words = range(4).map((j) => BigInt.asUintN(WORD_BITS, taskOf(run, i, j).actual));
  return joinWords(words, WORD_BITS) / 2n;
}

function quotientBits(run: Run): bigint[] {
  return range(5).map((i) => run.frame(taskOf(run, i, 0).cycle).read(`pe[${i % PES}].core.q_q`));
}

const nextSum: Prediction = {
  kind: "predict",
  id: "next-partial-sum",
  title: "One more iteration",
  models: ["tenca-koc-toy"],
  pose({ dice, run }) {
    const i = dice.integer(1, 3);
    const { operands, finished } = dice.until(() => {
      const operands = dice.residues(dice.odd(19n, 31n));
      const finished = run(operands);
      const addsBoth = (operands.x >> BigInt(i)) % 2n === 1n && quotientBits(finished)[i] === 1n;
      return addsBoth && halvedSum(finished, i - 1) > 0n && { operands, finished };
    });
    const { x, y, m } = operands;
    const [s, next] = [halvedSum(finished, i - 1), halvedSum(finished, i)];
    return {
      text: `The bit-serial loop has finished iteration ${i - 1}. What is the partial sum S after iteration ${i}?`,
      givens: [
        ["X", x],
        ["Y", y],
        ["M", m],
        ["S", s],
      ],
      label: "The next S",
      answer: next,
      slips: [
        [2n * next, "That is the sum before it is halved."],
        [
          (s + y) / 2n,
          `S + Y = ${s + y} is odd, so halving it would lose a bit. Make it even first.`,
        ],
        [next - m, "Congruent, but the loop never subtracts M: S may be anything below 2M."],
        [
          s % 2n === 0n ? s / 2n : (s + m) / 2n,
          `Y is missing. Bit ${i} of X, counted from 0 at the right, is 1.`,
        ],
      ],
      hint: `Add Y if bit ${i} of X is set. Add M if the sum is then odd. Halve.`,
      solution: `Bit ${i} of X is 1, and S + Y = ${s + y} is odd, so q = 1. S becomes (${s} + ${y} + ${m}) / 2 = ${next}.`,
      sight: {
        operands,
        view: "dataflow",
        cycle: taskOf(finished, i, 3).cycle,
        note: `The hardware has S in words of two bits. Those of ${next} leave column ${i} to the right, the lowest at the top.`,
      },
    };
  },
};

const alwaysAdds: Find = {
  kind: "find",
  id: "steer-the-quotient",
  title: "Steer the quotient",
  models: ["tenca-koc-toy"],
  pose({ dice, run }) {
    const { operands, bits } = dice.until(() => {
      const operands = { ...dice.residues(dice.odd(21n, 31n)), x: dice.odd(3n, 19n) };
      return { operands, bits: quotientBits(run(operands)) };
    });
    const q = joinWords(bits, 1);
    const { x, y, m } = operands;
    return {
      text: `Each of the five iterations either adds M or does not. Find the y for which the quotient bits q_{0} to q_{4} come out as ${bits.join(", ")}.`,
      witness: operands,
      fixed: ["x", "m"],
      miss(finished) {
        const seen = quotientBits(finished);
        const first = seen.findIndex((bit, i) => bit !== bits[i]);
        return first < 0
          ? undefined
          : `They are ${seen.join(", ")}: q_{${first}} is the first to differ.`;
      },
      hint: "q_{i} depends only on bits 0 to i of y, so settle y from its lowest bit upwards.",
      solution: `Read as a number the bits are q = ${q}, and x·y + q·m must be a multiple of 32: ${x} · ${y} + ${q} · ${m} = 32 · ${(x * y + q * m) / 32n}.`,
      view: "dataflow",
    };
  },
};

const taskCycle: Prediction = {
  kind: "predict",
  id: "when-is-the-task",
  title: "When does the task run?",
  models: ["tenca-koc-toy-queue"],
  pose({ dice, run, multiplier }) {
    const { bits } = multiplier.model.info;
    const operands = dice.residues(dice.odd(2049n, 4095n));
    const [i, j] = [dice.integer(3, 11), dice.integer(1, 6)];
    const finished = run(operands);
    const { cycle } = taskOf(finished, i, j, bits);
    const answer = cycle - taskOf(finished, 0, 0).cycle;
    const turns = Math.floor(i / PES);
    return {
      text: `A Tenca–Koç ring has 2 PEs, which take the iterations in turn. An iteration keeps its PE busy for e + 1 = 8 cycles, a word each, and can start no sooner than 2 cycles after the one before. Word 0 of iteration 0 is computed at time 0. When is word ${j} of iteration ${i}?`,
      givens: [],
      label: "The time",
      answer,
      slips: [
        [
          2 * i + j,
          "That would need a free PE for every iteration. Iteration 2 must wait until PE 0 has finished iteration 0.",
        ],
        [8 * i + j, "That is one PE working alone. The second one overlaps with the first."],
        [answer - j, `That is when iteration ${i} starts, with word 0.`],
      ],
      hint: "Write down when iterations 0, 1, 2 and 3 start. The pattern then repeats.",
      solution: `PE 0 starts an iteration every 8 cycles, and PE 1 follows 2 cycles behind. Iteration ${i} is turn ${turns} of PE ${i % PES}, so word ${j} comes at 8 · ${turns} + ${2 * (i % PES)} + ${j} = ${answer}.`,
      // The task's sum is checked in its register, a cycle after the task.
      sight: {
        operands,
        view: "schedule",
        cycle: cycle - 1,
        note: `Loading comes first, so time ${answer} is cycle ${cycle - 1}.`,
      },
    };
  },
};

const narrowCarry: Hunt = {
  kind: "hunt",
  id: "hunt-crowded-word",
  title: "A crowded word",
  bug: "narrow-carry",
  text: "This Tenca–Koç multiplier, with 5-bit operands in 2-bit words, is right for some y and wrong for others.",
  draw: (dice) => ({ ...dice.residues(dice.pick([19n, 23n, 27n, 31n])), x: dice.between(3n, 18n) }),
  fixed: ["x", "m"],
  exposing: { x: 30n, y: 30n, m: 31n },
  view: "datapath",
  hints: {
    input: "A task adds words of S, Y and M. Make those words as large as they can be.",
    line: "The first wrong task has the right words on its inputs. What else goes into its sum?",
  },
  explanation:
    "Only one bit of the carry goes on to the next word. Two words carry at most 1, but a task adds three, and can carry 2.",
};

export default [nextSum, alwaysAdds, taskCycle, narrowCarry] satisfies Exercise[];
