// What the readers of pasted numbers share.
import { quoted, type Radix } from "../format-number.ts";

export interface Reading {
  value: bigint;
  radix: Radix;
  /** What the text was, where `radix` alone does not say it. */
  form?:
    | "octal"
    | "expression"
    | "concatenation"
    | "words, low first"
    | "words, high first"
    | "RSA modulus"
    | "RSA exponent"
    | "DH prime";
}

/** The numbers of a public key, or of DH parameters. */
export interface PublicKey {
  kind: "RSA modulus" | "DH prime";
  modulus: bigint;
  exponent?: bigint;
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

/** The bytes, as two hex digits each. Undefined if the text is not Base64. */
export function hexOfBase64(text: string): string | undefined {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return Array.from(binary, (byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
  } catch {
    return undefined;
  }
}
