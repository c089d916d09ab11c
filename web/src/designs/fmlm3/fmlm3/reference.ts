// Algorithms 2 and 3 of the paper in BigInt, keeping every intermediate value.
import { at } from "../../../math/arrays.ts";
import { allOnes, joinWords, splitWords } from "../../../math/bits.ts";
import { rememberLast } from "../../../math/memo.ts";
import { mod, modInverse } from "../../../math/modular.ts";
import { Ring, type TransformKind } from "../ring.ts";
import { operandBits, type Sizes } from "../sizes.ts";

export interface Spectra {
  cyclic: bigint[];
  negacyclic: bigint[];
}

/** What depends on the modulus alone. */
export interface Constants {
  n: bigint;
  /** T(N′), where N′ = −1/N mod R. */
  nPrimeCyclic: bigint[];
  nNegacyclic: bigint[];
}

/** An inverse transform's coefficients, summed: digits + middle·2^(l/2) + high·2^l. */
export interface Recombined {
  coefficients: bigint[];
  digits: bigint[];
  middle: bigint;
  high: bigint;
}

/** Each list is in the order of the steps. */
export interface Working {
  x: Spectra;
  y: Spectra;
  /** Per transform: its bit-reversed input, then the output of each stage. */
  transforms: bigint[][][];
  recombined: Recombined[];
  products: bigint[][];
  /** The number after each addition, subtraction or halving. The last is the result. */
  passes: bigint[];
  t: Spectra;
}

export class Reference {
  private readonly sizes: Sizes;
  private readonly ring: Ring;
  private readonly bits: number;

  constructor(sizes: Sizes) {
    this.sizes = sizes;
    this.ring = new Ring(sizes);
    this.bits = operandBits(sizes);
  }

  readonly constants = rememberLast((n: bigint): Constants => {
    const r = allOnes(this.bits);
    return {
      n,
      nPrimeCyclic: this.ring.transform("CT", this.digitsOf(r - modInverse(n, r))),
      nNegacyclic: this.ring.transform("NCT", this.digitsOf(n)),
    };
  });

  workOut(x: bigint, y: bigint, n: bigint): Working {
    const { nPrimeCyclic, nNegacyclic } = this.constants(n);
    const working: Working = {
      x: this.spectraOf(x),
      y: this.spectraOf(y),
      transforms: [],
      recombined: [],
      products: [],
      passes: [],
      t: { cyclic: [], negacyclic: [] },
    };
    const multiply = (a: bigint[], b: bigint[], c?: bigint[]): bigint[] =>
      record(working.products, this.ring.multiplyAdd(a, b, c));
    const transform = (kind: TransformKind, values: bigint[]): bigint[] => {
      const columns = record(working.transforms, this.ring.columns(kind, values));
      return at(columns, columns.length - 1);
    };
    const invert = (kind: TransformKind, spectrum: bigint[]): Recombined =>
      record(working.recombined, this.recombine(kind, transform(kind, spectrum)));
    const pass = (value: bigint): bigint => record(working.passes, value);
    const power = 1n << BigInt(this.bits);
    const q = power + 1n;

    // Steps 1 to 7: m = x·y·N′ mod R. It may come out as R in place of 0, which is harmless.
    let z0Spectrum = multiply(working.x.cyclic, nPrimeCyclic);
    if (this.sizes.algorithm === 2) {
      const z0 = pass(this.fold(invert("CT_INVERSE", z0Spectrum), 1n));
      const redundant = this.digitsOf(z0 % power);
      redundant[0] = at(redundant, 0) + z0 / power;
      z0Spectrum = transform("CT", redundant);
    }
    const z1 = pass(this.fold(invert("CT_INVERSE", multiply(z0Spectrum, working.y.cyclic)), 1n));
    const m = pass((z1 % power) + z1 / power);

    // Steps 8 to 14: S = x·y + m·N mod Q′.
    const mSpectrum = transform("NCT", this.digitsOf(m));
    const z2Spectrum = multiply(working.x.negacyclic, working.y.negacyclic);
    const z4 = invert("NCT_INVERSE", multiply(mSpectrum, nNegacyclic, z2Spectrum));
    const sum = pass(mod(pass(this.fold(z4, -1n)), q));

    // Steps 15 to 17: t = (x·y + m·N)/R, which is −S/2 modulo Q′ because R = −2 there.
    const negated = mod(-sum, q);
    const s = pass(pass(negated % 2n === 0n ? negated : negated + q) / 2n);
    const parity = ((x & y) ^ (m & n)) & 1n;
    const unreduced = pass(s % 2n === parity ? s : s + q);
    const t = this.digitsOf(pass(unreduced < n ? unreduced : unreduced - n));
    working.t = { cyclic: transform("CT", t), negacyclic: transform("NCT", t) };
    return working;
  }

  private digitsOf(value: bigint): bigint[] {
    return splitWords(value, this.sizes.digitBits, this.sizes.points);
  }

  spectraOf(value: bigint): Spectra {
    const digits = this.digitsOf(value);
    return {
      cyclic: this.ring.transform("CT", digits),
      negacyclic: this.ring.transform("NCT", digits),
    };
  }

  /** The number that has this cyclic spectrum. */
  numberOf(cyclic: readonly bigint[]): bigint {
    return joinWords(
      this.ring.scale("CT_INVERSE", this.ring.transform("CT_INVERSE", cyclic)),
      this.sizes.digitBits,
    );
  }

  /** With one butterfly, the two halves of the coefficients are summed apart. */
  private recombine(kind: TransformKind, lastColumn: bigint[]): Recombined {
    const { points, digitBits, butterflies } = this.sizes;
    const boundStep = 2n * allOnes(digitBits) ** 2n;
    const coefficients = this.ring.scale(kind, lastColumn).map((value, n) => {
      const isNegative = kind === "NCT_INVERSE" && value > boundStep * BigInt(n + 1);
      return isNegative ? value - this.ring.size : value;
    });
    const digits: bigint[] = [];
    let [carry, middle] = [0n, 0n];
    for (const [n, coefficient] of coefficients.entries()) {
      if (butterflies === 1 && n === points / 2) [middle, carry] = [carry, 0n];
      digits.push(BigInt.asUintN(digitBits, carry + coefficient));
      carry = (carry + coefficient) >> BigInt(digitBits);
    }
    return { coefficients, digits, middle, high: carry };
  }

  /** `sign` is what 2^l is worth: 1 modulo R, and −1 modulo Q′. */
  private fold({ digits, middle, high }: Recombined, sign: bigint): bigint {
    const low = joinWords(digits, this.sizes.digitBits) + (middle << BigInt(this.bits / 2));
    return low + sign * high;
  }
}

function record<Value>(list: Value[], value: Value): Value {
  list.push(value);
  return value;
}
