// What the page can compute. An example is some named numbers, and the powers to take of them.
import moduli from "../../../../content/moduli.json";
import signature from "../../../../content/rsa-signature.json";
import type { NumberRole } from "../../math/parse-number.ts";
import { seededRandom } from "../../math/random.ts";

export type Values = Readonly<Record<string, bigint>>;

/** result = base^exponent mod m, by the values' names. The base may be an earlier result. */
export interface Stage {
  title: string;
  result: string;
  base: string;
  exponent: string;
}

export interface Example {
  /** Its address is `#/rsa/SLUG`. */
  slug: string;
  title: string;
  intro: string;
  model: string;
  /** The fields, in their order. The modulus is always m. */
  values: Values;
  stages: readonly Stage[];
  /** Two values that must come out equal, and what to say if they do or do not. */
  moral?: { equal: [string, string]; holds: string; fails: string };
  /** The text that a signature is checked against. */
  message?: string;
}

/** Undefined for a number that is no exponent. Only e can be a public key's. */
export function exponentRole({ stages }: Example, name: string): NumberRole | undefined {
  if (!stages.some(({ exponent }) => exponent === name)) return undefined;
  return name === "e" ? "exponent" : "private exponent";
}

function prime(name: string): bigint {
  const entry = moduli.primes.find((candidate) => candidate.name.startsWith(name));
  if (!entry) throw new Error(`content/moduli.json has no prime named ${name}.`);
  return BigInt(entry.value);
}

const ONE_POWER = [{ title: "The power", result: "z", base: "x", exponent: "e" }];

export const TOY_KEYS: Example = {
  slug: "toy",
  title: "Toy key pair",
  intro:
    "Anyone can encrypt the message x with the public key (e, m); only the private exponent d " +
    "brings it back. At first m = 53 × 61, and e·d = 1 modulo both 52 and 60.",
  model: "arch2-toy-16",
  values: { x: 65n, e: 11n, d: 71n, m: 3233n },
  stages: [
    { title: "Encrypt", result: "c", base: "x", exponent: "e" },
    { title: "Decrypt", result: "x′", base: "c", exponent: "d" },
  ],
  moral: {
    equal: ["x", "x′"],
    holds: "Decrypting gave the message x back.",
    fails: "Decrypting did not give x back: e and d are no key pair for this m.",
  },
};

const SIGNATURE: Example = {
  slug: "signature",
  title: "RSA-2048 signature",
  intro:
    "Raising a signature s to the public exponent e uncovers a padded hash, which must be that " +
    "of the message (PKCS #1 v1.5 with SHA-256). Change one letter of the message, or one digit of s.",
  model: "arch2-2048",
  values: { s: BigInt(signature.s), e: BigInt(signature.e), m: BigInt(signature.m) },
  stages: [{ title: "Open the signature", result: "z", base: "s", exponent: "e" }],
  message: signature.message,
};

const DIFFIE_HELLMAN: Example = {
  slug: "diffie-hellman",
  title: "Diffie–Hellman",
  intro:
    "Alice keeps a and Bob keeps b. Each sends the other a power of g, and raises what arrives to " +
    "their own secret. AMNS needs a prime m; at first it is 2^{255} − 19, far too short for real use.",
  model: "amns-semi-256",
  values: {
    g: 2n,
    a: 0x645096fce5fd5bbf49f2c4311a0184e9n,
    b: 0x20528f1f5d3c5602f94f90d5cf8da410n,
    m: prime("2^255"),
  },
  stages: [
    { title: "Alice sends", result: "u", base: "g", exponent: "a" },
    { title: "Bob sends", result: "v", base: "g", exponent: "b" },
    { title: "Alice's key", result: "k", base: "v", exponent: "a" },
    { title: "Bob's key", result: "k′", base: "u", exponent: "b" },
  ],
  moral: {
    equal: ["k", "k′"],
    holds: "Both hold the same key, and it was never sent.",
    fails: "The two keys differ.",
  },
};

const FULL_SIZE: Example = {
  slug: "full-size",
  title: "Full-size exponent",
  intro:
    "Signing and decrypting take an exponent as long as the modulus. At first m is a 2048-bit " +
    "prime and e = m − 1, so by Fermat's little theorem some three thousand products must end in 1.",
  model: "arch2-2048",
  values: { x: 3n, e: prime("MODP-2048") - 1n, m: prime("MODP-2048") },
  stages: ONE_POWER,
};

export const OWN_NUMBERS: Example = {
  slug: "power",
  title: "Your own numbers",
  intro: "Any base x below m and any exponent e, on any modular design.",
  model: "arch2-toy-16",
  values: { x: 12345n, e: 0b10110101n, m: 65521n },
  stages: ONE_POWER,
};

export const ACTIVITY: Example = {
  slug: "activity",
  title: "Switching activity",
  intro:
    "A chip draws current when its bits change. Counting the stored bits that toggle in each " +
    "cycle gives a rough model of power. Can you read the exponent from it?",
  model: "arch2-1024",
  values: { x: seededRandom(1n)(1023), e: 0b101100101n, m: prime("MODP-1024") },
  stages: ONE_POWER,
};

const SECRET_BITS = 10;

/** An exponent for a student to read from the switching activity. */
export function randomSecret(): bigint {
  const least = 2 ** (SECRET_BITS - 1);
  return BigInt(least + Math.floor(Math.random() * least));
}

export const EXAMPLES = [TOY_KEYS, SIGNATURE, DIFFIE_HELLMAN, FULL_SIZE, OWN_NUMBERS, ACTIVITY];
