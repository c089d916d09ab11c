// A public key: in PEM or DER, as a JWK, or as OpenSSL prints it.
import { bitLength } from "../bits.ts";
import { readDer, readLabelledDer } from "./der.ts";
import { hexOfBase64, type PublicKey, Refusal } from "./reading.ts";

function requireBase64(text: string, what: string): string {
  const hex = hexOfBase64(text);
  if (hex) return hex;
  throw new Refusal(`${what} is damaged: it is not valid Base64.`);
}

function readPem(text: string): PublicKey {
  const blocks = text.split("-BEGIN").length - 1;
  if (blocks > 1) {
    throw new Refusal(`The text has ${blocks} PEM blocks. Give only the one you mean.`);
  }
  const [, label = "", body] = /-BEGIN ([A-Z\d .]+)-+([^-]+)-+END \1-/.exec(text) ?? [];
  if (body === undefined) {
    throw new Refusal("The PEM block is not whole: it needs its BEGIN line and its END line.");
  }
  // A key copied out of a string literal has its line breaks spelled out.
  return readLabelledDer(label, requireBase64(body.replace(/\\[rn]|\s/g, ""), "The PEM block"));
}

function parseJson(text: string): { keys?: unknown } {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("The text begins like a JWK, but is not valid JSON.");
  }
}

function readJwk(text: string): PublicKey {
  const json = parseJson(text);
  const keys = Array.isArray(json.keys) ? json.keys : [json];
  if (keys.length !== 1) throw new Refusal(`The key set has ${keys.length} keys. Give just one.`);
  const { kty, n, e } = keys[0] ?? {};
  if (kty !== "RSA" || typeof n !== "string" || n === "") {
    throw new Refusal('The JSON is not an RSA key: a JWK needs "kty": "RSA" and a modulus "n".');
  }
  const modulus = BigInt(`0x${requireBase64(n, 'The JWK\'s "n"')}`);
  const exponent = typeof e === "string" ? hexOfBase64(e) : undefined;
  return { kind: "RSA modulus", modulus, exponent: exponent ? BigInt(`0x${exponent}`) : undefined };
}

const SIZE_HEADING = /(?:Public[- ]Key|Parameters|Modulus):? \((\d+) bit\):?/i;
const VALUE_HEADING = /(?:^|\s)(Modulus|prime|P)(?: \(\d+ bit\))?:\s*/gi;
/** OpenSSL prints a value of one machine word in both bases, and a longer one in pairs. */
const DUMPED_VALUE = /^(?:\d+ \(0x([0-9a-f]+)\)|((?:[0-9a-f]{2}:\s*)+[0-9a-f]{2}))(?=$|\s)/i;
const NEXT_HEADING = /^\s+(?![0-9a-f]{1,2}\b)[a-z-]/i;

/** The value at the start of the text, if nothing but another heading follows it. */
function dumpedValue(text: string): bigint | undefined {
  const [whole, word, pairs] = DUMPED_VALUE.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const after = text.slice(whole.length);
  if (after !== "" && !NEXT_HEADING.test(after)) {
    throw new Refusal("OpenSSL's text has no whole modulus in it.");
  }
  return BigInt(`0x${word ?? pairs?.replace(/[:\s]/g, "")}`);
}

function readDump(text: string): PublicKey | undefined {
  // `openssl rsa -modulus` prints upper-case hex, which its digits show only if it is long.
  const [, printed] = /^Modulus=(?=\d*[A-F])([\dA-F]+)$/.exec(text) ?? [];
  if (printed) return { kind: "RSA modulus", modulus: BigInt(`0x${printed}`) };

  const headings = [...text.matchAll(VALUE_HEADING)];
  const size = SIZE_HEADING.exec(text);
  const [, afterExponent] = text.split(/\sExponent:\s*/);
  if (headings.length === 0 && !size && !afterExponent) return undefined;
  if (headings.length > 1) throw new Refusal("The text has more than one modulus. Give just one.");

  const heading = headings[0] ?? size;
  const modulus = dumpedValue(text.slice(heading ? heading.index + heading[0].length : 0).trim());
  if (modulus === undefined) {
    if (size) throw new Refusal("OpenSSL's text has no whole modulus in it.");
    return undefined;
  }
  if (size && bitLength(modulus) !== Number(size[1])) {
    throw new Refusal(
      `The heading says ${size[1]} bits, but the number has ${bitLength(modulus)}. Is a line missing?`,
    );
  }
  const kind = /^p/i.test(headings[0]?.[1] ?? "") ? "DH prime" : "RSA modulus";
  return { kind, modulus, exponent: dumpedValue(afterExponent ?? "") };
}

/** Undefined if the text is no key at all. */
export function readPublicKey(text: string): PublicKey | undefined {
  if (/^\{\s*"/.test(text)) return readJwk(text.replaceAll("\n", ""));
  if (text.includes("-BEGIN")) return readPem(text);
  if (text.startsWith("ssh-rsa ")) {
    throw new Refusal("This is an SSH key. Turn it into PEM first (ssh-keygen -e -m PEM -f FILE).");
  }
  return readDump(text);
}

/** A key's bytes with no label: in Base64, or in hex with any gaps, prefixes and brackets. */
export function readBareKey(text: string): PublicKey | undefined {
  if (text.startsWith("M")) return readDer(hexOfBase64(text) ?? "");
  const hex = text.toLowerCase().replace(/\b0x|\\x|[\s:,_[\]{}]/g, "");
  return /^[\da-f]+$/.test(hex) ? readDer(hex) : undefined;
}
