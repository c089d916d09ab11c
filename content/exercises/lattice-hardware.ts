import type { Dice } from "../../web/src/exercises/dice.ts";
import type { Exercise, Hunt, Prediction } from "../../web/src/exercises/exercise.ts";
import { binary, eventOf, produced } from "../../web/src/exercises/readings.ts";
import { range } from "../../web/src/math/arrays.ts";
import { pack } from "../../web/src/math/polynomial.ts";

function toyPolynomial(dice: Dice): bigint {
  return pack(range(16).map(() => dice.between(0n, 16n)));
}

const bank: Prediction = {
  kind: "predict",
  id: "lattice-bank",
  title: "Which bank?",
  models: ["mlkem-bf4"],
  pose({ dice, run }) {
    const position = dice.integer(8, 255);
    const operands = { x: 1n, y: 1n };
    // The host writes that position in the cycle of the same number.
    const frame = run(operands).frame(position);
    const answer = range(8).findIndex((k) => frame.isHigh(`memories[0].store.banks[${k}].we`));
    return {
      text: "With four butterflies there are eight banks. A position's two lowest bits give a number from 0 to 3, and 4 is added if its other bits have an odd number of ones. Which bank holds this position?",
      givens: [["Position", position]],
      label: "The bank",
      answer,
      slips: [
        [
          position % 8,
          "The third bit alone does not decide. Count the ones in all the bits above the lowest two.",
        ],
        [(answer + 4) % 8, "Count the ones again, without the two lowest bits."],
      ],
      hint: "Write the position in binary, and cover its two lowest bits.",
      solution: `${position} is ${binary(BigInt(position), 8)}. Its lowest bits give ${position % 4}, and the others have an ${answer < 4 ? "even" : "odd"} number of ones, so it is in bank ${answer}.`,
      sight: { operands, view: "memory", part: "x", cycle: position },
    };
  },
};

const pairProduct: Prediction = {
  kind: "predict",
  id: "pair-product",
  title: "Multiply a pair",
  models: ["lattice-toy-pairs"],
  pose({ dice, run }) {
    const { operands, finished, x0, x1, y0, y1 } = dice.until(() => {
      const operands = { x: toyPolynomial(dice), y: toyPolynomial(dice) };
      const finished = run(operands);
      // Pair 0 is the upper results of both units, in the first step of the last layer.
      const [x0 = 0n, x1 = 0n, y0 = 0n, y1 = 0n] = ["x 0", "x 2", "y 0", "y 2"].map((id) =>
        produced(finished, id, 8),
      );
      return x1 * y1 > 0n && { operands, finished, x0, x1, y0, y1 };
    });
    const gamma = 3n;
    const { actual: answer, cycle } = eventOf(finished, "term 0", 8);
    return {
      text: "Two spectra hold the pairs x_{0} + x_{1}·X and y_{0} + y_{1}·X. What is the constant term of their product, modulo 17 and X^{2} − γ?",
      givens: [
        ["x_{0}", x0],
        ["x_{1}", x1],
        ["y_{0}", y0],
        ["y_{1}", y1],
        ["γ", gamma],
      ],
      label: "The constant term",
      answer,
      residue: { modulus: 17n, name: "q" },
      slips: [
        [
          (x0 * y0) % 17n,
          "That is an entry-by-entry product. The term in X^{2} comes back too, since X^{2} is γ.",
        ],
        [(x0 * y1 + x1 * y0) % 17n, "That is the coefficient of X."],
      ],
      hint: "Multiply out, and put γ for X^{2}.",
      solution: `${x0} · ${y0} + ${x1} · ${y1} · ${gamma} mod 17 = ${answer}.`,
      sight: { operands, view: "dataflow", cycle },
    };
  },
};

const sameGamma: Hunt = {
  kind: "hunt",
  id: "hunt-odd-powers",
  title: "Right for constants",
  bug: "same-gamma",
  text: "This lattice multiplier stops at pairs, as ML-KEM's does. It is right when y is a constant, and for some other y too. Write y as a list, such as [1, 0, 2].",
  draw: (dice) => ({ x: toyPolynomial(dice), y: toyPolynomial(dice) }),
  fixed: ["x"],
  exposing: { x: pack([0n, 1n]), y: pack([0n, 1n]) },
  view: "dataflow",
  hints: {
    input: "The second value of a pair comes from the odd powers of X alone.",
    line: "Both spectra are right, and so is the first term of every pair. What differs between neighbouring pairs?",
  },
  explanation:
    "The last layer splits by X^{2} − γ and X^{2} + γ, so every second pair needs its twiddle negated. It matters only if both factors have odd powers.",
};

export default [bank, pairProduct, sameGamma] satisfies Exercise[];
