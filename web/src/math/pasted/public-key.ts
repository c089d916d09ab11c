// The modulus of a public key: in PEM, as a JWK, or as OpenSSL prints it.
import { bitLength } from "../bits.ts";
import { holdsPem, readPem } from "./pem.ts";
import { bytesOfBase64, type Reading, Refusal, valueOfBytes } from "./reading.ts";

function parseJson(text: string): { keys?: unknown } {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("The text begins like a JWK, but is not valid JSON.");
  }
}

function readJwk(text: string): Reading {
  const json = parseJson(text);
  const keys = Array.isArray(json.keys) ? json.keys : [json];
  if (keys.length !== 1) throw new Refusal(`The key set has ${keys.length} keys. Give just one.`);
  const { kty, n } = keys[0] ?? {};
  if (kty !== "RSA" || typeof n !== "string" || n === "") {
    throw new Refusal('The JSON is not an RSA key: a JWK needs "kty": "RSA" and a modulus "n".');
  }
  const value = valueOfBytes(bytesOfBase64(n, 'The JWK\'s "n"'));
  return { value, radix: "hex", form: "RSA modulus" };
}

const SIZE_HEADING = /(?:Public[- ]Key|Parameters|Modulus):? \((\d+) bit\):?/i;
const VALUE_HEADING = /(?:^|\s)(Modulus|prime|P)(?: \(\d+ bit\))?:\s?/gi;
/** OpenSSL prints a value of one machine word in both bases, and a longer one in pairs. */
const DUMPED_VALUE = /^(?:\d+ \(0x([0-9a-f]+)\)|((?:[0-9a-f]{2}:\s?)+[0-9a-f]{2}))(?=$|\s)/i;
const NEXT_HEADING = /^\s(?![0-9a-f]{1,2}\b)[a-z-]/i;

function readDump(text: string): Reading | undefined {
  const headings = [...text.matchAll(VALUE_HEADING)];
  const size = SIZE_HEADING.exec(text);
  if (headings.length === 0 && !size && !/\sExponent:/.test(text)) return undefined;
  if (headings.length > 1) throw new Refusal("The text has more than one modulus. Give just one.");

  const heading = headings[0] ?? size;
  const rest = text.slice(heading ? heading.index + heading[0].length : 0).trim();
  const [whole, word, pairs] = DUMPED_VALUE.exec(rest) ?? [];
  if (whole === undefined && !size) return undefined;
  const after = rest.slice(whole?.length);
  if (whole === undefined || (after !== "" && !NEXT_HEADING.test(after))) {
    throw new Refusal("OpenSSL's text has no whole modulus in it.");
  }
  const value = BigInt(`0x${word ?? pairs?.replace(/[:\s]/g, "")}`);
  if (size && bitLength(value) !== Number(size[1])) {
    throw new Refusal(
      `The heading says ${size[1]} bits, but the number has ${bitLength(value)}. Is a line missing?`,
    );
  }
  const isPrime = /^p/i.test(headings[0]?.[1] ?? "");
  return { value, radix: "hex", form: isPrime ? "DH prime" : "RSA modulus" };
}

/** Undefined if the text is no key at all. */
export function readPublicKey(text: string): Reading | undefined {
  if (/^\{\s?"/.test(text)) return readJwk(text.replaceAll("\n", ""));
  if (holdsPem(text)) return readPem(text);
  if (text.startsWith("ssh-rsa ")) {
    throw new Refusal("This is an SSH key. Turn it into PEM first (ssh-keygen -e -m PEM -f FILE).");
  }
  return readDump(text);
}
