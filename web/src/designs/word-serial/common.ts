// What the family's designs share: the operand registers, the factor and the final subtraction.

import type { Checkpoint } from "../../engine/checkpoint.ts";
import { splitWords } from "../../math/bits.ts";
import type { Figure } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { type Design, modulusOf, type Operands, type Preset, type ShowNumber } from "../design.ts";
import { refuseEvenModulus } from "../operands.ts";
import { plainNumbers } from "../plain-image.ts";
import type { Product } from "./reference.ts";
import type { Sizes } from "./words.ts";

const EXAMPLES: Preset[] = [
  { label: "21 × 27 mod 29: needs the subtraction", operands: { x: 21n, y: 27n, m: 29n } },
  { label: "7 × 11 mod 13", operands: { x: 7n, y: 11n, m: 13n } },
  { label: "3 × 3 mod 9: Z equals m", operands: { x: 3n, y: 3n, m: 9n } },
  { label: "12345 × 54321 mod 65521", operands: { x: 12345n, y: 54321n, m: 65521n } },
];

/** For the toys of these widths: operands that keep every word busy. */
const FULL_WIDTH_EXAMPLES: Record<number, Preset> = {
  8: { label: "183 × 222 mod 239", operands: { x: 183n, y: 222n, m: 239n } },
  11: { label: "1755 × 1437 mod 2029", operands: { x: 1755n, y: 1437n, m: 2029n } },
  12: { label: "2925 × 3434 mod 4093", operands: { x: 2925n, y: 3434n, m: 4093n } },
};

export const LEGEND: Figure["legend"] = [
  { role: "x", label: "x" },
  { role: "y", label: "Y" },
  { role: "m", label: "M" },
  { role: "quotient", label: "q" },
  { role: "sum", label: "S" },
  { role: "carry", label: "carry" },
  { role: "select", label: "select" },
];

export const FINAL_STATES = {
  SUBTRACT: "Forms Z − M, one word a cycle",
  DONE: "Holds the result for the host",
};

/** For a design of n bits, which halves its sum so many times in all. */
export function montgomeryBasics(
  n: number,
  halvings = n,
): Pick<Design, "factor" | "examples" | "refuseModulus" | "operandsIn"> {
  const fullWidth = FULL_WIDTH_EXAMPLES[n];
  return {
    factor: {
      value: 1n << BigInt(halvings),
      label: `2^{${halvings}}`,
      origin: `Halving the sum ${halvings} times divides it by`,
    },
    examples: fullWidth ? [fullWidth, ...EXAMPLES] : EXAMPLES,
    refuseModulus: refuseEvenModulus,
    operandsIn(image) {
      // McIvor's design takes x and y as pairs, whose second halves come last.
      const [x = 0n, y = 0n, m, x2 = 0n, y2 = 0n] = plainNumbers(image, 5);
      return [{ x: x + x2, y: y + y2, m }];
    },
  };
}

export function productOf(operands: Operands): Product {
  return { x: operands.x, y: operands.y, m: modulusOf(operands) };
}

/** `subtractor` is the path of a `final_subtract` instance. */
export function subtractionCheckpoints(
  z: bigint,
  m: bigint,
  { w, e }: Sizes,
  subtractor = "subtractor",
): Checkpoint[] {
  return [
    {
      id: "z",
      label: () => "Z, before subtracting",
      strobe: { [`${subtractor}.enable_i`]: 1, [`${subtractor}.last_o`]: 1 },
      signals: [`${subtractor}.z_i`],
      expected: [z],
    },
    {
      id: "difference",
      label: (j) => `(Z − M)^{(${j})}`,
      strobe: { [`${subtractor}.enable_i`]: 1 },
      index: { signals: [`${subtractor}.index_q`] },
      signals: [`${subtractor}.difference_word`],
      expected: splitWords(BigInt.asUintN(w * e, z - m), w, e),
    },
  ];
}

export function narrateSubtraction(
  frame: Frame,
  show: ShowNumber,
  subtractor = "subtractor",
): string {
  const [z, m, borrow, difference] = ["z_word", "m_word", "borrow_q", "difference_word"].map(
    (name) => show(frame.read(`${subtractor}.${name}`)),
  );
  const word = frame.number(`${subtractor}.index_q`);
  const sentence = `Word ${word} of Z − M is ${z} − ${m} − borrow ${borrow} → ${difference}`;
  if (!frame.isHigh(`${subtractor}.last_o`)) return `${sentence}.`;
  return frame.isHigh(`${subtractor}.borrow_d`)
    ? `${sentence}; it borrows, so the result is Z.`
    : `${sentence}; no borrow, so the result is Z − M.`;
}
