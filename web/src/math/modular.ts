import { rememberLast } from "./memo.ts";

/** The remainder in [0, m), also of a negative number. */
export function mod(value: bigint, m: bigint): bigint {
  const remainder = value % m;
  return remainder < 0n ? remainder + m : remainder;
}

export function modPow(base: bigint, exponent: bigint, m: bigint): bigint {
  if (exponent < 0n) return modPow(modInverse(base, m), -exponent, m);
  let result = 1n % m;
  for (const bit of exponent.toString(2)) {
    result = (result * result) % m;
    if (bit === "1") result = mod(result * base, m);
  }
  return result;
}

/** Of two numbers that are not negative. */
export function gcd(a: bigint, b: bigint): bigint {
  let [larger, smaller] = [a, b];
  while (smaller !== 0n) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

export function modInverse(value: bigint, m: bigint): bigint {
  let [remainder, nextRemainder] = [m, mod(value, m)];
  let [factor, nextFactor] = [0n, 1n];
  while (nextRemainder !== 0n) {
    const quotient = remainder / nextRemainder;
    [remainder, nextRemainder] = [nextRemainder, remainder - quotient * nextRemainder];
    [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
  }
  if (remainder !== 1n) throw new RangeError(`No inverse: the common factor is ${remainder}.`);
  return mod(factor, m);
}

const inverseOfFactor = rememberLast(modInverse);

/** The one-line formula of every modular design: x·y·r⁻¹ mod m. */
export function montgomeryProduct(x: bigint, y: bigint, r: bigint, m: bigint): bigint {
  return mod(x * y * inverseOfFactor(r, m), m);
}
