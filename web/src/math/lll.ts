// Lenstra–Lenstra–Lovász reduction in integers only (de Weger's form; Algorithm 2.6.7 in Cohen,
// "A Course in Computational Algebraic Number Theory"), so it is exact at any size.
import { at, range } from "./arrays.ts";
import { mod } from "./modular.ts";

export type Vector = readonly bigint[];

/** Lovász's δ = 99/100. */
const DELTA = { numerator: 99n, denominator: 100n };

function dot(u: Vector, v: Vector): bigint {
  return u.reduce((sum, value, index) => sum + value * at(v, index), 0n);
}

function roundedQuotient(numerator: bigint, denominator: bigint): bigint {
  const shifted = 2n * numerator + denominator;
  return (shifted - mod(shifted, 2n * denominator)) / (2n * denominator);
}

class Reduction {
  readonly basis: Vector[];
  /** `volumes[i]` is the Gram determinant of the first i vectors. */
  private readonly volumes = [1n];
  /** `scaled[k][j]` is the Gram–Schmidt coefficient μ(k, j) times `volumes[j + 1]`. */
  private readonly scaled: bigint[][] = [];

  constructor(basis: readonly Vector[]) {
    this.basis = [...basis];
  }

  run(): void {
    for (let k = 0; k < this.basis.length; ) {
      if (k === this.scaled.length) this.orthogonalize(k);
      if (k > 0) this.shorten(k, k - 1);
      if (k > 0 && this.isOutOfOrder(k)) {
        this.swapDown(k);
        k -= 1;
        continue;
      }
      for (let j = k - 2; j >= 0; j--) this.shorten(k, j);
      k += 1;
    }
  }

  private orthogonalize(k: number): void {
    const { basis, volumes, scaled } = this;
    const row: bigint[] = [];
    scaled.push(row);
    for (const j of range(k + 1)) {
      let value = dot(at(basis, k), at(basis, j));
      for (const i of range(j)) {
        value = (at(volumes, i + 1) * value - at(row, i) * at(at(scaled, j), i)) / at(volumes, i);
      }
      (j < k ? row : volumes).push(value);
    }
    if (at(volumes, k + 1) === 0n) throw new RangeError("The vectors are linearly dependent.");
  }

  /** Takes the nearest multiple of vector j from vector k. */
  private shorten(k: number, j: number): void {
    const { basis, volumes, scaled } = this;
    const row = at(scaled, k);
    const times = roundedQuotient(at(row, j), at(volumes, j + 1));
    if (times === 0n) return;
    basis[k] = at(basis, k).map((value, index) => value - times * at(at(basis, j), index));
    row[j] = at(row, j) - times * at(volumes, j + 1);
    for (const [i, value] of at(scaled, j).entries()) row[i] = at(row, i) - times * value;
  }

  /** `volumes[k]` as it would be after swapping k − 1 and k, times what it is now. */
  private swappedVolumeProduct(k: number): bigint {
    const { volumes, scaled } = this;
    return at(volumes, k - 1) * at(volumes, k + 1) + at(at(scaled, k), k - 1) ** 2n;
  }

  private isOutOfOrder(k: number): boolean {
    const limit = DELTA.numerator * at(this.volumes, k) ** 2n;
    return DELTA.denominator * this.swappedVolumeProduct(k) < limit;
  }

  private swapDown(k: number): void {
    const { basis, volumes, scaled } = this;
    const between = at(at(scaled, k), k - 1);
    const volume = this.swappedVolumeProduct(k) / at(volumes, k);
    [basis[k - 1], basis[k]] = [at(basis, k), at(basis, k - 1)];
    [scaled[k - 1], scaled[k]] = [at(scaled, k).slice(0, -1), [...at(scaled, k - 1), between]];
    for (const row of scaled.slice(k + 1)) {
      const upper = at(row, k);
      row[k] = (at(volumes, k + 1) * at(row, k - 1) - between * upper) / at(volumes, k);
      row[k - 1] = (volume * upper + between * at(row, k)) / at(volumes, k + 1);
    }
    volumes[k] = volume;
  }
}

/** A basis of the same lattice with short, nearly orthogonal vectors. */
export function reduceLattice(basis: readonly Vector[]): Vector[] {
  const reduction = new Reduction(basis);
  reduction.run();
  return reduction.basis;
}
