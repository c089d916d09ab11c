// What the readers of pasted numbers share.
import { quoted, type Radix } from "../format-number.ts";

export interface Reading {
  value: bigint;
  radix: Radix;
  /** What the text was, where `radix` alone does not say it. */
  form?: "octal" | "expression" | "RSA modulus" | "DH prime";
}

/** Why a text is not read. `parseNumber` turns it into its answer. */
export class Refusal extends Error {
  /** A prefixed number that probably says what was meant. */
  readonly suggestion: string | undefined;

  constructor(message: string, suggestion?: string) {
    super(message);
    this.suggestion = suggestion;
  }
}

const MOST_ECHOED = 40;

/** How a message begins. A long text is never repeated: it might be part of a secret. */
export function subject(text: string): string {
  return text.length <= MOST_ECHOED ? quoted(text) : "The text";
}

export function bytesOfBase64(text: string, what: string): Uint8Array {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    throw new Refusal(`${what} is damaged: it is not valid Base64.`);
  }
}

/** Highest byte first, without a sign. */
export function valueOfBytes(bytes: Uint8Array): bigint {
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
  return BigInt(`0x0${digits.join("")}`);
}
