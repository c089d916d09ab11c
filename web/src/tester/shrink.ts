// Makes a failure as simple as it can be.
import { range } from "../math/arrays.ts";
import { bitLength } from "../math/bits.ts";
import { allCases, type CaseSpace, type Factors } from "../math/hard-cases.ts";

const TINY_BITS = 4;

/** Drops as many of the items as can go while `holds`, in ever smaller chunks. */
export function fewest<Item>(items: readonly Item[], holds: (kept: Item[]) => boolean): Item[] {
  let kept = [...items];
  for (let size = kept.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < kept.length; ) {
      const fewer = kept.toSpliced(start, size);
      if (holds(fewer)) kept = fewer;
      else start += size;
    }
  }
  return kept;
}

function onesOf(value: bigint): bigint[] {
  const powers = range(bitLength(value)).map((bit) => 1n << BigInt(bit));
  return powers.filter((power) => value & power).reverse();
}

function sumOf(values: readonly bigint[]): bigint {
  return values.reduce((sum, value) => sum + value, 0n);
}

/** Short numbers before long ones, and then those with few ones. */
export function complexityOf({ x, y, m = 0n }: Factors): number {
  const ones = `${x.toString(2)}${y.toString(2)}${m.toString(2)}`.replaceAll("0", "").length;
  return 4 * bitLength(m) + bitLength(x) + bitLength(y) + ones;
}

function isLegal(
  { x, y, m }: Factors,
  { bits, moduli, takesEven, isFullWidth }: CaseSpace,
): boolean {
  if (m === undefined) return true;
  if (m < 2n || x >= m || y >= m) return false;
  if (moduli) return moduli.includes(m);
  return (takesEven || m % 2n === 1n) && (!isFullWidth || bitLength(m) === bits);
}

function tinyCases(space: CaseSpace): Factors[] {
  const bits = Math.min(TINY_BITS, space.bits);
  const plain = [...allCases({ bits, yBits: Math.min(bits, space.yBits ?? bits), r: 1n })];
  const cases =
    space.yBits !== undefined || space.moduli
      ? plain.map((one) => ({ ...one, m: space.moduli?.[0] }))
      : [...allCases({ ...space, bits })];
  return cases.sort((a, b) => complexityOf(a) - complexityOf(b));
}

/** It asks `fails` about `budget` times at most. */
export function shrink(
  start: Factors,
  space: CaseSpace,
  budget: number,
  fails: (factors: Factors) => boolean,
): Factors {
  let left = budget;
  const stillFails = (factors: Factors): boolean =>
    isLegal(factors, space) && left-- > 0 && fails(factors);
  const simpler = tinyCases(space).filter((one) => complexityOf(one) < complexityOf(start));
  const tiny = simpler.slice(0, budget / 2).find(stillFails);
  if (tiny) return tiny;

  let best = start;
  for (let before = Number.POSITIVE_INFINITY; complexityOf(best) < before; ) {
    before = complexityOf(best);
    for (let shift = BigInt(space.bits >> 1); shift > 0n; ) {
      const { x, y, m } = best;
      const shorter = {
        x: x >> shift,
        y: y >> shift,
        m: m && (space.moduli ? m : (m >> shift) | 1n),
      };
      if (complexityOf(shorter) < complexityOf(best) && stillFails(shorter)) best = shorter;
      else shift >>= 1n;
    }
    for (const name of ["x", "y", "m"] as const) {
      const [present, value] = [best, best[name]];
      if (value === undefined) continue;
      const ones = fewest(onesOf(value), (kept) => stillFails({ ...present, [name]: sumOf(kept) }));
      best = { ...present, [name]: sumOf(ones) };
    }
  }
  return best;
}
