import type { Run } from "../../web/src/engine/run.ts";
import type { Dice } from "../../web/src/exercises/dice.ts";
import {
  type Exercise,
  type Hunt,
  LAST_CYCLE,
  type Prediction,
} from "../../web/src/exercises/exercise.ts";
import {
  elements,
  eventOf,
  factor,
  listed,
  produced,
  resultOf,
  total,
} from "../../web/src/exercises/readings.ts";
import { at, range } from "../../web/src/math/arrays.ts";
import { signed } from "../../web/src/math/format-number.ts";
import { mod, modPow } from "../../web/src/math/modular.ts";

const N = 4;

/** Their parameter sets have λ = −3, 2 and −2. */
const PRIMES = [157n, 239n, 251n];

function draw(dice: Dice): ReturnType<Dice["residues"]> {
  return dice.residues(dice.pick(PRIMES));
}

function polynomial(run: Run, name: "c" | "q" | "r" | "s"): bigint[] {
  return range(N).map((k) => produced(run, `${name}-${k}`));
}

/** A, B and λ, as the first bank's first step finds them. */
function inputsOf(run: Run): { a: bigint[]; b: bigint[]; lambda: bigint } {
  const frame = run.frame(eventOf(run, "c-products-0").cycle);
  return {
    a: elements(frame, "a", N),
    b: elements(frame, "c_bank.v", N),
    lambda: frame.read("lambda"),
  };
}

const value: Prediction = {
  kind: "predict",
  id: "value-of-a-polynomial",
  title: "Which number is it?",
  models: ["amns-seq-toy"],
  pose({ dice, run }) {
    const { operands, finished, s } = dice.until(() => {
      const operands = draw(dice);
      const finished = run(operands);
      const s = polynomial(finished, "s");
      return s.filter((coefficient) => coefficient !== 0n).length >= 3 && { operands, finished, s };
    });
    const p = operands.m;
    const gamma = finished.frame(0).given("gamma");
    const powers = range(N).map((k) => modPow(gamma, BigInt(k), p));
    const evaluate = (coefficients: bigint[]): bigint =>
      total(coefficients.map((coefficient, k) => coefficient * at(powers, k)));
    const terms = s.map((coefficient, k) => `${factor(coefficient)}·${at(powers, k)}`).join(" + ");
    return {
      text: "The AMNS multiplier has returned the polynomial S. Which residue modulo p does it stand for?",
      givens: [
        ["s_{0} to s_{3}", listed(s)],
        ["γ", gamma],
        ["p", p],
      ],
      label: "The residue",
      answer: resultOf(finished),
      residue: { modulus: p, name: "p" },
      slips: [
        [mod(evaluate(s.toReversed()), p), "The order is reversed: s_{0} is the constant term."],
        [mod(total(s), p), "That is S(1). The polynomial is evaluated at γ."],
      ],
      hint: "It stands for S(γ) mod p. Reduce γ^{2} and γ^{3} first, to keep the numbers small.",
      solution: `The powers of γ modulo p are ${listed(powers)}, so S(γ) = ${terms} = ${signed(evaluate(s))} ≡ ${resultOf(finished)}.`,
      sight: { operands, view: "memory", cycle: LAST_CYCLE },
    };
  },
};

const wrapAround: Prediction = {
  kind: "predict",
  id: "wrap-with-lambda",
  title: "What wraps round",
  models: ["amns-seq-toy"],
  pose({ dice, run }) {
    const k = dice.integer(0, 2);
    const { operands, finished, direct, wrapped } = dice.until(() => {
      const operands = draw(dice);
      const finished = run(operands);
      const { a, b } = inputsOf(finished);
      const terms = range(N).map((i) => at(a, i) * at(b, (k - i + N) % N));
      const [direct, wrapped] = [total(terms.slice(0, k + 1)), total(terms.slice(k + 1))];
      return direct !== 0n && wrapped !== 0n && { operands, finished, direct, wrapped };
    });
    const { a, b, lambda } = inputsOf(finished);
    const { actual, cycle } = eventOf(finished, `c-${k}`);
    return {
      text: `The first bank computes C′ = A·B modulo X^{4} − λ. What is its coefficient c′_{${k}}? It may be negative.`,
      givens: [
        ["a_{0} to a_{3}", listed(a)],
        ["b_{0} to b_{3}", listed(b)],
        ["λ", signed(lambda)],
      ],
      label: "The coefficient",
      answer: actual,
      slips: [
        [direct, `The terms of X^{${k + N}} are missing. They wrap round to X^{${k}}.`],
        [direct + wrapped, "The terms that wrap round must be multiplied by λ, since X^{4} = λ."],
        [direct - lambda * wrapped, "The sign is wrong: modulo X^{4} − λ, X^{4} is +λ."],
        [lambda * (direct + wrapped), "Only the terms that wrap round are multiplied by λ."],
      ],
      hint: `Add the a_{i}·b_{j} with i + j = ${k}, and λ times those with i + j = ${k + N}.`,
      solution: `The terms of X^{${k}} add up to ${signed(direct)}, and those of X^{${k + N}} to ${signed(wrapped)}. So c′_{${k}} = ${signed(direct)} + ${factor(lambda)}·${factor(wrapped)} = ${signed(actual)}.`,
      sight: { operands, view: "dataflow", cycle },
      frozenAt: eventOf(finished, "c-products-0").cycle,
    };
  },
};

const missingLambda: Hunt = {
  kind: "hunt",
  id: "hunt-another-ring",
  title: "The wrong ring",
  bug: "missing-lambda",
  text: "This sequential AMNS multiplier has sound multipliers and adders, and a sound parameter set. Its results are wrong all the same.",
  draw,
  fixed: ["x", "m"],
  exposing: { x: 165n, y: 50n, m: 239n },
  view: "datapath",
  hints: {
    input: "Almost any y but 0 will do.",
    line: "Divide the right value of the first wrong product by the wrong one. Where should that factor come in?",
  },
  explanation:
    "The coefficient that wraps round is not multiplied by λ, so the banks work modulo X^{4} − 1. γ is no root of that, and the product stands for another number.",
};

export default [value, wrapAround, missingLambda] satisfies Exercise[];
