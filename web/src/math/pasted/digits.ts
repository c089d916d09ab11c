// Digits whose base is known.
import { quoted } from "../format-number.ts";
import { type Reading, Refusal, subject } from "./reading.ts";

/** Of every value that is worked out on the way. The longest hex number has about as many. */
export const MOST_BITS = 400_000;

const BASES = {
  d: { name: "a decimal", prefix: "", stranger: /[^0-9]/u, told: { radix: "dec" } },
  h: { name: "a hexadecimal", prefix: "0x", stranger: /[^0-9a-fA-F]/u, told: { radix: "hex" } },
  b: { name: "a binary", prefix: "0b", stranger: /[^01]/u, told: { radix: "bin" } },
  o: { name: "an octal", prefix: "0o", stranger: /[^0-7]/u, told: { radix: "dec", form: "octal" } },
} as const;
export type BaseLetter = keyof typeof BASES;

export function ungrouped(digits: string): string {
  return digits.replace(/[\s_:]/g, "");
}

/** `text` is what the user wrote, for the message. */
export function readDigits(text: string, digits: string, base: BaseLetter): Reading {
  const { name, prefix, stranger, told } = BASES[base];
  if (digits === "") throw new Refusal(`${subject(text)} has no digits.`);
  const [character] = stranger.exec(digits) ?? [];
  if (character !== undefined) {
    throw new Refusal(
      `${subject(text)} is not a number: ${quoted(character)} is not ${name} digit.`,
    );
  }
  return { value: BigInt(prefix + digits), ...told };
}
