// Telling primes, and taking roots modulo one.
import { at, range } from "./arrays.ts";
import { mod, modPow } from "./modular.ts";
import { solinasPrime } from "./ntt.ts";
import { randomBelow, seededRandom } from "./random.ts";

/** As Miller–Rabin bases, these decide every number below 3.3·10^24. */
const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
const DRAWN_BASES = 12;

/** value = odd·2^twos. */
function splitTwos(value: bigint): { odd: bigint; twos: number } {
  let [odd, twos] = [value, 0];
  while (odd % 2n === 0n) [odd, twos] = [odd / 2n, twos + 1];
  return { odd, twos };
}

function passesMillerRabin(candidate: bigint, base: bigint): boolean {
  const { odd, twos } = splitTwos(candidate - 1n);
  let power = modPow(base, odd, candidate);
  if (power === 1n) return true;
  for (let squarings = 0; squarings < twos; squarings++) {
    if (power === candidate - 1n) return true;
    power = (power * power) % candidate;
  }
  return false;
}

/** A prime up to 41 that divides the value and is less than it. */
export function smallFactor(value: bigint): bigint | undefined {
  return SMALL_PRIMES.find((prime) => prime < value && value % prime === 0n);
}

/** Composites can be built to pass fixed bases, so more are drawn, with the candidate as seed. */
export function isProbablePrime(candidate: bigint): boolean {
  if (SMALL_PRIMES.includes(candidate)) return true;
  if (candidate < 2n || smallFactor(candidate) !== undefined) return false;
  const random = seededRandom(candidate);
  const drawn = range(DRAWN_BASES).map(() => 2n + randomBelow(candidate - 3n, random));
  return [...SMALL_PRIMES, ...drawn].every((base) => passesMillerRabin(candidate, base));
}

function isSquare(value: bigint, p: bigint): boolean {
  return modPow(value, (p - 1n) / 2n, p) === 1n;
}

/** Both square roots of a value that is not 0 modulo the odd prime p, or none (Tonelli–Shanks). */
function squareRoots(value: bigint, p: bigint): bigint[] {
  if (!isSquare(value, p)) return [];
  const { odd, twos } = splitTwos(p - 1n);
  let nonSquare = 2n;
  while (twos > 1 && isSquare(nonSquare, p)) nonSquare += 1n;

  // root² = value·error, and each round halves the bound on the error's order.
  let root = modPow(value, (odd + 1n) / 2n, p);
  let error = modPow(value, odd, p);
  let correction = modPow(nonSquare, odd, p);
  for (let order = twos - 1; order > 0; order--) {
    const squared = (correction * correction) % p;
    if (modPow(error, 1n << BigInt(order - 1), p) !== 1n) {
      root = (root * correction) % p;
      error = (error * squared) % p;
    }
    correction = squared;
  }
  return [root, p - root];
}

/** Every x with x^degree ≡ value modulo the odd prime p, ascending. The degree is a power of two. */
export function rootsModPrime(value: bigint, degree: number, p: bigint): bigint[] {
  if (!Number.isInteger(Math.log2(degree))) throw new RangeError(`${degree} is no power of two.`);
  if (value % p === 0n) return [0n];
  let roots = [mod(value, p)];
  for (let reached = 1; reached < degree; reached *= 2) {
    roots = roots.flatMap((root) => squareRoots(root, p));
  }
  return roots.sort((a, b) => (a < b ? -1 : 1));
}

/** A root of unity modulo `solinasPrime(k)`, with as many powers of 2 among its powers as can be. */
export function solinasRoot(k: number, order: number): bigint {
  // 2 has order 6k, so the roots of orders up to 2k are shifts.
  const shifts = Math.min(order, 2 * k);
  return at(rootsModPrime(1n << BigInt((6 * k) / shifts), order / shifts, solinasPrime(k)), 0);
}
