import { at } from "../../../math/arrays.ts";
import { reverseBits, splitWords } from "../../../math/bits.ts";
import { mod, modPow } from "../../../math/modular.ts";
import type { Field } from "../field.ts";
import { resolveCarries } from "../field.ts";

/** Positions a and b, and the power of the root that multiplies b. */
export interface Radix2Butterfly {
  a: number;
  b: number;
  exponent: number;
}

export type Schedule = Radix2Butterfly[][];

function stageOf(
  points: number,
  span: number,
  exponentOf: (group: number, offset: number) => number,
): Radix2Butterfly[] {
  const butterflies: Radix2Butterfly[] = [];
  for (let first = 0, group = 0; first < points; first += 2 * span, group++) {
    for (let a = first; a < first + span; a++) {
      butterflies.push({ a, b: a + span, exponent: exponentOf(group, a - first) });
    }
  }
  return butterflies;
}

/** The paper's Algorithm 2: natural order in, bit-reversed order out. */
export function forwardSchedule(points: number): Schedule {
  const stages: Schedule = [];
  for (let span = points / 2; span >= 1; span /= 2) {
    stages.push(stageOf(points, span, (group) => reverseBits(group, Math.log2(points) - 1)));
  }
  return stages;
}

/** Bit-reversed order in, natural order out, with the inverse root and no scaling. */
export function inverseSchedule(points: number): Schedule {
  const stages: Schedule = [];
  for (let span = 1; span < points; span *= 2) {
    stages.push(stageOf(points, span, (_, offset) => 0 - (offset * points) / (2 * span)));
  }
  return stages;
}

/** The vector before the first stage and after each one. */
export function transformColumns(input: bigint[], schedule: Schedule, field: Field): bigint[][] {
  const columns = [input];
  const values = [...input];
  for (const stage of schedule) {
    for (const { a, b, exponent } of stage) {
      const twiddle = modPow(field.root, BigInt((exponent + field.points) % field.points), field.p);
      const product = twiddle * at(values, b);
      values[b] = mod(at(values, a) - product, field.p);
      values[a] = mod(at(values, a) + product, field.p);
    }
    columns.push([...values]);
  }
  return columns;
}

export interface ProductWorking {
  x: bigint[][];
  y: bigint[][];
  /** Its first column is the pointwise product. */
  inverse: bigint[][];
  coefficients: bigint[];
  /** The carry out of each digit. */
  carries: bigint[];
  digits: bigint[];
}

/** The paper's Algorithm 1, with every intermediate vector. */
export function workOutProduct(x: bigint, y: bigint, field: Field): ProductWorking {
  const { p, points, digitBits } = field;
  const stageCount = Math.log2(points);
  const forward = (value: bigint): bigint[][] =>
    transformColumns(splitWords(value, digitBits, points), forwardSchedule(points), field);
  const [xColumns, yColumns] = [forward(x), forward(y)];
  const products = at(xColumns, stageCount).map(
    (value, position) => (value * at(at(yColumns, stageCount), position)) % p,
  );
  const inverse = transformColumns(products, inverseSchedule(points), field);
  const scale = modPow(BigInt(points), -1n, p);
  const coefficients = at(inverse, stageCount).map((value) => (value * scale) % p);
  const { carries, digits } = resolveCarries(coefficients, digitBits);
  return { x: xColumns, y: yColumns, inverse, coefficients, carries, digits };
}
