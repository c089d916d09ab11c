/** Of a number that is not negative; 0 has none. */
export function bitLength(value: bigint): number {
  if (value === 0n) return 0;
  const hex = value.toString(16);
  return 4 * (hex.length - 1) + 32 - Math.clz32(Number.parseInt(hex.charAt(0), 16));
}

export function allOnes(bits: number): bigint {
  return (1n << BigInt(bits)) - 1n;
}

/** A shift copies the whole number, so longer ones are split and joined by halves. */
const MOST_SHIFTED_WORDS = 8;

function appendWords(words: bigint[], value: bigint, width: number, count: number): void {
  if (count > MOST_SHIFTED_WORDS) {
    const lower = count >> 1;
    appendWords(words, BigInt.asUintN(width * lower, value), width, lower);
    appendWords(words, value >> BigInt(width * lower), width, count - lower);
    return;
  }
  const shift = BigInt(width);
  for (let index = 0, rest = value; index < count; index++, rest >>= shift) {
    words.push(BigInt.asUintN(width, rest));
  }
}

/** The digits of `value` in base 2^width, lowest first. It must fit. */
export function splitWords(value: bigint, width: number, count: number): bigint[] {
  if (value < 0n || value >> BigInt(width * count) !== 0n) {
    throw new RangeError(`The value does not fit ${count} words of ${width} bits.`);
  }
  const words: bigint[] = [];
  appendWords(words, value, width, count);
  return words;
}

/** The sum of word i times 2^(width·i). The words may overlap. */
export function joinWords(words: readonly bigint[], width: number): bigint {
  if (words.length > MOST_SHIFTED_WORDS) {
    const lower = words.length >> 1;
    const upper = joinWords(words.slice(lower), width);
    return (upper << BigInt(width * lower)) + joinWords(words.slice(0, lower), width);
  }
  const shift = BigInt(width);
  return words.reduceRight((sum, word) => (sum << shift) + word, 0n);
}

export function reverseBits(value: number, width: number): number {
  let reversed = 0;
  for (let bit = 0; bit < width; bit++) reversed = (reversed << 1) | ((value >> bit) & 1);
  return reversed;
}
