// What a design needs to take polynomials in the place of numbers. Only such a design loads this.
import { range } from "../math/arrays.ts";
import type { Diagnosis } from "../math/diagnosis/diagnose.ts";
import { diagnosePolynomial } from "../math/diagnosis/polynomial.ts";
import type { Radix } from "../math/format-number.ts";
import { type Parsed, parseList, parsePolynomial, refuseList } from "../math/parse-coefficients.ts";
import {
  COEFFICIENT_BITS,
  formatList,
  pack,
  polynomialProduct,
  type TransformRing,
  unpack,
  unpackShort,
} from "../math/polynomial.ts";
import { type RandomBits, randomBelow } from "../math/random.ts";
import type { Operands, Preset } from "./design.ts";

/** Operands and results are still single numbers, which hold a coefficient in each word. */
export class Polynomials {
  readonly ring: TransformRing;

  constructor(ring: TransformRing) {
    this.ring = ring;
  }

  /** Of the number that holds one. */
  get packedBits(): number {
    return this.ring.n * COEFFICIENT_BITS;
  }

  read(text: string): Parsed<bigint> {
    return parsePolynomial(text, this.ring);
  }

  /** Without the zeros at its top. */
  write(value: bigint, radix?: Radix): string {
    return formatList(unpackShort(value), radix);
  }

  /** All n of them. */
  coefficients(value: bigint): bigint[] {
    return unpack(value, this.ring.n);
  }

  refuse(value: bigint): string | undefined {
    return refuseList(unpackShort(value), this.ring);
  }

  product({ x, y }: Operands): bigint {
    return pack(polynomialProduct(this.coefficients(x), this.coefficients(y), this.ring));
  }

  random(bits: RandomBits): bigint {
    return pack(range(this.ring.n).map(() => randomBelow(this.ring.q, bits)));
  }

  get worstCases(): Preset[] {
    const { n, q } = this.ring;
    const largest = pack(range(n).map(() => q - 1n));
    const alternating = pack(range(n).map((degree) => (degree % 2 ? q - 1n : 1n)));
    return [
      { label: "Every coefficient q − 1", operands: { x: largest, y: largest } },
      { label: "1 and −1 in turn", operands: { x: alternating, y: largest } },
      { label: "x = 1", operands: { x: 1n, y: largest } },
      { label: "x = 0", operands: { x: 0n, y: largest } },
    ];
  }

  diagnose({ x, y }: Operands, actual: readonly bigint[]): Diagnosis {
    return diagnosePolynomial(this.coefficients(x), this.coefficients(y), actual, this.ring);
  }

  /** For a result of the user's own, which may be signed or unreduced. */
  diagnoseText(operands: Operands, text: string): Parsed<Diagnosis> {
    const list = parseList(text);
    return list.error === undefined ? { value: this.diagnose(operands, list.value) } : list;
  }
}
