// Algorithms 2 and 3 of the paper in BigInt, keeping every intermediate value.
import { at } from "../../../math/arrays.ts";
import { allOnes, joinWords, splitWords } from "../../../math/bits.ts";
import { rememberLast } from "../../../math/memo.ts";
import { mod, modInverse } from "../../../math/modular.ts";
import { Ring, type TransformKind } from "../ring.ts";
import {
  foldedSegments,
  foldsLow,
  operandBits,
  type Sizes,
  segmentBits,
  segmentDigits,
} from "../sizes.ts";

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
  /** Per transform: its bit-reversed input, then the output of each stage. */
  transforms: bigint[][][];
  recombined: Recombined[];
  products: bigint[][];
  /** The number after each pass through all segments. The last is the result. */
  streams: bigint[];
  /** Per shortcut: the segments that it changes, each with its spill on top. */
  shortcuts: bigint[][];
  t: Spectra;
}

/** The units' operations. Each notes its values in a `Working`. */
interface Steps {
  multiply(a: bigint[], b: bigint[], c?: bigint[]): bigint[];
  transform(kind: TransformKind, values: bigint[]): bigint[];
  invert(kind: TransformKind, spectrum: bigint[]): Recombined;
  pass(value: bigint): bigint;
  shortcut(segments: bigint[]): bigint[];
}

function emptyWorking(): Working {
  const t = { cyclic: [], negacyclic: [] };
  return { transforms: [], recombined: [], products: [], streams: [], shortcuts: [], t };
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

  /** What a product leaves for a later one with the same x. */
  z0Spectrum(x: bigint, n: bigint): bigint[] {
    return this.makeZ0(this.stepsInto(emptyWorking()), x, n);
  }

  workOut(x: bigint, y: bigint, n: bigint, reuses: boolean): Working {
    const working = emptyWorking();
    const steps = this.stepsInto(working);
    const { multiply, transform, invert, pass } = steps;
    const ySpectra = this.spectraOf(y);
    const power = 1n << BigInt(this.bits);
    const q = power + 1n;

    // Steps 1 to 7: m = x·y·N′ mod R. It may come out as R in place of 0, which is harmless.
    const z0Spectrum = reuses ? this.z0Spectrum(x, n) : this.makeZ0(steps, x, n);
    const z1 = pass(this.fold(invert("CT_INVERSE", multiply(z0Spectrum, ySpectra.cyclic)), 1n));
    const m = pass((z1 % power) + z1 / power);

    // Steps 8 to 14: S = x·y + m·N mod Q′.
    const mSpectrum = transform("NCT", this.digitsOf(m));
    const z2Spectrum = multiply(this.ring.transform("NCT", this.digitsOf(x)), ySpectra.negacyclic);
    const { nNegacyclic } = this.constants(n);
    const z4 = invert("NCT_INVERSE", multiply(mSpectrum, nNegacyclic, z2Spectrum));
    const difference = pass(this.fold(z4, -1n));
    const low = BigInt.asUintN(segmentBits(this.sizes), difference);
    steps.shortcut([low - (difference >> BigInt(this.bits))]);
    const sum = mod(difference, q);

    // Steps 15 to 17: t = (x·y + m·N)/R, which is −S/2 modulo Q′ because R = −2 there.
    const negated = mod(-sum, q);
    const s = pass(pass(negated % 2n === 0n ? negated : negated + q) / 2n);
    const parity = ((x & y) ^ (m & n)) & 1n;
    const unreduced = pass(s % 2n === parity ? s : s + q);
    const t = this.digitsOf(pass(unreduced < n ? unreduced : unreduced - n));
    working.t = { cyclic: transform("CT", t), negacyclic: transform("NCT", t) };
    return working;
  }

  private stepsInto(working: Working): Steps {
    const transform: Steps["transform"] = (kind, values) => {
      const columns = record(working.transforms, this.ring.columns(kind, values));
      return at(columns, columns.length - 1);
    };
    return {
      transform,
      multiply: (a, b, c) => record(working.products, this.ring.multiplyAdd(a, b, c)),
      invert: (kind, spectrum) =>
        record(working.recombined, this.recombine(kind, transform(kind, spectrum))),
      pass: (value) => record(working.streams, value),
      shortcut: (segments) => record(working.shortcuts, segments),
    };
  }

  /** Steps 1 to 4. Step 3 leaves its last carries to be added to a digit each. */
  private makeZ0(steps: Steps, x: bigint, n: bigint): bigint[] {
    const xCyclic = this.ring.transform("CT", this.digitsOf(x));
    const spectrum = steps.multiply(xCyclic, this.constants(n).nPrimeCyclic);
    if (this.sizes.algorithm === 3) return spectrum;
    const g = steps.invert("CT_INVERSE", spectrum);
    if (foldsLow(this.sizes)) return steps.transform("CT", this.foldLow(steps, g));
    const z0 = steps.pass(this.fold(g, 1n));
    const redundant = this.digitsOf(BigInt.asUintN(this.bits, z0));
    redundant[0] = at(redundant, 0) + (z0 >> BigInt(this.bits));
    return steps.transform("CT", redundant);
  }

  /** Section 5.3.1: the high part goes into one segment, and the middle part into another. */
  private foldLow(steps: Steps, { digits, middle, high }: Recombined): bigint[] {
    const { points, digitBits } = this.sizes;
    const [count, bits] = [segmentDigits(this.sizes), segmentBits(this.sizes)];
    const starts = foldedSegments(this.sizes).map((segment) => segment * count);
    const sums = steps.shortcut(
      starts.map((start) => {
        const segment = joinWords(digits.slice(start, start + count), digitBits);
        return segment + (start === 0 ? high : middle);
      }),
    );
    const redundant = [...digits];
    for (const [index, start] of starts.entries()) {
      const segment = BigInt.asUintN(bits, at(sums, index));
      redundant.splice(start, count, ...splitWords(segment, digitBits, count));
    }
    for (const [index, start] of starts.entries()) {
      const above = (start + count) % points;
      redundant[above] = at(redundant, above) + (at(sums, index) >> BigInt(bits));
    }
    return redundant;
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
