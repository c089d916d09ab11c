import type { Run } from "../../web/src/engine/run.ts";
import type { Exercise, Hunt, Prediction } from "../../web/src/exercises/exercise.ts";
import { binary, eventOf, produced } from "../../web/src/exercises/readings.ts";
import { range } from "../../web/src/math/arrays.ts";
import { joinWords } from "../../web/src/math/bits.ts";

/** S after iteration i of the radix-4 toy, which has three words of four bits. */
function quarteredSum(run: Run, i: number): bigint {
  const words = range(3).map((j) => produced(run, `sum ${j}`, i));
  return joinWords([...words, produced(run, "carry 2", i)], 4) / 4n;
}

const radix4Step: Prediction = {
  kind: "predict",
  id: "radix-4-iteration",
  title: "Two bits at a time",
  models: ["arch2-radix4-toy"],
  pose({ dice, run }) {
    const i = dice.integer(1, 2);
    const { operands, finished, q, digit } = dice.until(() => {
      const operands = dice.residues(4n * dice.between(20n, 60n) + 1n);
      const finished = run(operands);
      const q = produced(finished, "quotient", i);
      const digit = (operands.x >> BigInt(2 * i)) % 4n;
      return q % 2n === 1n && digit > 1n && { operands, finished, q, digit };
    });
    const { y, m } = operands;
    const [s, next] = [quarteredSum(finished, i - 1), quarteredSum(finished, i)];
    const t = s + digit * y;
    return {
      text: "At radix 4, an iteration takes a digit x from 0 to 3, and adds a multiple q·M that lets it drop two bits. What is the next partial sum?",
      givens: [
        ["S", s],
        ["x", digit],
        ["Y", y],
        ["M", m],
      ],
      label: "The next S",
      answer: next,
      slips: [
        [4n * next, "That is the sum before it is divided by 4."],
        [2n * next, "Radix 4 drops two bits, not one."],
        [
          (t + (t % 4n) * m) / 4n,
          `With q = ${t % 4n} the sum is not a multiple of 4. q must cancel the low bits, not copy them.`,
        ],
        [t / 4n, "S + x·Y is not a multiple of 4, so dividing it loses bits. Add q·M first."],
        [next - m, "Congruent, but the loop never subtracts M: S may be anything below 2M."],
      ],
      hint: "Work out S + x·Y. Then try q = 0, 1, 2 and 3 until S + x·Y + q·M is a multiple of 4.",
      solution: `S + x·Y = ${t}, which is ${t % 4n} modulo 4. M is 1 modulo 4, so q = ${q}, and S becomes (${t} + ${q} · ${m}) / 4 = ${next}.`,
      sight: {
        operands,
        view: "dataflow",
        cycle: eventOf(finished, "sum 2", i).cycle,
        note: `The hardware has S in words of four bits. Those of ${next} come out of column ${i}, the lowest at the top.`,
      },
    };
  },
};

const ROW_BITS = 7;

const carryVector: Prediction = {
  kind: "predict",
  id: "carry-vector",
  title: "Add without carrying",
  models: ["mcivor-toy"],
  pose({ dice, run }) {
    const { operands, frame } = dice.until(() => {
      const operands = dice.residues(dice.odd(19n, 31n));
      const finished = run(operands);
      const frame = finished.frame(eventOf(finished, "quotient", dice.integer(2, 4)).cycle);
      const isBusy = ["a_i", "b_i", "c_i"].every((port) => frame.read(`kernel.row3.${port}`) > 2n);
      return isBusy && frame.read("kernel.row3.carry_o") > 4n && { operands, frame };
    });
    const port = (name: string): bigint => frame.read(`kernel.row3.${name}`);
    const [a, b, c] = [port("a_i"), port("b_i"), port("c_i")];
    const [sum, carry] = [port("sum_o"), port("carry_o")];
    const bits = (value: bigint): string => binary(value, ROW_BITS);
    return {
      text: "A row of full adders in McIvor's multiplier turns three vectors into two, so that a + b + c = sum + 2·carry. What is the carry vector? You may answer in binary, after 0b.",
      givens: [
        ["a", bits(a)],
        ["b", bits(b)],
        ["c", bits(c)],
      ],
      label: "The carry vector",
      answer: carry,
      slips: [
        [sum, "That is the sum vector, the parity of each column."],
        [2n * carry, "That is 2·carry. Leave each carry in the column that made it."],
        [
          a + b + c,
          "That is the whole sum, with every carry rippled through. This row never does that.",
        ],
        [
          BigInt(carry.toString(2)),
          "Those are the right bits, but they were read as decimal. Put 0b before them.",
        ],
      ],
      hint: "Take each column alone: it carries if at least two of its three bits are 1.",
      solution: `The majority of each column gives carry = ${bits(carry)} = ${carry}, and its parity gives sum = ${bits(sum)} = ${sum}. Indeed ${a} + ${b} + ${c} = ${sum} + 2 · ${carry}.`,
      sight: {
        operands,
        view: "pe",
        cycle: frame.cycle,
        note: `The carries out of the third row are the bits ${bits(carry)}.`,
      },
    };
  },
};

const quotientDigit: Hunt = {
  kind: "hunt",
  id: "hunt-half-the-moduli",
  title: "Half of all moduli",
  bug: "radix4-quotient",
  text: "This 11-bit radix-4 multiplier was tested with m = 2039, 1019 and 503, and never failed.",
  draw: (dice) => ({ x: dice.odd(101n, 499n), y: dice.odd(101n, 499n), m: dice.odd(501n, 2047n) }),
  fixed: ["x", "y"],
  exposing: { x: 1755n, y: 1437n, m: 2029n },
  view: "datapath",
  hints: {
    input: "At radix 4 the two lowest bits of m matter. What do the tested moduli have in common?",
    line: "The first wrong value is a digit that should depend on M. Does it?",
  },
  explanation:
    "The quotient digit is t = (S + x·Y) mod 4, as at radix 2. It must be −t/M mod 4, which is t only when M is 3 modulo 4.",
};

export default [radix4Step, carryVector, quotientDigit] satisfies Exercise[];
