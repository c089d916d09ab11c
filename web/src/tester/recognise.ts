// Tells from a few products which function a design computes, even if it gets some of them wrong.
import { range } from "../math/arrays.ts";
import { bitLength } from "../math/bits.ts";
import { hasSureCause } from "../math/diagnosis/diagnose.ts";
import type { Factors } from "../math/hard-cases.ts";
import { gcd, mod, montgomeryProduct } from "../math/modular.ts";
import { type RandomBits, randomBelow, randomOdd, seededRandom } from "../math/random.ts";
import type { Operation } from "./settings.ts";

export interface Computes {
  op: Operation;
  /** Of the widest modulus; for a plain product, of x. */
  bits: number;
  rbits?: number;
  /** If it is fixed or built in. */
  m?: bigint;
}

export interface Recognition extends Computes {
  /** The share of the probes that bear it out. */
  share: number;
}

/** The result of one product; undefined if there is none. */
export type Probe = (factors: Factors) => bigint | undefined;

export type Sample = Factors & { actual: bigint };

export interface Shape {
  /** The operands' bits, and for a plain product those of y. */
  bits: number;
  yBits: number;
  resultBits: number;
}

const PROBES = 12;
const LEAST_SHARE = 1 / 3;
const GCD_ROUNDS = 40;
const GCD_SAMPLES = 5;

export function factorOf({ rbits = 0 }: Computes): bigint {
  return 1n << BigInt(rbits);
}

export function expectedOf({ x, y, m }: Factors, r: bigint): bigint {
  if (m === undefined) return x * y;
  return r === 1n ? (x * y) % m : montgomeryProduct(x, y, r, m);
}

/** Undefined as soon as two have given nothing, since each of those takes the whole cycle limit. */
function sample(probe: Probe, cases: readonly Factors[]): Sample[] | undefined {
  const samples: Sample[] = [];
  for (const [index, factors] of cases.entries()) {
    const actual = probe(factors);
    if (actual !== undefined) samples.push({ ...factors, actual });
    if (index + 1 - samples.length >= 2 && samples.length < 2) return undefined;
  }
  return samples;
}

/** Every third has short operands, which a design that cuts them off still gets right. */
function casesWith(moduli: readonly bigint[], random: RandomBits): Factors[] {
  return range(PROBES).map((index) => {
    const m = moduli[index % moduli.length] as bigint;
    const limit = index % 3 === 2 && m > 64n ? 1n << BigInt(Math.ceil(0.6 * bitLength(m))) : m;
    const draw = (): bigint => 1n + randomBelow(limit - 1n, random);
    return { x: draw(), y: draw(), m };
  });
}

/** The k for which most results are x·y/2^k: of equals 0, or else the nearest from `bits` up. */
function vote(
  samples: readonly Sample[],
  { bits, resultBits }: Shape,
): { rbits: number; votes: number } {
  const votes = range(2 * bits + 65).map(() => 0);
  for (const { x, y, m = 1n, actual } of samples) {
    const readings = [actual, BigInt.asIntN(resultBits, actual)].map((value) => mod(value, m));
    const product = (x * y) % m;
    for (let k = 0; k < (m % 2n === 1n ? votes.length : 1); k++) {
      if (readings.includes(product)) votes[k] = (votes[k] ?? 0) + 1;
      for (const index of readings.keys()) readings[index] = (2n * (readings[index] as bigint)) % m;
    }
  }
  const most = Math.max(...votes);
  const liked = [0, ...range(votes.length).slice(bits), ...range(bits).reverse()];
  return { rbits: liked.find((k) => votes[k] === most) ?? 0, votes: most };
}

function modular(rbits: number, bits: number, share: number, m?: bigint): Recognition {
  return rbits === 0 ? { op: "modmul", bits, m, share } : { op: "montmul", bits, rbits, m, share };
}

export function isExplained(
  samples: readonly Sample[],
  r: bigint,
  { bits, resultBits }: Shape,
): boolean {
  const observations = samples.map((one) => ({ ...one, r, expected: expectedOf(one, r) }));
  return hasSureCause(observations, { operands: bits, result: resultBits });
}

