// The modulus inside a PEM block's bytes. It loads on first use: the ASN.1 library is large.
import { BitString, Constructed, fromBER, Integer, ObjectIdentifier } from "asn1js";
import { type Reading, Refusal } from "./reading.ts";

/** rsaEncryption and RSASSA-PSS, from PKCS #1. */
const RSA_ALGORITHMS = ["1.2.840.113549.1.1.1", "1.2.840.113549.1.1.10"];

function damaged(): Refusal {
  return new Refusal("The PEM block is damaged, or is not what its first line says.");
}

function decode(bytes: Uint8Array): unknown {
  const { offset, result } = fromBER(bytes);
  if (offset !== bytes.length) throw damaged();
  return result;
}

function membersOf(node: unknown): unknown[] {
  return node instanceof Constructed ? node.valueBlock.value : [];
}

function positiveInteger(node: unknown): bigint {
  const value = node instanceof Integer ? node.toBigInt() : 0n;
  if (value <= 0n) throw damaged();
  return value;
}

function rsaPublicKey(node: unknown): Reading {
  const [modulus, exponent, ...more] = membersOf(node);
  if (!(exponent instanceof Integer) || more.length > 0) throw damaged();
  return { value: positiveInteger(modulus), radix: "hex", form: "RSA modulus" };
}

function subjectPublicKeyInfo(node: unknown): Reading {
  const [algorithm, key] = membersOf(node);
  const [identifier] = membersOf(algorithm);
  if (!(identifier instanceof ObjectIdentifier && key instanceof BitString)) throw damaged();
  if (!RSA_ALGORITHMS.includes(identifier.getValue())) {
    throw new Refusal("This public key is not an RSA key, so it has no modulus to take.");
  }
  return rsaPublicKey(decode(key.valueBlock.valueHexView));
}

/** A certificate or a request for one. The key's place varies, but no other field has its shape. */
function signedKey(node: unknown): Reading {
  const [signed] = membersOf(node);
  const key = membersOf(signed).find((field) => membersOf(field)[1] instanceof BitString);
  return subjectPublicKeyInfo(key);
}

function dhParameters(node: unknown): Reading {
  return { value: positiveInteger(membersOf(node)[0]), radix: "hex", form: "DH prime" };
}

const READERS = new Map([
  ["PUBLIC KEY", subjectPublicKeyInfo],
  ["RSA PUBLIC KEY", rsaPublicKey],
  ["CERTIFICATE", signedKey],
  ["CERTIFICATE REQUEST", signedKey],
  ["DH PARAMETERS", dhParameters],
]);

export function readDer(label: string, bytes: Uint8Array): Reading {
  const read = READERS.get(label);
  if (!read) throw new Refusal(`A PEM block must be one of: ${[...READERS.keys()].join(", ")}.`);
  try {
    return read(decode(bytes));
  } catch (error) {
    // The library throws on some malformed strings and times.
    throw error instanceof Refusal ? error : damaged();
  }
}
