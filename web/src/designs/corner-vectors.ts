import { modelName } from "../engine/manifest.ts";
import { InputError, need } from "../input/errors.ts";
import { formatDigits } from "../math/format-number.ts";
import { type CaseSpace, cornerCases, type Factors, randomCases } from "../math/hard-cases.ts";
import { montgomeryProduct } from "../math/modular.ts";
import { seededRandom } from "../math/random.ts";
import { plainText } from "../scene/rich-text.ts";
import { findProblems, polynomialMessage } from "./operands.ts";
import { knownModuli } from "./presets.ts";
import { expectedResult, type Multiplier, resultBits } from "./product.ts";

const MOST_RANDOM_CASES = 10_000;
const MOST_BITS = 16_384;

export interface VectorOptions {
  seed: bigint;
  count: number;
  /** For a multiplier of the user's, in place of the model's own. With `rbits` 0 there is no R. */
  bits?: number;
  rbits?: number;
}

interface Subject {
  name: string;
  space: CaseSpace;
  factorLabel: string;
  takes(factors: Factors): boolean;
  /** Of a model whose results may be m too large. */
  unreducedResult?(factors: Factors): bigint;
}

function subjectOf(multiplier: Multiplier | undefined, { bits, rbits }: VectorOptions): Subject {
  const { model, design } = multiplier ?? {};
  if (model && design?.polynomials)
    throw new InputError(polynomialMessage(model.info, "a file of vectors"));
  const width = bits ?? model?.info.bits ?? 0;
  need(
    multiplier !== undefined || bits !== undefined,
    "Name a model, or give --bits N for a multiplier of your own.",
  );
  need(width >= 2 && width <= MOST_BITS, `--bits must be from 2 to ${MOST_BITS}.`);
  need((rbits ?? 0) <= 2 * MOST_BITS, `--rbits must be at most ${2 * MOST_BITS}.`);
  const isPlain = model?.info.operation === "integer";
  need(
    !isPlain || rbits === undefined,
    `${model?.info.id} is a plain multiplier, and has no --rbits.`,
  );
  const yBits = isPlain ? width : undefined;
  if (model && design && rbits === undefined && width <= model.info.bits) {
    const { value: r, label } = design.factor;
    const moduli = knownModuli(design);
    need(
      !moduli || bits === undefined,
      `${model.info.id} has moduli of one width only. Add --rbits for another.`,
    );
    const takes = (factors: Factors): boolean =>
      findProblems(model.info, design, factors).length === 0;
    return {
      name: modelName(model.info),
      space: { bits: width, yBits, r, moduli },
      factorLabel: plainText(label),
      takes,
      unreducedResult: design.isUnreduced && ((factors) => expectedResult(design, factors)),
    };
  }
  const exponent = rbits ?? (model && !isPlain ? width : 0);
  const space = { bits: width, yBits, r: 1n << BigInt(exponent) };
  return { name: `${width} bits`, space, factorLabel: `2^${exponent}`, takes: () => true };
}

function casesOf({ space, takes }: Subject, { seed, count }: VectorOptions): Factors[] {
  need(
    count <= MOST_RANDOM_CASES,
    `A file may have ${MOST_RANDOM_CASES} random cases, not ${count}.`,
  );
  const cases = cornerCases(space).filter(takes);
  const total = cases.length + count;
  for (const factors of randomCases(space, seededRandom(seed))) {
    if (cases.length === total) break;
    if (takes(factors)) cases.push(factors);
  }
  return cases;
}

/** The corner cases of `modmul test` that the multiplier takes, then its seeded ones. */
export function vectorCases(multiplier: Multiplier, options: VectorOptions): Factors[] {
  return casesOf(subjectOf(multiplier, options), options);
}

function textOf(
  rows: readonly bigint[][],
  { name, seed, legend, width }: { name: string; seed: bigint; legend: string; width: number },
): string {
  const hex = (value: bigint): string =>
    formatDigits(value, "hex").padStart(Math.ceil(width / 4), "0");
  const lines = [
    `// Modmul Lab vectors, format 1: ${name}, seed ${seed}, ${rows.length} cases.`,
    `// Each line holds ${legend}.`,
    `//   logic [${width - 1}:0] vectors[0:${rows.flat().length - 1}];`,
    '//   initial $readmemh("FILE", vectors);',
    ...rows.map((numbers) => numbers.map(hex).join(" ")),
  ];
  return `${lines.join("\n")}\n`;
}

function fileOf(
  { name, space, factorLabel, unreducedResult }: Subject,
  cases: readonly Factors[],
  seed: bigint,
): string {
  const isPlain = space.yBits !== undefined;
  const width = isPlain ? 2 * space.bits : space.bits + (unreducedResult ? 1 : 0);
  const numbersOf = ({ x, y, m }: Factors): bigint[] =>
    m
      ? [x, y, m, unreducedResult?.({ x, y, m }) ?? montgomeryProduct(x, y, space.r, m)]
      : [x, y, x * y];
  const legend = isPlain
    ? "x, y and the result x * y"
    : `x, y, m and the result x * y / r mod m${unreducedResult ? " or m more" : ""}, with r = ${factorLabel}`;
  return textOf(cases.map(numbersOf), { name, seed, legend, width });
}

/** Cases of the caller's choice, in the form of `cornerVectors`. */
export function formatVectors(
  multiplier: Multiplier,
  cases: readonly Factors[],
  seed: bigint,
): string {
  const { model, design } = multiplier;
  if (!design.polynomials) return fileOf(subjectOf(multiplier, { seed, count: 0 }), cases, seed);
  const rows = cases.map((factors) => [factors.x, factors.y, expectedResult(design, factors)]);
  const legend = "x, y and their product, with 32 bits for each coefficient";
  return textOf(rows, { name: modelName(model.info), seed, legend, width: resultBits(multiplier) });
}

/** `vectorCases` as a file for `$readmemh`: one to a line. */
export function cornerVectors(multiplier: Multiplier | undefined, options: VectorOptions): string {
  const subject = subjectOf(multiplier, options);
  return fileOf(subject, casesOf(subject, options), options.seed);
}
