// Operands that find bugs, at any width. Uniformly random ones almost never carry far, or land on m.
import { at } from "./arrays.ts";
import { allOnes, bitLength } from "./bits.ts";
import { gcd, mod, modInverse } from "./modular.ts";
import { smallFactor } from "./prime-field.ts";
import { type RandomBits, randomBelow, randomOdd, seededRandom } from "./random.ts";

export interface Factors {
  x: bigint;
  y: bigint;
  m?: bigint;
}

/** All that a multiplier promises to take. */
export interface CaseSpace {
  /** Of the widest modulus; without one, of x. */
  bits: number;
  /** For a plain product, and only for that. */
  yBits?: number;
  /** The result is x·y/r mod m. */
  r: bigint;
  /** The only moduli, if it does not take any. */
  moduli?: readonly bigint[];
  takesEven?: boolean;
  /** The modulus must have exactly `bits` bits. */
  isFullWidth?: boolean;
}

/** A modulus, with a proper divisor of it if one is known. */
interface Modulus {
  m: bigint;
  divisor?: bigint;
}

/** Setting a modulus up costs as much as many products. */
const CASES_PER_MODULUS = 8;

function below(count: number, random: RandomBits): number {
  return Number(random(32)) % count;
}

function pick<Item>(items: readonly Item[], random: RandomBits): Item {
  return at(items, below(items.length, random));
}

/** Long runs of ones and of zeros, through which carries travel. */
function runs(bits: number, random: RandomBits): bigint {
  let value = random(1) ? allOnes(bits) : 0n;
  for (let count = 1 + below(4, random); count > 0; count--)
    value ^= allOnes(below(bits + 1, random));
  return value;
}

function withDivisor(m: bigint): Modulus {
  const divisor = smallFactor(m);
  return { m, divisor: divisor === m ? undefined : divisor };
}

/** An odd product of two numbers, as close below 2^bits as the second allows. */
function composite(bits: number, random: RandomBits): Modulus {
  const divisor = randomOdd(2 + below(Math.max(1, (bits >> 1) - 1), random), random);
  const other = ((allOnes(bits) - random(bits >> 1)) / divisor - 1n) | 1n;
  return other > 1n ? { m: divisor * other, divisor } : withDivisor(allOnes(bits));
}

function randomModulus(space: CaseSpace, random: RandomBits): Modulus {
  if (space.moduli) return withDivisor(pick(space.moduli, random));
  const shorter = [0, 0, 0, 0, 1, 2, below(space.bits, random)];
  const bits = Math.max(2, space.bits - (space.isFullWidth ? 0 : pick(shorter, random)));
  const top = 1n << BigInt(bits - 1);
  const low = space.takesEven ? random(1) : 1n;
  switch (below(5, random)) {
    case 0:
      return composite(bits, random);
    case 1:
      return { m: runs(bits, random) | top | low };
    case 2:
      return { m: (allOnes(bits) ^ random(bits >> 1)) | low };
    default:
      return { m: random(bits) | top | low };
  }
}

function edgeValue(limit: bigint, random: RandomBits): bigint {
  const bits = bitLength(limit - 1n);
  const power = 1n << BigInt(below(bits + 1, random));
  const values = [
    random(2),
    -1n - random(2),
    limit >> 1n,
    power,
    power - 1n,
    -power,
    runs(bits, random),
  ];
  return mod(pick(values, random), limit);
}

/** With the y that makes the result `target`, where there is one. */
function aimedAt(target: bigint, x: bigint, m: bigint, r: bigint): Factors {
  return { x, y: gcd(x, m) === 1n ? mod(target * r * modInverse(x, m), m) : x, m };
}

/** x·y ≡ 0 although neither is 0, so that the last sum lands exactly on m. */
function zeroDivisors({ m, divisor }: Modulus, random: RandomBits): Factors[] {
  if (!divisor) return [];
  const other = m / divisor;
  const [x, y] = [
    divisor * (1n + randomBelow(other - 1n, random)),
    other * (1n + randomBelow(divisor - 1n, random)),
  ];
  return [
    { x, y, m },
    { x: m - other, y: m - divisor, m },
  ];
}

function anyOrEdge(limit: bigint, random: RandomBits): bigint {
  return below(3, random) === 0 ? edgeValue(limit, random) : randomBelow(limit, random);
}

