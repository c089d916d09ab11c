// What the family's designs share: the operand registers, the factor and the final subtraction.
import type { Checkpoint } from "../../engine/checkpoint.ts";
import { HOST_WORD_BITS, hostWordCount, regionReads, regionWrites } from "../../engine/host.ts";
import type { Job } from "../../engine/run.ts";
import { joinWords, splitWords } from "../../math/bits.ts";
import type { Figure } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import type { Design, Preset, ShowNumber } from "../design.ts";
import type { Sizes } from "./sizes.ts";

export const EXAMPLES: Preset[] = [
  { label: "21 × 27 mod 29: needs the subtraction", operands: { x: 21n, y: 27n, m: 29n } },
  { label: "7 × 11 mod 13", operands: { x: 7n, y: 11n, m: 13n } },
  { label: "3 × 3 mod 9: Z equals m", operands: { x: 3n, y: 3n, m: 9n } },
  { label: "12345 × 54321 mod 65521", operands: { x: 12345n, y: 54321n, m: 65521n } },
];

export const LEGEND: Figure["legend"] = [
  { role: "x", label: "x" },
  { role: "y", label: "Y" },
  { role: "m", label: "M" },
  { role: "quotient", label: "q" },
  { role: "sum", label: "S" },
  { role: "carry", label: "carry" },
  { role: "select", label: "select" },
];

export function powerOfTwoFactor(n: number): Design["factor"] {
  return {
    value: 1n << BigInt(n),
    label: `2^{${n}}`,
    origin: `Halving the sum ${n} times divides it by`,
  };
}

/** X, Y and M go to regions 0, 1 and 2, as in `word_serial_pkg.sv`. */
export function hostProgram(
  operands: readonly [x: bigint, y: bigint, m: bigint],
  bits: number,
): Pick<Job, "writes" | "reads" | "decode"> {
  const count = hostWordCount(bits);
  return {
    writes: operands.flatMap((value, region) =>
      regionWrites(region, splitWords(value, HOST_WORD_BITS, count)),
    ),
    reads: regionReads(0, count),
    decode: (words) => joinWords(words, HOST_WORD_BITS),
  };
}

/** For a `final_subtract` instance named `subtractor`. */
export function subtractionCheckpoints(z: bigint, m: bigint, { w, e }: Sizes): Checkpoint[] {
  return [
    {
      id: "z",
      label: () => "Z, before subtracting",
      strobe: { "subtractor.enable_i": 1, "subtractor.last_o": 1 },
      signals: ["subtractor.z_i"],
      expected: [z],
    },
    {
      id: "difference",
      label: (j) => `(Z − M)^{(${j})}`,
      strobe: { "subtractor.enable_i": 1 },
      index: { signals: ["subtractor.index_q"] },
      signals: ["subtractor.difference_word"],
      expected: splitWords(BigInt.asUintN(w * e, z - m), w, e),
    },
  ];
}

export function narrateSubtraction(frame: Frame, show: ShowNumber): string {
  const [z, m, borrow, difference] = ["z_word", "m_word", "borrow_q", "difference_word"].map(
    (name) => show(frame.read(`subtractor.${name}`)),
  );
  const word = frame.number("subtractor.index_q");
  const sentence = `Word ${word} of Z − M is ${z} − ${m} − borrow ${borrow} → ${difference}`;
  if (!frame.isHigh("subtractor.last_o")) return `${sentence}.`;
  return frame.isHigh("subtractor.borrow_d")
    ? `${sentence}; it borrows, so Z < M and Z is the result.`
    : `${sentence}; it does not borrow, so Z − M is the result.`;
}