/** `isThorough` also takes a function of which no result is right, if a known mistake explains them. */
export function recogniseModular(
  probe: Probe,
  moduli: readonly bigint[],
  shape: Shape,
  isThorough: boolean,
): Recognition | undefined {
  const samples = sample(probe, casesWith(moduli, seededRandom(1n)));
  if (!samples) return undefined;
  const { rbits, votes } = vote(samples, shape);
  const fixed = moduli.length === 1 ? moduli[0] : undefined;
  if (votes >= LEAST_SHARE * PROBES) return modular(rbits, shape.bits, votes / PROBES, fixed);
  const areOdd = moduli.every((m) => m % 2n === 1n);
  const usual = isThorough ? (areOdd ? [0, shape.bits] : [0]) : [];
  const explained = usual.find((k) => isExplained(samples, 1n << BigInt(k), shape));
  return explained === undefined ? undefined : modular(explained, shape.bits, 0, fixed);
}

/** With room to spare in some, so that an accumulator that is too narrow still gets those right. */
export function probeModuli(bits: number, isFullWidth: boolean): bigint[] {
  const random = seededRandom(2n);
  const widths = [3, 0, 2, 3, 2, 0, 3].map((spare) =>
    isFullWidth || bits < 8 ? bits : bits - spare,
  );
  return widths.map((width) => randomOdd(width, random));
}

/** Two results z = c·x·y mod m give z₁·x₂·y₂ − z₂·x₁·y₁, a multiple of m whatever c is. */
export function commonModuli(
  samples: readonly Sample[],
  random: RandomBits,
  rounds = GCD_ROUNDS,
): bigint[] {
  const found = range(rounds).map(() => {
    const [first, ...others] = range(GCD_SAMPLES).map(
      () => samples[Number(random(16)) % samples.length] as Sample,
    ) as [Sample, ...Sample[]];
    const multiples = others.map(
      ({ x, y, actual }) => first.actual * x * y - actual * first.x * first.y,
    );
    return multiples.reduce((divisor, value) => gcd(divisor, value < 0n ? -value : value), 0n);
  });
  return [...new Set(found)];
}

/** For a design without a port for m. `constants` are the numbers in its source. */
export function recogniseUnaided(
  probe: Probe,
  shape: Shape,
  constants: readonly bigint[] | undefined,
): Recognition | undefined {
  const { bits, yBits, resultBits } = shape;
  const random = seededRandom(3n);
  const draw = (width: number, share: number): bigint =>
    randomOdd(Math.max(1, Math.ceil((width - 1) * share)), random);
  const cases = [1, 1, 1, 0.6].flatMap((share) =>
    range(4).map(() => ({ x: draw(bits, share), y: draw(yBits, share) })),
  );
  const samples = sample(probe, cases);
  if (!samples) return undefined;
  const isPlain = ({ x, y, actual }: Sample): boolean =>
    BigInt.asUintN(resultBits, x * y - actual) === 0n;
  const plain: Recognition = {
    op: "mul",
    bits,
    share: samples.filter(isPlain).length / cases.length,
  };
  if (plain.share === 1) return plain;

  // A result is below m, and so a fair operand however much wider the ports are.
  const results = samples
    .map(({ actual }) => actual)
    .filter((value) => value > 0n && bitLength(value) <= Math.min(bits, yBits));
  const again =
    sample(
      probe,
      results.map((x, index) => ({ x, y: results.at(index - 1) as bigint })),
    ) ?? [];
  const widest = Math.max(0, ...results.map(bitLength));
  const couldBe = (m: bigint): boolean =>
    m > 2n &&
    (m & (m - 1n)) !== 0n &&
    bitLength(m) <= Math.min(bits, yBits) &&
    bitLength(m) >= Math.min(widest - 2, bits - 4);
  const candidates = [samples, again].flatMap((some) =>
    some.length > 0 ? commonModuli(some, random) : [],
  );
  const tryModuli = (moduli: readonly bigint[], isThorough: boolean): Recognition[] =>
    [...new Set(moduli)]
      .filter(couldBe)
      .sort((a, b) => (a < b ? 1 : -1))
      .slice(0, 8)
      .flatMap((m) => {
        const withoutPort: Probe = ({ x, y }) => probe({ x, y, m });
        return (
          recogniseModular(withoutPort, [m], { ...shape, bits: bitLength(m) }, isThorough) ?? []
        );
      });
  const [best] = tryModuli(candidates, false).sort((a, b) => b.share - a.share);
  // Short operands need no reducing, and so bear out any modulus.
  if (best && (best.op === "montmul" || best.share > 1 / 2)) return best;

  const hasRoom = resultBits + 1 >= bits + yBits;
  if (hasRoom && plain.share > 0) return plain;
  if (!constants) return undefined;
  if (hasRoom) return isExplained(samples, 1n, shape) ? plain : undefined;
  return tryModuli(
    constants.filter((value) => value % 2n === 1n),
    true,
  )[0];
}
