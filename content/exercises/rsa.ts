import { type ChainProduct, productChain } from "../../web/src/designs/exponentiation.ts";
import { multiply } from "../../web/src/designs/product.ts";
import {
  type Bench,
  type Exercise,
  type Hunt,
  LAST_CYCLE,
  type Prediction,
} from "../../web/src/exercises/exercise.ts";
import { binary } from "../../web/src/exercises/readings.ts";
import { at } from "../../web/src/math/arrays.ts";
import { bitLength, reverseBits } from "../../web/src/math/bits.ts";
import { modInverse } from "../../web/src/math/modular.ts";

function chainOf({ multiplier }: Bench, x: bigint, e: bigint, m: bigint): ChainProduct[] {
  return [...productChain(multiplier, { x, e, m }, "square-and-multiply")];
}

const nextBit: Prediction = {
  kind: "predict",
  id: "one-exponent-bit",
  title: "One bit of the exponent",
  models: ["arch2-toy"],
  pose(bench) {
    const { dice } = bench;
    const { m, b, square, timesBase } = dice.until(() => {
      const { x, m } = dice.residues(dice.pick([19n, 23n, 29n]));
      const chain = chainOf(bench, x, dice.pick([5n, 7n, 9n, 11n, 13n]), m);
      const [square, timesBase] = [at(chain, chain.length - 3), at(chain, chain.length - 2)];
      // The first product brings x into the domain.
      const b = at(chain, 0).result ?? 0n;
      return square.operands.x > 1n && b > 1n && { m, b, square, timesBase };
    });
    const a = square.operands.x;
    const rInverse = modInverse(32n, m);
    return {
      text: "Square-and-multiply keeps its accumulator A and its base B in Montgomery's domain, and every product runs on the multiplier, with R = 32. The exponent's next bit is 1. What does A hold after that bit?",
      givens: [
        ["A", a],
        ["B", b],
        ["m", m],
        ["R^{−1} mod m", rInverse],
      ],
      label: "The next A",
      answer: timesBase.result ?? -1n,
      residue: { modulus: m, name: "m", factor: 32n },
      slips: [
        [square.result ?? -1n, "That is the square. A 1 bit also multiplies by B."],
        [(a * b * rInverse) % m, "That is A times B. Every bit squares A first."],
        [
          (a * a * b) % m,
          "That is ordinary arithmetic. Each of the two products also divides by R.",
        ],
      ],
      hint: "Two products, A by A and then that by B. Each gives its factors' product times R^{−1}, modulo m.",
      solution: `The square is ${a} · ${a} · ${rInverse} mod ${m} = ${square.result}. Then ${square.result} · ${b} · ${rInverse} mod ${m} = ${timesBase.result}, which is in the domain again.`,
      sight: { operands: timesBase.operands, view: "datapath", cycle: LAST_CYCLE },
    };
  },
};

const totalCycles: Prediction = {
  kind: "predict",
  id: "cycles-of-a-power",
  title: "The whole bill",
  models: ["tenca-koc-toy", "harris-toy", "arch2-toy", "mcivor-toy"],
  pose(bench) {
    const { dice, multiplier } = bench;
    const e = dice.odd(129n, 1023n);
    const chain = chainOf(bench, dice.between(2n, 28n), e, 29n);
    const { operands } = at(chain, 0);
    const each = multiply(multiplier, operands).cycles;
    const answer = chain.length * each;
    const onChip = chain.reduce((sum, { cycles }) => sum + cycles, 0);
    const count = (kind: string): number => chain.filter(({ step }) => step.kind === kind).length;
    return {
      text: `The host has x and R^{2} mod m, and wants x^{e} mod m as an ordinary number. It uses square-and-multiply, and does everything on ${multiplier.model.info.id}, but it loads the operands and reads the result of every product. How many cycles does that take?`,
      givens: [
        ["e", `${e} = ${binary(e, bitLength(e))}`],
        ["Cycles of a product, with loading", each],
      ],
      label: "Cycles",
      answer,
      slips: [
        [
          answer - 2 * each,
          "Two products short. x must enter Montgomery's domain, and the power must leave it.",
        ],
        [answer - each, "One product short. There is a conversion at each end."],
        [
          answer + 2 * each,
          "Two products too many. The leading 1 costs nothing, since A starts as x.",
        ],
        [chain.length, "That is the number of products. Give the cycles."],
      ],
      hint: "Count the squarings, the multiplications and the conversions.",
      solution: `${count("square")} squarings, ${count("multiply")} multiplications and 2 conversions are ${chain.length} products, or ${chain.length} · ${each} = ${answer} cycles. With the values kept on the chip, as the RSA page keeps them, it is ${onChip}.`,
    };
  },
};

const leak: Prediction = {
  kind: "predict",
  id: "read-the-key",
  title: "Read the key off the bus",
  models: ["arch2-toy-16"],
  pose(bench) {
    const { dice } = bench;
    const { x, m } = dice.residues(251n * 241n);
    const { e, products } = dice.until(() => {
      const e = dice.odd(65n, 255n);
      const products = chainOf(bench, x, e, m).slice(1, -1);
      const isClear = ({ step, operands }: ChainProduct): boolean =>
        (step.kind === "square") === (operands.x === operands.y);
      return products.every(isClear) && { e, products };
    });
    const bits = bitLength(e);
    const pairs = products.map(({ operands }) => `${operands.x}×${operands.y}`);
    const letters = products.map(({ operands }) => (operands.x === operands.y ? "S" : "M"));
    return {
      text: "Every product takes the same time, yet the exponent can leak. You watched the operands that square-and-multiply sent to the multiplier, between the two conversions. What is the secret exponent?",
      givens: [["Products, in order", pairs.join(", ")]],
      label: "The exponent",
      answer: e,
      slips: [
        [
          e - (1n << BigInt(bits - 1)),
          "The leading 1 is missing. It needs no product, so you cannot see it.",
        ],
        [
          reverseBits(Number(e), bits),
          "The bits are in reverse order: the method starts at the top.",
        ],
        [
          BigInt(e.toString(2)),
          "Those are the right bits, but they were read as decimal. Put 0b before them.",
        ],
      ],
      hint: "A squaring has equal operands. Alone it is a 0 bit; with a multiplication after it, a 1.",
      solution: `The pattern is ${letters.join(" ")}. S M is a 1 and a lone S is a 0, after the leading 1: ${binary(e, bits)} = ${e}. A Montgomery ladder does both products for every bit.`,
    };
  },
};

const earlyDone: Hunt = {
  kind: "hunt",
  id: "hunt-one-cycle-faster",
  title: "One cycle faster",
  bug: "early-done",
  text: "After a small optimisation this 16-bit multiplier is a cycle faster, and most products are still right. But an exponentiation is wrong if any one of its products is.",
  draw: (dice) => dice.residues(dice.odd(50_001n, 58_001n)),
  fixed: ["m"],
  exposing: { x: 65_520n, y: 65_520n, m: 65_521n },
  view: "datapath",
  hints: {
    input:
      "The last cycle works on the top word, which is nearly always 0. Try several operands that make Z large.",
    line: "No value is computed wrongly. Find the line that drives the first signal to differ.",
  },
  explanation:
    "done follows the next state, so it rises a cycle early, and the host reads before the top word is subtracted. That word matters only when Z ≥ 2^{16}.",
};

export default [nextBit, totalCycles, leak, earlyDone] satisfies Exercise[];
