// The transforms of FIPS 203 and 204, layer by layer. `math/polynomial.ts` has the schoolbook
// product that they are checked against.
import { at, range } from "../../../math/arrays.ts";
import { reverseBits } from "../../../math/bits.ts";
import { mod, modPow } from "../../../math/modular.ts";
import type { TransformRing } from "../../../math/polynomial.ts";

type Vector = readonly bigint[];

export interface Butterfly {
  upper: number;
  lower: number;
  /** Its twiddle is the root to this power. */
  exponent: number;
}

/** Whether the transform stops one layer early, at pairs of coefficients. */
export function hasPairs({ n, layers }: TransformRing): boolean {
  return 2 ** layers < n;
}

/** The butterflies of each layer, in the standards' order. */
export function scheduleOf({ n, layers }: TransformRing, isInverse: boolean): Butterfly[][] {
  const distances = range(layers).map((layer) => n >> (layer + 1));
  let entry = isInverse ? 2 ** layers : 0;
  return (isInverse ? distances.toReversed() : distances).map((distance) =>
    range(n / (2 * distance)).flatMap((group) => {
      entry += isInverse ? -1 : 1;
      const exponent = reverseBits(entry, layers);
      return range(distance).map((offset) => {
        const upper = 2 * distance * group + offset;
        return { upper, lower: upper + distance, exponent };
      });
    }),
  );
}

function powersOf({ q, root, layers }: TransformRing): bigint[] {
  return range(2 ** (layers + 1)).map((exponent) => modPow(root, BigInt(exponent), q));
}

/** The vector after each layer. The inverse halves in every layer. */
export function transformLayers(input: Vector, ring: TransformRing, isInverse: boolean): Vector[] {
  const { q } = ring;
  const [powers, half] = [powersOf(ring), (q + 1n) / 2n];
  const values = [...input];
  return scheduleOf(ring, isInverse).map((butterflies) => {
    for (const { upper, lower, exponent } of butterflies) {
      const [a, b, w] = [at(values, upper), at(values, lower), at(powers, exponent)];
      values[upper] = mod(isInverse ? (a + b) * half : a + w * b, q);
      values[lower] = mod(isInverse ? w * (b - a) * half : a - w * b, q);
    }
    return [...values];
  });
}

/** For each two neighbouring positions, the terms that the hardware forms in turn. */
export function productTerms(x: Vector, y: Vector, ring: TransformRing): bigint[][] {
  const { n, q, layers } = ring;
  const powers = powersOf(ring);
  return range(n / 2).map((pair) => {
    const [x0 = 0n, x1 = 0n] = x.slice(2 * pair, 2 * pair + 2);
    const [y0 = 0n, y1 = 0n] = y.slice(2 * pair, 2 * pair + 2);
    if (!hasPairs(ring)) return [(x0 * y0) % q, (x1 * y1) % q];
    const wrapped = x1 * y1 * at(powers, 2 * reverseBits(pair, layers) + 1);
    return [x1 * y1, wrapped, wrapped + x0 * y0, x0 * y1, x0 * y1 + x1 * y0].map(
      (term) => term % q,
    );
  });
}

/** Which of those terms are the two values of the product. */
export function finalTerms(ring: TransformRing): [number, number] {
  return hasPairs(ring) ? [2, 4] : [0, 1];
}
