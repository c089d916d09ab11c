import { at, range } from "../../../math/arrays.ts";
import { addWords, emptySum, type IterationVisitor, type Product } from "../reference.ts";
import type { Sizes } from "../words.ts";
import { fromWords, toWords } from "../words.ts";

/** Doubles Y and M in every iteration in place of halving S, on e + 1 words. Returns Z. */
export function multiplyByLeftShifts(
  product: Product,
  { n, w, e }: Sizes,
  visit: IterationVisitor,
): bigint {
  const doubled = range(w).map((bit) => ({
    y: toWords(product.y << BigInt(bit), w, e + 1),
    m: toWords(product.m << BigInt(bit), w, e + 1),
  }));
  const s = new Uint32Array(e + 1);
  const sum = emptySum(e + 1);

  for (const [i, x] of toWords(product.x, 1, n).entries()) {
    const liveBit = i % w;
    const { y, m } = at(doubled, liveBit);
    const q = ((at(s, 0) + x * at(y, 0)) >>> liveBit) & 1;
    addWords(sum, { s, x, y, q, m }, w);
    visit(i, q, sum);
    // After w iterations the lowest word is all zeros.
    const dropsWord = liveBit === w - 1;
    s[e] = 0;
    s.set(sum.words.subarray(dropsWord ? 1 : 0));
  }
  return fromWords(s, w) >> BigInt(n % w);
}
