import { bitLength } from "./bits.ts";

/** Gives a random number of at most `bits` bits. */
export type RandomBits = (bits: number) => bigint;

/** The same seed always gives the same numbers (a 64-bit linear congruential generator). */
export function seededRandom(seed: bigint): RandomBits {
  let state = seed;
  return (bits) => {
    let value = 0n;
    for (let filled = 0; filled < bits; filled += 32) {
      state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
      value = (value << 32n) | (BigInt.asUintN(32, state >> 32n) ^ (state >> 50n));
    }
    return BigInt.asUintN(bits, value);
  };
}

export function randomBelow(limit: bigint, random: RandomBits): bigint {
  // The spare bits make the bias of the remainder negligible.
  return random(bitLength(limit) + 64) % limit;
}

/** An odd number of exactly `bits` bits. */
export function randomOdd(bits: number, random: RandomBits): bigint {
  return random(bits) | (1n << BigInt(bits - 1)) | 1n;
}
