// Weighted transforms modulo M = 2^K + 1, stage by stage as in the paper's equations (7) to (9).
import { at, range } from "../../math/arrays.ts";
import { reverseBits } from "../../math/bits.ts";
import { mod, modInverse } from "../../math/modular.ts";
import { hasRoot2, type Sizes, stageCount } from "./sizes.ts";

export type TransformKind = "CT" | "NCT" | "CT_INVERSE" | "NCT_INVERSE";

export function isInverse(kind: TransformKind): boolean {
  return kind === "CT_INVERSE" || kind === "NCT_INVERSE";
}

/** A, whose P-th power is −1: 2^c, or the square root of 2 for c = 1/2. */
export function weightOf(sizes: Sizes): bigint {
  const { ringBits, points } = sizes;
  if (!hasRoot2(sizes)) return 1n << BigInt(ringBits / points);
  return (1n << BigInt((3 * ringBits) / 4)) - (1n << BigInt(ringBits / 4));
}

/** The power of A, from 0 to 2P − 1, by which butterfly k of a stage multiplies. */
export function twiddleExponent(
  kind: TransformKind,
  points: number,
  stage: number,
  k: number,
): number {
  const run = points >> (stage + 1);
  const twice = 2 * (k - (k % run));
  if (isInverse(kind)) return twice;
  return (2 * points - twice + (kind === "NCT" ? run : 0)) % (2 * points);
}

export class Ring {
  readonly size: bigint;
  private readonly points: number;
  private readonly stages: number;
  private readonly powers: bigint[] = [1n];
  private readonly inverseOfPoints: bigint;
  private readonly reversal: number[];

  constructor(sizes: Sizes) {
    this.size = (1n << BigInt(sizes.ringBits)) + 1n;
    this.points = sizes.points;
    this.stages = stageCount(sizes);
    const weight = weightOf(sizes);
    while (this.powers.length < 2 * this.points) {
      this.powers.push((at(this.powers, this.powers.length - 1) * weight) % this.size);
    }
    this.inverseOfPoints = modInverse(BigInt(this.points), this.size);
    this.reversal = range(this.points).map((index) => reverseBits(index, this.stages));
  }

  /** The input in bit-reversed order, then the output of every stage. */
  columns(kind: TransformKind, values: readonly bigint[]): bigint[][] {
    const columns = [this.reversal.map((index) => at(values, index))];
    for (let stage = 0; stage < this.stages; stage++) {
      columns.push(this.stage(kind, stage, at(columns, stage)));
    }
    return columns;
  }

  transform(kind: TransformKind, values: readonly bigint[]): bigint[] {
    return at(this.columns(kind, values), this.stages);
  }

  /** Takes P, and for a negacyclic transform the weights, out of an inverse's last column. */
  scale(kind: TransformKind, values: readonly bigint[]): bigint[] {
    return values.map((value, n) => {
      const weight = kind === "NCT_INVERSE" && n > 0 ? at(this.powers, 2 * this.points - n) : 1n;
      return (value * weight * this.inverseOfPoints) % this.size;
    });
  }

  multiplyAdd(a: readonly bigint[], b: readonly bigint[], c?: readonly bigint[]): bigint[] {
    return a.map((value, n) => mod(value * at(b, n) + (c ? at(c, n) : 0n), this.size));
  }

  private stage(kind: TransformKind, stage: number, input: readonly bigint[]): bigint[] {
    const { points, size } = this;
    const output = new Array<bigint>(points);
    for (let k = 0; k < points / 2; k++) {
      const twiddle = at(this.powers, twiddleExponent(kind, points, stage, k));
      const a = at(input, 2 * k);
      const product = (at(input, 2 * k + 1) * twiddle) % size;
      const sum = a + product;
      output[k] = sum < size ? sum : sum - size;
      output[k + points / 2] = a < product ? a + size - product : a - product;
    }
    return output;
  }
}
