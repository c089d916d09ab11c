import { at, range } from "../../../math/arrays.ts";
import { splitWords } from "../../../math/bits.ts";
import {
  addWideWords,
  addWords,
  emptySum,
  type IterationVisitor,
  type Product,
} from "../reference.ts";
import type { Sizes } from "../words.ts";
import { fromWords, NARROW_BITS, toNarrowWords } from "../words.ts";

function multiplyWideWords(product: Product, { n, w, e }: Sizes, visit: IterationVisitor): bigint {
  let s = 0n;
  for (const [i, x] of splitWords(product.x, 1, n).entries()) {
    const liveBit = BigInt(i % w);
    const [y, m] = [product.y << liveBit, product.m << liveBit];
    const q = ((s + x * y) >> liveBit) & 1n;
    visit(i, Number(q), addWideWords({ s, x, y, q, m }, w, e + 1));
    s = (s + x * y + q * m) >> BigInt(i % w === w - 1 ? w : 0);
  }
  return s >> BigInt(n % w);
}

/** Doubles Y and M in every iteration in place of halving S, on e + 1 words. Returns Z. */
export function multiplyByLeftShifts(
  product: Product,
  { n, w, e }: Sizes,
  visit: IterationVisitor,
): bigint {
  if (w > NARROW_BITS) return multiplyWideWords(product, { n, w, e }, visit);
  const doubled = range(w).map((bit) => ({
    y: toNarrowWords(product.y << BigInt(bit), w, e + 1),
    m: toNarrowWords(product.m << BigInt(bit), w, e + 1),
  }));
  const s = new Uint32Array(e + 1);
  const sum = emptySum(e + 1);

  for (const [i, x] of toNarrowWords(product.x, 1, n).entries()) {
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
