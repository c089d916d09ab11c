// Knows a private key by its labels or by its first bytes. Neither needs the whole key: one that is
// cut short is still secret.
import { hexOfBase64 } from "./reading.ts";

/** Stands for a private key that was taken out of a field or a link. It is refused like one. */
export const REMOVED_KEY = "private-key:removed";

export const PRIVATE_KEY_MESSAGE =
  "This is a private key: keep it secret, and give the public key (openssl pkey -pubout).";

const LABELS = [
  // PEM of every kind, with or without its first line
  /PRIVATE[\s+]KEY(-|[\s+]BLOCK)|(BEGIN|END)[\w\s+]{1,20}PRIVATE[\s+]KEY/,
  // The dumps of OpenSSL and PuTTY
  /Private-(Key:|Lines:\s\d)/i,
  /\b(privateExponent|prime[12]|exponent[12]|coefficient|priv):\s*([\da-f]{2}:|\d+ \(0x)/,
  // XML
  /<(D|InverseQ)>/,
];

const SEQUENCE = "30(?:[0-7].|81..|82....)";
const PKCS_IDENTIFIER = "06..2a864886f70d01";

/** How each kind of key begins, in hex. Each fixes 40 bits or more, so that no number has one. */
const BEGINNINGS = new RegExp(
  [
    // PKCS #1 and DSA: a version, then an integer
    `${SEQUENCE}02010[01]02`,
    // SEC1: a version, then the secret's bytes
    `${SEQUENCE}02010104[0-4]`,
    // PKCS #8: a version, then an algorithm. An old certificate has that one level further in.
    `(?<!3082....)${SEQUENCE}02010[01]${SEQUENCE}06..(?:2a8|2b65|608)`,
    // Encrypted PKCS #8, and PKCS #12
    `${SEQUENCE}${SEQUENCE}${PKCS_IDENTIFIER}(?:05|0c)`,
    `${SEQUENCE}020103${SEQUENCE}${PKCS_IDENTIFIER}07`,
    // The words "openssh-key-v1" and "PRIVATE KEY"
    "6f70656e7373682d6b65792d7631",
    "50524956415445204b4559",
  ].join("|"),
);

/** All the hex digits of a text, whatever stands between them. */
function hexBytes(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?:0x|\\x|\d{0,5}'h)([\da-f]*)/g, (_, digits: string) => digits.padStart(2, "0"))
    .replace(/[^\da-f]/g, "");
}

/** The start of all that could be DER, an OpenSSH key or PEM. In an address a + becomes a space. */
function base64Bytes(text: string): string[] {
  const starts = [...text.matchAll(/(?=((?:M[A-I]|b3|LS)..(?:[\w+/ -]{4}){2,16}))/g)];
  return starts.map(([, start = ""]) => hexOfBase64(start.replaceAll(" ", "+")) ?? "");
}

/** A key turned into one decimal number, or into a list of decimal bytes. */
function decimalBytes(text: string): string[] {
  const numbers = text.replace(/[\s,._'\\]/g, "").match(/\d{40,12000}/g) ?? [];
  const [list = ""] = /\b4[58](?:[\s,]+\d{1,3}\b){8,24}/.exec(text) ?? [];
  const bytes = list.split(/[\s,]+/).map((byte) => Number(byte).toString(16).padStart(2, "0"));
  return [...numbers.map((digits) => BigInt(digits).toString(16)), bytes.join("")];
}

function isPrivateJwk(text: string): boolean {
  const isJwk = /\b(kty|crv)\\?["']?\s*:|"n"\s*:\s*"[\w-]{40}/.test(text);
  return isJwk && /\b(d|p|q|dp|dq|qi|k)\\?["']?\s*:\s*\\?["']/.test(text);
}

export function isPrivateKey(value: bigint): boolean {
  return BEGINNINGS.test(value.toString(16));
}

export function holdsPrivateKey(text: string): boolean {
  if (text.includes(REMOVED_KEY) || LABELS.some((label) => label.test(text))) return true;
  const readings = [hexBytes(text), ...base64Bytes(text), ...decimalBytes(text)];
  return isPrivateJwk(text) || readings.some((hex) => BEGINNINGS.test(hex));
}
