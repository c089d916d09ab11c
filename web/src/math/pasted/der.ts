// Public keys in DER, whose bytes are given as hex digits. Any hex number may turn out to be one,
// so this is in the first load, where an ASN.1 library would be too large.
import { type PublicKey, Refusal } from "./reading.ts";

const INTEGER = "02";
const BIT_STRING = "03";
const IDENTIFIER = "06";
const SEQUENCE = "30";

/** rsaEncryption and RSASSA-PSS, from PKCS #1. */
const RSA_ALGORITHMS = ["2a864886f70d010101", "2a864886f70d01010a"];

interface Item {
  tag: string;
  body: string;
}

/** None, unless they fill the bytes exactly. */
function itemsOf(hex: string): Item[] {
  const header = /(..)(?:([0-7].)|81(..)|82(....))/y;
  const items: Item[] = [];
  while (header.lastIndex < hex.length) {
    const [, tag, ...lengths] = header.exec(hex) ?? [];
    if (tag === undefined) return [];
    const start = header.lastIndex;
    header.lastIndex += 2 * Number.parseInt(lengths.join(""), 16);
    items.push({ tag, body: hex.slice(start, header.lastIndex) });
  }
  return header.lastIndex === hex.length ? items : [];
}

function outermost(hex: string): Item | undefined {
  const items = itemsOf(hex);
  return items.length === 1 ? items[0] : undefined;
}

function membersOf(item: Item | undefined): Item[] {
  return item?.tag === SEQUENCE ? itemsOf(item.body) : [];
}

function positiveInteger(item: Item | undefined): bigint | undefined {
  const isPositive = item?.tag === INTEGER && /^[0-7]/.test(item.body);
  return (isPositive && BigInt(`0x${item.body}`)) || undefined;
}

function rsaPublicKey(item: Item | undefined): PublicKey | undefined {
  const members = membersOf(item);
  const [modulus, exponent] = members.map(positiveInteger);
  if (!modulus || !exponent || members.length > 2) return undefined;
  return { kind: "RSA modulus", modulus, exponent };
}

function subjectPublicKeyInfo(item: Item | undefined): PublicKey | undefined {
  const [algorithm, key] = membersOf(item);
  const [identifier] = membersOf(algorithm);
  if (identifier?.tag !== IDENTIFIER || key?.tag !== BIT_STRING) return undefined;
  if (!RSA_ALGORITHMS.includes(identifier.body)) {
    throw new Refusal("This public key is not an RSA key, so it has no modulus to take.");
  }
  // The first byte counts the unused bits.
  return rsaPublicKey(outermost(key.body.slice(2)));
}

/** A certificate or a request for one. The key's place varies, but no other field has its shape. */
function signedKey(item: Item | undefined): PublicKey | undefined {
  const [signed] = membersOf(item);
  const key = membersOf(signed).find((field) => membersOf(field)[1]?.tag === BIT_STRING);
  return subjectPublicKeyInfo(key);
}

function dhParameters(item: Item | undefined): PublicKey | undefined {
  const modulus = positiveInteger(membersOf(item)[0]);
  return modulus ? { kind: "DH prime", modulus } : undefined;
}

const PEM_READERS = new Map([
  ["PUBLIC KEY", subjectPublicKeyInfo],
  ["RSA PUBLIC KEY", rsaPublicKey],
  ["CERTIFICATE", signedKey],
  ["CERTIFICATE REQUEST", signedKey],
  ["DH PARAMETERS", dhParameters],
]);

export function readLabelledDer(label: string, hex: string): PublicKey {
  const read = PEM_READERS.get(label);
  if (!read) {
    throw new Refusal(`A PEM block must be one of: ${[...PEM_READERS.keys()].join(", ")}.`);
  }
  const key = read(outermost(hex));
  if (!key) throw new Refusal("The PEM block is damaged, or is not what its first line says.");
  return key;
}

/** Undefined if the bytes are no key. */
export function readDer(hex: string): PublicKey | undefined {
  if (!hex.startsWith(SEQUENCE)) return undefined;
  const item = outermost(hex);
  const pair = rsaPublicKey(item);
  if (!pair) return subjectPublicKeyInfo(item) ?? signedKey(item);
  // DH parameters are a pair too, but no RSA exponent is 2.
  return pair.exponent === 2n ? dhParameters(item) : pair;
}
