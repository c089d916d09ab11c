/** Of a number that is not negative; 0 has none. */
export function bitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}

export function allOnes(bits: number): bigint {
  return (1n << BigInt(bits)) - 1n;
}

/** The digits of `value` in base 2^width, lowest first. It must fit. */
export function splitWords(value: bigint, width: number, count: number): bigint[] {
  if (value < 0n || value >> BigInt(width * count) !== 0n) {
    throw new RangeError(`The value does not fit ${count} words of ${width} bits.`);
  }
  return Array.from({ length: count }, (_, index) =>
    BigInt.asUintN(width, value >> BigInt(width * index)),
  );
}

/** The sum of word i times 2^(width·i). The words may overlap. */
export function joinWords(words: readonly bigint[], width: number): bigint {
  return words.reduceRight((sum, word) => (sum << BigInt(width)) + word, 0n);
}

export function reverseBits(value: number, width: number): number {
  let reversed = 0;
  for (let bit = 0; bit < width; bit++) reversed = (reversed << 1) | ((value >> bit) & 1);
  return reversed;
}
