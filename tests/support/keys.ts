import { generateKeyPairSync } from "node:crypto";

function numberOf(base64) {
  return BigInt(`0x${Buffer.from(base64, "base64url").toString("hex")}`);
}

/** As `openssl rsa -text` prints a number: a zero byte first, then 15 bytes to a line. */
function dumped(base64) {
  const pairs = `00${Buffer.from(base64, "base64url").toString("hex")}`.match(/../g);
  return pairs.join(":").replace(/.{1,45}/g, "\n    $&");
}

/** A fresh 1024-bit key, written in the ways that people keep keys. */
export function rsaKey() {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
  const jwk = privateKey.export({ format: "jwk" });
  const publicJwk = publicKey.export({ format: "jwk" });
  const spki = publicKey.export({ type: "spki", format: "pem" });
  const pkcs8 = privateKey.export({ type: "pkcs8", format: "pem" });
  const dump = `Public-Key: (1024 bit)\nModulus:${dumped(jwk.n)}\nExponent: 65537 (0x10001)\n`;
  const encryption = { cipher: "aes-128-cbc", passphrase: "test" };
  return {
    modulus: numberOf(jwk.n),
    publicKey,
    privateKey,
    publicForms: {
      spki,
      pkcs1: publicKey.export({ type: "pkcs1", format: "pem" }),
      "PEM from Windows": `\ufeff${spki.replaceAll("\n", "\r\n")}`,
      "PEM on one line": spki.replaceAll("\n", " "),
      "PEM in a string literal": JSON.stringify(spki),
      "DER in hex": publicKey.export({ type: "spki", format: "der" }).toString("hex"),
      "DER in Base64": spki.replace(/-.*\n/g, ""),
      jwk: JSON.stringify(publicJwk, null, 2),
      "a key set": JSON.stringify({ keys: [publicJwk] }),
      dump,
      "a dump with its PEM": dump + spki,
      "a dump without its first line": dump.replace(/.*\n/, ""),
      "a dump without headings": dumped(jwk.n),
    },
    privateForms: {
      pkcs8,
      pkcs1: privateKey.export({ type: "pkcs1", format: "pem" }),
      encrypted: privateKey.export({ type: "pkcs8", format: "pem", ...encryption }),
      "after its public key": spki + pkcs8,
      "without its first lines": pkcs8.split("\n").slice(3).join("\n"),
      "without its PEM lines": pkcs8.replace(/-.*\n/g, ""),
      "in hex": privateKey.export({ type: "pkcs1", format: "der" }).toString("hex"),
      jwk: JSON.stringify(jwk, null, 2),
      "a JWK with d alone": JSON.stringify({ ...publicJwk, d: jwk.d }),
      "a JWK cut short": JSON.stringify(jwk).slice(0, -20),
      "a key set": JSON.stringify({ keys: [jwk] }),
      dump: `Private-Key: (1024 bit, 2 primes)\nmodulus:${dumped(jwk.n)}`,
      "the middle of a dump": `modulus:${dumped(jwk.n)}\nprivateExponent:${dumped(jwk.d)}`,
    },
  };
}
