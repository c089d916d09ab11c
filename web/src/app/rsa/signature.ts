// The check of RSASSA-PKCS1-v1_5 with SHA-256 (RFC 8017), once the hardware has raised s to e.
// The hash comes from a library, since `crypto.subtle` is missing on plain http.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { bitLength } from "../../math/bits.ts";

/** The DER header that says "a SHA-256 hash follows". */
const DIGEST_INFO = "3031300d060960864801650304020105000420";

/** The header, the hash, and eleven bytes of padding. */
export const LEAST_MODULUS_BYTES = 62;

/** One part of the signed block, in hex. */
export interface BlockPart {
  name: string;
  /** What the signature holds. */
  found: string;
  /** What it must hold for this message. */
  wanted: string;
}

/** Undefined if m is too short to hold a block. */
export function compareBlock(opened: bigint, m: bigint, message: string): BlockPart[] | undefined {
  const bytes = Math.ceil(bitLength(m) / 8);
  if (bytes < LEAST_MODULUS_BYTES) return undefined;
  const hash = bytesToHex(sha256(utf8ToBytes(message)));
  const block = opened.toString(16).padStart(2 * bytes, "0");
  const hashAt = block.length - hash.length;
  const headerAt = hashAt - DIGEST_INFO.length;
  const padding = `${"0001".padEnd(headerAt - 2, "f")}00`;
  return [
    { name: "Padding", found: block.slice(0, headerAt), wanted: padding },
    { name: "Name of the hash", found: block.slice(headerAt, hashAt), wanted: DIGEST_INFO },
    { name: "SHA-256", found: block.slice(hashAt), wanted: hash },
  ];
}
