import { diagnose } from "../math/diagnose.ts";
import type { Question } from "./exercise.ts";

function residueHint({ answer, residue }: Question, value: string): string | undefined {
  if (!residue || !/^-?\d+$/.test(value)) return undefined;
  const { modulus: m, name, factor: r = 1n } = residue;
  const { kind } = diagnose(BigInt(value), {
    expected: BigInt(answer),
    m,
    r,
    bits: 0,
    wordSizes: [],
  });
  if (kind === "off-by-m" || kind === "not-reduced") {
    return `Congruent, but not reduced: the answer lies between 0 and ${name} − 1.`;
  }
  // The other diagnoses match by chance too often when the modulus is small.
  if (kind !== "factor-r") return undefined;
  return `Off by a factor R modulo ${name}. Every product of this hardware divides by R once: count them again.`;
}

/** The most specific hint for a wrong answer, or nothing for the right one. */
export function missOfPrediction(question: Question, value: string): string | undefined {
  if (value === String(question.answer)) return undefined;
  const slip = question.slips.find(([answer]) => String(answer) === value);
  return slip?.[1] ?? residueHint(question, value) ?? question.hint;
}
