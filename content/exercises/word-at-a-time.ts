import type { Exercise, Hunt, Prediction } from "../../web/src/exercises/exercise.ts";
import { eventOf } from "../../web/src/exercises/readings.ts";

const quotient: Prediction = {
  kind: "predict",
  id: "cios-quotient",
  title: "Clear the lowest word",
  models: ["cios-toy"],
  pose({ dice, run }) {
    const { operands, frame } = dice.until(() => {
      const operands = dice.residues(dice.odd(2049n, 4095n));
      const finished = run(operands);
      const frame = finished.frame(eventOf(finished, "quotients", dice.integer(0, 2)).cycle);
      return frame.read("word") !== frame.read("t_word") && { operands, frame };
    });
    const [t, m, answer] = [frame.read("t_word"), operands.m % 16n, frame.read("word")];
    return {
      text: "CIOS, with words of 4 bits, has just added a row of the product. Which q from 0 to 15 makes the lowest word of T + q·M zero?",
      givens: [
        ["The lowest word of T", t],
        ["The lowest word of M", m],
      ],
      label: "q",
      answer,
      residue: { modulus: 16n, name: "2^{w}" },
      slips: [
        [t, "That works for single bits, where M′ is 1. For words, multiply by M′."],
        [(16n - answer) % 16n, "That q·M equals the word of T. It must cancel it."],
      ],
      hint: "Find M′, for which M′ times the word of M is −1 modulo 16. Or try each q in turn.",
      solution: `M′ = ${frame.read("m_prime")}, and ${t} · M′ mod 16 = ${answer}. Indeed ${t} + ${answer} · ${m} = ${t + answer * m}, a multiple of 16.`,
      sight: { operands, view: "datapath", cycle: frame.cycle },
    };
  },
};

const wordProducts: Prediction = {
  kind: "predict",
  id: "cios-word-products",
  title: "Count the word products",
  models: ["cios-toy"],
  pose({ dice }) {
    const [w, s] = [dice.pick([16, 32, 64]), dice.integer(4, 32)];
    return {
      text: "How many times does CIOS use its word multiplier for one Montgomery product?",
      givens: [
        ["Operand bits", w * s],
        ["Word bits", w],
      ],
      label: "Word products",
      answer: 2 * s * s + s,
      slips: [
        [s * s, "That is X·Y alone. The reduction multiplies too."],
        [2 * s * s, "Each iteration also multiplies once to find its q."],
      ],
      hint: "Count the products of one iteration. There is one iteration for each word of X.",
      solution: `There are s = ${s} words. Each iteration has s products with Y, one for q and s with M: ${s} · ${2 * s + 1} = ${2 * s * s + s}.`,
    };
  },
};

const forgottenTopBit: Hunt = {
  kind: "hunt",
  id: "hunt-full-modulus",
  title: "A modulus that fills its words",
  bug: "forgotten-top-bit",
  text: "This CIOS multiplier is right for every modulus below 2048. With one close to 4096, some results are a little too small.",
  draw: (dice) => ({ ...dice.residues(dice.odd(3801n, 4095n)), x: dice.between(1500n, 3800n) }),
  fixed: ["x", "m"],
  exposing: { x: 2925n, y: 3434n, m: 4093n },
  view: "datapath",
  hints: {
    input:
      "The loop ends with T below 2M, which may be more than its three words hold. Try large values of y.",
    line: "T is right when the loop ends. What decides whether M is subtracted?",
  },
  explanation:
    "The comparison looks only at the three words of T. When T is 4096 or more, its top bit is in a register above them, and the words alone look small.",
};

export default [quotient, wordProducts, forgottenTopBit] satisfies Exercise[];
