// The paper's Algorithm 1 in BigInt, with every intermediate vector.
import { joinWords, splitWords } from "../../../math/bits.ts";
import type { Sizes } from "./sizes.ts";
import { SquareTransform, type TransformWorking } from "./transform.ts";

/** What the host works out from M. The spectra are by position in the square. */
export interface Precomputed {
  m: bigint;
  /** −1/M mod R. */
  mPrime: bigint;
  /** R − M, the two's complement. */
  minusM: bigint;
  mSpectrum: bigint[];
  mPrimeSpectrum: bigint[];
}

export interface MontgomeryWorking {
  xDigits: bigint[];
  yDigits: bigint[];
  /** X's, then a forward and an inverse one for each product. */
  transforms: TransformWorking[];
  /** T, U and W. */
  products: bigint[];
  /** C = T + W. */
  sum: bigint;
  /** c − M modulo R. */
  difference: bigint;
  result: bigint;
}

/** −1/m modulo 2^bits by Newton's iteration, which doubles the number of right bits. */
function negatedInverse(m: bigint, bits: number): bigint {
  let inverse = 1n;
  for (let known = 1; known < bits; known *= 2) {
    inverse = BigInt.asUintN(2 * known, inverse * (2n - m * inverse));
  }
  return BigInt.asUintN(bits, -inverse);
}

export class Reference {
  private readonly sizes: Sizes;
  private readonly transform: SquareTransform;

  constructor(sizes: Sizes) {
    this.sizes = sizes;
    this.transform = new SquareTransform(sizes);
  }

  precompute(m: bigint): Precomputed {
    const { n } = this.sizes;
    const mPrime = negatedInverse(m, n);
    const spectrumOf = (value: bigint): bigint[] =>
      this.transform.forward(this.digitsOf(value))[1].products;
    return {
      m,
      mPrime,
      minusM: BigInt.asUintN(n, -m),
      mSpectrum: spectrumOf(m),
      mPrimeSpectrum: spectrumOf(mPrime),
    };
  }

  workOut(x: bigint, y: bigint, { m, mSpectrum, mPrimeSpectrum }: Precomputed): MontgomeryWorking {
    const { n, digitBits } = this.sizes;
    const xDigits = this.digitsOf(x);
    const yDigits = this.digitsOf(y);
    const xTransform = this.transform.forward(xDigits);
    const transforms = [xTransform];
    const multiply = (digits: bigint[], spectrum: bigint[]): bigint => {
      const forward = this.transform.forward(digits, spectrum);
      const inverse = this.transform.inverse(forward[1].products);
      transforms.push(forward, inverse);
      return joinWords(inverse[1].products, digitBits);
    };

    const t = multiply(yDigits, xTransform[1].products);
    const u = multiply(this.digitsOf(BigInt.asUintN(n, t)), mPrimeSpectrum);
    const w = multiply(this.digitsOf(BigInt.asUintN(n, u)), mSpectrum);
    const sum = t + w;
    const c = sum >> BigInt(n);
    const difference = BigInt.asUintN(n, c - m);
    const result = c >= m ? difference : c;
    return { xDigits, yDigits, transforms, products: [t, u, w], sum, difference, result };
  }

  /** The upper half of the points is zero, which gives the product room. */
  private digitsOf(value: bigint): bigint[] {
    return splitWords(value, this.sizes.digitBits, this.sizes.points);
  }
}
