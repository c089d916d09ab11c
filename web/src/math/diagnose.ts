// Names the usual mistake that turns a right product into a given wrong one.
import { bitLength, joinWords, splitWords } from "./bits.ts";
import { mention } from "./format-number.ts";
import { mod } from "./modular.ts";

export interface Answer {
  expected: bigint;
  /** Undefined for a plain product. */
  m: bigint | undefined;
  /** The design's factor. */
  r: bigint;
  /** The width of a result, and the word sizes in which it may have been stored. */
  bits: number;
  wordSizes: readonly number[];
}

export interface Diagnosis {
  kind: "correct" | "off-by-m" | "not-reduced" | "factor-r" | "lost-carry" | "reversed" | "unknown";
  text: string;
}

type Hypothesis = (actual: bigint, answer: Answer) => Diagnosis | undefined;

/** Modulo a smaller number, nearly every value is some power of two away from any other. */
const LEAST_TELLING_BITS = 32;

const unreduced: Hypothesis = (actual, { expected, m }) => {
  if (!m || (actual - expected) % m !== 0n) return undefined;
  if (actual < 0n) {
    const text = "A signed result: it is congruent to the right one, but below 0.";
    return { kind: "not-reduced", text };
  }
  const multiple = (actual - expected) / m;
  if (multiple === 1n)
    return { kind: "off-by-m", text: "Off by m: the final subtraction is missing." };
  if (multiple === -1n)
    return { kind: "off-by-m", text: "Off by m: it was subtracted once too often." };
  const text = `Congruent, but not reduced: it is off by ${mention(multiple)} times m.`;
  return { kind: "not-reduced", text };
};

const wrongFactor: Hypothesis = (actual, { expected, m, r }) => {
  if (!m) return undefined;
  if (mod(actual - expected * r, m) === 0n) {
    return {
      kind: "factor-r",
      text: "Off by the factor r: it is the right value times r, modulo m.",
    };
  }
  if (mod(actual * r - expected, m) !== 0n) return undefined;
  return {
    kind: "factor-r",
    text: "Off by the factor r: it is the right value divided by r, modulo m.",
  };
};

const reversedWords: Hypothesis = (actual, { expected, m, bits, wordSizes }) => {
  for (const size of wordSizes) {
    for (const width of [bits, bitLength(m ?? expected)]) {
      const count = Math.ceil(Math.max(width, bitLength(expected)) / size);
      if (joinWords(splitWords(expected, size, count).reverse(), size) !== actual) continue;
      return { kind: "reversed", text: `Its ${count} words of ${size} bits are in reverse order.` };
    }
  }
  return undefined;
};

const lostCarry: Hypothesis = (actual, { expected, m, bits }) => {
  const gap = expected - actual;
  const size = gap < 0n ? -gap : gap;
  if ((size & (size - 1n)) === 0n) {
    const [how, cause] =
      gap > 0n ? ["short", "a lost carry"] : ["over", "a lost borrow or a stray carry"];
    return {
      kind: "lost-carry",
      text: `It is ${how} by exactly 2^{${bitLength(size) - 1}}: ${cause}.`,
    };
  }
  if (!m || bitLength(m) < LEAST_TELLING_BITS) return undefined;
  // A carry lost on the way is halved by every later step, so it may be a negative power of two.
  const residue = mod(gap, m);
  let [power, scaled] = [1n, residue];
  for (let exponent = 0; exponent <= bits + 1; exponent++) {
    const found = power === residue ? exponent : scaled === 1n ? -exponent : undefined;
    if (found !== undefined) {
      return {
        kind: "lost-carry",
        text: `Modulo m it is short by exactly 2^{${found}}: a lost carry.`,
      };
    }
    [power, scaled] = [(2n * power) % m, (2n * scaled) % m];
  }
  return undefined;
};

/** The first hypothesis that reproduces `actual` exactly. Nothing is guessed. */
export function diagnose(actual: bigint, answer: Answer): Diagnosis {
  if (actual === answer.expected) return { kind: "correct", text: "It is the right result." };
  for (const hypothesis of [unreduced, wrongFactor, reversedWords, lostCarry]) {
    const diagnosis = hypothesis(actual, answer);
    if (diagnosis) return diagnosis;
  }
  return { kind: "unknown", text: "Unknown: none of the usual mistakes gives this value." };
}
