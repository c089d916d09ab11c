import { exponentiate } from "../../web/src/designs/exponentiation.ts";
import {
  type Exercise,
  type Find,
  LAST_CYCLE,
  type Prediction,
} from "../../web/src/exercises/exercise.ts";
import { binary, resultOf } from "../../web/src/exercises/readings.ts";
import { bitLength } from "../../web/src/math/bits.ts";
import { modInverse } from "../../web/src/math/modular.ts";

const PRIMES = [37n, 41n, 43n, 47n, 53n, 59n, 61n, 67n, 71n, 73n, 79n, 83n, 89n, 97n];

const power: Prediction = {
  kind: "predict",
  id: "small-power",
  title: "A power that never grows",
  models: ["blakley-toy"],
  pose({ dice, multiplier }) {
    const m = dice.pick(PRIMES);
    const x = dice.between(7n, m - 7n);
    const e = dice.pick([9n, 10n, 12n, 17n, 18n]);
    const powerOf = (exponent: bigint): bigint =>
      exponentiate(multiplier, { x, e: exponent, m }).result ?? -1n;
    const top = 1n << BigInt(bitLength(e) - 1);
    const squares = [2n, 4n, 8n, 16n].filter((exponent) => exponent <= top);
    const ladder = squares.map((exponent) => `x^{${exponent}} ≡ ${powerOf(exponent)}`).join(", ");
    return {
      text: "Find x^{e} mod m on paper. If you reduce after every product, no number has more than four digits, and five products are enough.",
      givens: [
        ["x", x],
        ["e", e],
        ["m", m],
      ],
      label: "The power",
      answer: powerOf(e),
      residue: { modulus: m, name: "m" },
      slips: [
        [
          powerOf(top),
          `That is x^{${top}}. The exponent has a second 1 bit, which costs one more product.`,
        ],
        [(x * e) % m, "That is x times e. A power multiplies x by itself."],
      ],
      hint: "Square again and again for x^{2}, x^{4}, x^{8}, …, each modulo m. Then write e as a sum of powers of two.",
      solution: `Squaring gives ${ladder}. Since e = ${top} + ${e - top}, the power is ${powerOf(top)} · ${powerOf(e - top)} mod ${m} = ${powerOf(e)}.`,
      // The last product, whose result is the power.
      sight: {
        operands: { x: powerOf(top), y: powerOf(e - top), m },
        view: "dataflow",
        cycle: LAST_CYCLE,
      },
    };
  },
};

const productCount: Prediction = {
  kind: "predict",
  id: "count-products",
  title: "The price of an exponent",
  models: ["arch2-toy"],
  pose({ dice, multiplier }) {
    const e = dice.between(600n, 60_000n);
    const { x, m } = dice.residues(29n);
    // One product brings x into the hardware's own form, and one takes the power out.
    const count = exponentiate(multiplier, { x, e, m }).multiplications - 2;
    const bits = bitLength(e);
    const ones = count - (bits - 1) + 1;
    return {
      text: "Square-and-multiply starts with x and reads the exponent's bits from the top. How many modular products, squarings included, does it take to reach x^{e}?",
      givens: [["e", `${e} = ${binary(e, bits)}`]],
      label: "Products",
      answer: count,
      slips: [
        [
          e - 1n,
          "That is multiplying by x again and again. A squaring doubles the exponent in one product.",
        ],
        [bits + ones, "The leading 1 costs nothing: the method starts with x."],
        [count + 1, "One too many. The leading 1 needs neither a squaring nor a multiplication."],
        [bits - 1, "Those are the squarings. A 1 bit also needs a multiplication by x."],
      ],
      hint: "Go through the bits after the leading 1. What does a 0 cost, and what does a 1 cost?",
      solution: `After the leading 1 come ${bits - 1} bits, each a squaring. ${ones - 1} of them are ones, each a multiplication too. That makes ${count} products in place of ${e - 1n}.`,
    };
  },
};

const inverse: Find = {
  kind: "find",
  id: "undo-a-product",
  title: "Undo a multiplication",
  models: ["blakley-toy"],
  pose({ dice }) {
    const m = dice.pick(PRIMES);
    const x = dice.between(4n, 13n);
    const y = modInverse(x, m);
    return {
      text: "A private key undoes what the public key did. In miniature: find the y that undoes multiplying by x, so that x·y mod m = 1.",
      witness: { x, y, m },
      fixed: ["x", "m"],
      miss(run) {
        const product = resultOf(run);
        return product === 1n ? undefined : `With that y, x·y mod m is ${product}.`;
      },
      hint: "x·y must be one of m + 1, 2m + 1, 3m + 1, … Which of them does x divide?",
      solution: `${x} · ${y} = ${x * y} = ${(x * y) / m} · ${m} + 1.`,
      view: "datapath",
    };
  },
};

export default [power, productCount, inverse] satisfies Exercise[];
