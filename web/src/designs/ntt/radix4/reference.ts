// The paper's Cooley–Tukey transform (CTFNT, section 2.1) and its Algorithm 1, in BigInt.
import { at, range } from "../../../math/arrays.ts";
import { splitWords } from "../../../math/bits.ts";
import { mod, modInverse } from "../../../math/modular.ts";
import type { Field } from "../field.ts";
import { type Resolved, resolveCarries } from "../field.ts";
import { basesAt, passPlaces, placesOf, positionsOf, reverseDigits } from "./positions.ts";

/** The vector before a transform's first stage, and after each one. */
export type Columns = bigint[][];

export interface ProductWorking extends Resolved {
  x: Columns;
  y: Columns;
  products: bigint[];
  /** It ends in the coefficients. */
  inverse: Columns;
}

/** How a design transforms. `inverse` includes the division by the number of points. */
export interface Transforms {
  forward(input: bigint[]): Columns;
  inverse(input: bigint[]): Columns;
}

/**
 * The power of ω that multiplies a position between the passes at `place` and the place below.
 * A transform splits into columns (its upper places) and rows, and each of those splits again.
 * At a split, the twiddle is the column transform's frequency times the column's number.
 */
export function exponentBelow(points: number, place: number, position: number): number {
  let [low, high] = [0, placesOf(points)];
  while (high - low > 1) {
    const split = (low + high) >> 1;
    if (place === split) {
      const frequency = reverseDigits(position >> (2 * split), high - split);
      const column = (position >> (2 * low)) % 4 ** (split - low);
      return (frequency * column * points) / 4 ** (high - low);
    }
    if (place > split) low = split;
    else high = split;
  }
  return 0;
}

/** The power of ω after a pass. The inverse undoes the forward twiddles in the opposite order. */
export function exponentAfter(
  points: number,
  isInverse: boolean,
  place: number,
  position: number,
): number {
  return isInverse
    ? 0 - exponentBelow(points, place + 1, position)
    : exponentBelow(points, place, position);
}

interface PreparedPass {
  butterflies: number[][];
  /** The root of order 4. */
  turn: bigint;
  factors: bigint[];
}

function runPass(
  input: bigint[],
  { butterflies, turn, factors }: PreparedPass,
  p: bigint,
): bigint[] {
  const output = [...input];
  for (const positions of butterflies) {
    const [a = 0n, b = 0n, c = 0n, d = 0n] = positions.map((position) => input[position]);
    const turned = turn * (b - d);
    const sums = [a + c + (b + d), a - c + turned, a + c - (b + d), a - c - turned];
    for (const [lane, position] of positions.entries()) {
      output[position] = mod(at(sums, lane) * at(factors, position), p);
    }
  }
  return output;
}

export function dividing({ points, p }: Pick<Field, "points" | "p">): (value: bigint) => bigint {
  const scale = modInverse(BigInt(points), p);
  return (value) => (value * scale) % p;
}

/**
 * Natural order in and digit-reversed order out; the inverse takes it that way. It divides its
 * input by the number of points, or else the results of its last pass.
 */
export function cooleyTukey(
  { points, root, p }: Pick<Field, "points" | "root" | "p">,
  { dividesLast = false } = {},
): Transforms {
  const powers = [1n];
  while (powers.length < points) powers.push((at(powers, powers.length - 1) * root) % p);
  const power = (exponent: number): bigint => at(powers, (exponent + points) % points);
  const divide = dividing({ points, p });

  const transform = (isInverse: boolean): Transforms["forward"] => {
    const passes = passPlaces(points, isInverse).map((place) => {
      const divides = dividesLast && isInverse && place === placesOf(points) - 1;
      return {
        butterflies: basesAt(points, place).map((base) => positionsOf(base, place)),
        turn: power(isInverse ? -points / 4 : points / 4),
        factors: range(points).map((position) =>
          divides ? divide(1n) : power(exponentAfter(points, isInverse, place, position)),
        ),
      };
    });
    return (input) => {
      const columns = [isInverse && !dividesLast ? input.map(divide) : input];
      for (const pass of passes) columns.push(runPass(at(columns, columns.length - 1), pass, p));
      return columns;
    };
  };
  return { forward: transform(false), inverse: transform(true) };
}

export function lastOf<Item>(items: readonly Item[]): Item {
  return at(items, items.length - 1);
}

export function workOutProduct(
  x: bigint,
  y: bigint,
  { points, digitBits, p }: Field,
  transforms: Transforms,
): ProductWorking {
  const xColumns = transforms.forward(splitWords(x, digitBits, points));
  const yColumns = transforms.forward(splitWords(y, digitBits, points));
  const products = lastOf(xColumns).map(
    (value, position) => (value * at(lastOf(yColumns), position)) % p,
  );
  const inverse = transforms.inverse(products);
  const resolved = resolveCarries(lastOf(inverse), digitBits);
  return { x: xColumns, y: yColumns, products, inverse, ...resolved };
}
