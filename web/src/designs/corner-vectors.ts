import { modelName } from "../engine/manifest.ts";
import { InputError } from "../input/errors.ts";
import { formatDigits } from "../math/format-number.ts";
import { seededRandom } from "../math/random.ts";
import { plainText } from "../scene/rich-text.ts";
import { operandNames } from "./operands.ts";
import { randomOperands, worstCases } from "./presets.ts";
import { expectedResult, type Multiplier, resultBits } from "./product.ts";

const MOST_RANDOM_CASES = 10_000;

/** The worst cases, then seeded random ones, as a file for `$readmemh`: one case to a line. */
export function cornerVectors(
  { model, design }: Multiplier,
  seed: bigint,
  randomCount: number,
): string {
  if (randomCount > MOST_RANDOM_CASES) {
    throw new InputError(`A file may have ${MOST_RANDOM_CASES} random cases, not ${randomCount}.`);
  }
  const { info } = model;
  const random = seededRandom(seed);
  const cases = [
    ...worstCases(info, design).map(({ operands }) => operands),
    ...Array.from({ length: randomCount }, () => randomOperands(info, design, random)),
  ];
  const names = operandNames(info);
  const width = resultBits(info);
  const hex = (value = 0n): string =>
    formatDigits(value, "hex").padStart(Math.ceil(width / 4), "0");
  const formula =
    info.operation === "modular"
      ? `x * y / r mod m, with r = ${plainText(design.factor.label)}`
      : "x * y";

  const lines = [
    `// Modmul Lab vectors, format 1: ${modelName(info)}, seed ${seed}, ${cases.length} cases.`,
    `// Each line holds ${names.join(", ")} and the result ${formula}.`,
    `//   logic [${width - 1}:0] vectors[${cases.length * (names.length + 1)}];`,
    '//   initial $readmemh("FILE", vectors);',
    ...cases.map((operands) =>
      [...names.map((name) => operands[name]), expectedResult(design, operands)].map(hex).join(" "),
    ),
  ];
  return `${lines.join("\n")}\n`;
}
