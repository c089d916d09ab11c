// The paper's two-stage transform in BigInt. Point radix·row + column is at (row, column).
import { at, range } from "../../../math/arrays.ts";
import { reverseBits } from "../../../math/bits.ts";
import { mod, modInverse } from "../../../math/modular.ts";

export interface TransformField {
  p: bigint;
  /** Of order radix². */
  root: bigint;
  radix: number;
}

/** One stage, by position in the square: the butterflies' outputs, and those times a factor. */
export interface StageWorking {
  outputs: bigint[];
  products: bigint[];
}

export type TransformWorking = [first: StageWorking, second: StageWorking];

/** The position of word `index` of a column or a row. */
export function positionOf(radix: number, byColumn: boolean, line: number, index: number): number {
  return byColumn ? radix * index + line : radix * line + index;
}

/** Which point of the spectrum the forward transform leaves at a position. */
export function spectrumIndex(radix: number, position: number): number {
  return Math.floor(position / radix) + radix * (position % radix);
}

export class SquareTransform {
  private readonly p: bigint;
  private readonly radix: number;
  private readonly powers: bigint[];
  private readonly inversePowers: bigint[];
  private readonly reversed: number[];
  private readonly scale: bigint;

  constructor({ p, root, radix }: TransformField) {
    const powers = [1n];
    while (powers.length < radix * radix) powers.push((at(powers, powers.length - 1) * root) % p);
    this.p = p;
    this.radix = radix;
    this.powers = powers;
    this.inversePowers = [1n, ...powers.slice(1).reverse()];
    this.reversed = range(radix).map((index) => reverseBits(index, Math.log2(radix)));
    this.scale = modInverse(BigInt(powers.length), p);
  }

  /** Columns, twiddles, rows. With another spectrum, the last products are the pointwise ones. */
  forward(values: readonly bigint[], other?: readonly bigint[]): TransformWorking {
    const first = this.stage(values, true, this.powers, this.twiddles(this.powers));
    const factor = (position: number): bigint => (other ? at(other, position) : 1n);
    return [first, this.stage(first.products, false, this.powers, factor)];
  }

  /** Rows, twiddles, columns, and the division by the number of points. */
  inverse(spectrum: readonly bigint[]): TransformWorking {
    const powers = this.inversePowers;
    const first = this.stage(spectrum, false, powers, this.twiddles(powers));
    return [first, this.stage(first.products, true, powers, () => this.scale)];
  }

  private twiddles(powers: bigint[]): (position: number) => bigint {
    const { radix } = this;
    return (position) => at(powers, Math.floor(position / radix) * (position % radix));
  }

  private stage(
    values: readonly bigint[],
    byColumn: boolean,
    powers: bigint[],
    factorAt: (position: number) => bigint,
  ): StageWorking {
    const { p, radix } = this;
    const outputs = [...values];
    for (let line = 0; line < radix; line++) {
      const words = this.reversed.map((j) => at(values, positionOf(radix, byColumn, line, j)));
      this.transformLine(words, powers);
      for (let index = 0; index < radix; index++) {
        outputs[positionOf(radix, byColumn, line, index)] = mod(at(words, index), p);
      }
    }
    return { outputs, products: outputs.map((word, position) => (word * factorAt(position)) % p) };
  }

  /**
   * In place, from bit-reversed order, and not fully reduced. It is radix 2 with true
   * multiplications, so it shares no trick with the RTL.
   */
  private transformLine(words: bigint[], powers: bigint[]): void {
    const { p, radix } = this;
    for (let span = 1; span < radix; span *= 2) {
      for (let offset = 0; offset < span; offset++) {
        const twiddle = at(powers, (offset * powers.length) / (2 * span));
        for (let a = offset; a < radix; a += 2 * span) {
          const product = offset === 0 ? at(words, a + span) : (twiddle * at(words, a + span)) % p;
          words[a + span] = at(words, a) - product;
          words[a] = at(words, a) + product;
        }
      }
    }
  }
}