function limitsOf({ bits, yBits = bits }: CaseSpace): [x: bigint, y: bigint] {
  return [1n << BigInt(bits), 1n << BigInt(yBits)];
}

/** Without end. */
export function* randomCases(space: CaseSpace, random: RandomBits): Generator<Factors> {
  const [xLimit, yLimit] = limitsOf(space);
  while (space.yBits !== undefined)
    yield { x: anyOrEdge(xLimit, random), y: anyOrEdge(yLimit, random) };
  for (;;) {
    const modulus = randomModulus(space, random);
    const { m } = modulus;
    for (let count = 0; count < CASES_PER_MODULUS; count++) {
      yield { x: anyOrEdge(m, random), y: anyOrEdge(m, random), m };
    }
    yield aimedAt(edgeValue(m, random), randomBelow(m, random), m, space.r);
    yield* zeroDivisors(modulus, random).slice(0, 1);
  }
}

function cornerModuli(space: CaseSpace, random: RandomBits): Modulus[] {
  if (space.moduli) return space.moduli.slice(0, 4).map(withDivisor);
  const { bits } = space;
  const least = (1n << BigInt(bits - 1)) + 1n;
  const full = [
    withDivisor(allOnes(bits)),
    composite(bits, random),
    { m: randomOdd(bits, random) },
    withDivisor(least),
  ];
  const even = space.takesEven ? [withDivisor(allOnes(bits) - 1n), withDivisor(least - 1n)] : [];
  const short = [allOnes(bits - 1), allOnes(bits >> 1) | 1n, 9n, 3n].filter(
    (m) => m < least && !space.isFullWidth,
  );
  const all = [...full, ...even, ...short.map(withDivisor)].filter(({ m }) => m > 2n);
  return [...new Map(all.map((modulus) => [modulus.m, modulus])).values()];
}

/** Some dozens, always the same. */
export function cornerCases(space: CaseSpace): Factors[] {
  const random = seededRandom(1n);
  if (space.yBits !== undefined) {
    const edges = (limit: bigint): bigint[] => [
      limit - 1n,
      0n,
      1n,
      limit >> 1n,
      limit / 3n,
      (limit >> 1n) - 1n,
    ];
    const [xs, ys] = limitsOf(space).map(edges) as [bigint[], bigint[]];
    return xs.flatMap((x) => ys.map((y) => ({ x, y })));
  }
  return cornerModuli(space, random).flatMap((modulus) => {
    const { m } = modulus;
    const [last, any, ones] = [m - 1n, randomBelow(m, random), allOnes(bitLength(m) - 1)];
    const pairs = [
      [last, last],
      [0n, last],
      [last, 0n],
      [1n, 1n],
      [1n, last],
      [last, 1n],
      [ones, ones],
      [ones, last],
      [any, space.r % m],
    ];
    return [
      ...pairs.map(([x = 0n, y = 0n]) => ({ x, y, m })),
      ...zeroDivisors(modulus, random),
      ...[1n, last].map((target) => aimedAt(target, any, m, space.r)),
    ];
  });
}

function* everyModulus({ bits, moduli, takesEven, isFullWidth }: CaseSpace): Generator<bigint> {
  if (moduli) return yield* moduli;
  const least = isFullWidth ? 1n << BigInt(bits - 1) : 2n;
  for (let m = allOnes(bits); m >= least; m -= takesEven ? 1n : 2n) yield m;
}

/** How many `allCases` gives, or Infinity if that is over `most`. */
export function caseCount(space: CaseSpace, most: number): number {
  const [xLimit, yLimit] = limitsOf(space);
  let count = space.yBits === undefined ? 0n : xLimit * yLimit;
  for (const m of space.yBits === undefined ? everyModulus(space) : []) {
    count += m * m;
    if (count > most) break;
  }
  return count > most ? Number.POSITIVE_INFINITY : Number(count);
}

export function* allCases(space: CaseSpace): Generator<Factors> {
  for (const m of space.yBits === undefined ? everyModulus(space) : [undefined]) {
    const [xLimit, yLimit] = m ? [m, m] : limitsOf(space);
    for (let x = 0n; x < xLimit; x++) {
      for (let y = 0n; y < yLimit; y++) yield { x, y, m };
    }
  }
}
