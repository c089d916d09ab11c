import { generateKeyPairSync, X509Certificate } from "node:crypto";
import { rootCertificates } from "node:tls";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSet } from "../../web/src/designs/amns/set-text.ts";
import { withoutPrivateKeys } from "../../web/src/links/guard.ts";
import { parseNumber } from "../../web/src/math/parse-number.ts";
import { PRIVATE_KEY_MESSAGE, REMOVED_KEY } from "../../web/src/math/pasted/private-key.ts";
import { rsaKey } from "../support/keys.ts";

const { modulus, publicKey, privateKey, publicForms, privateForms } = rsaKey();
const curveKey = generateKeyPairSync("ec", { namedCurve: "P-256" });

test.for(Object.keys(publicForms))("a public key as %s gives its modulus", (form) => {
  expect(parseNumber(publicForms[form]).value).toBe(modulus);
});

test.for(Object.keys(publicForms).filter((form) => form !== "a dump without headings"))(
  "a public key as %s gives its exponent where one is asked for",
  (form) => {
    const reading = parseNumber(publicForms[form], { role: "exponent" });
    expect(reading).toMatchObject({ value: 65537n, form: "RSA exponent" });
    const { error } = parseNumber(publicForms[form], { role: "private exponent" });
    expect(error).toContain("no private exponent");
  },
);

test.for([
  "Modulus=B581B5F8FC48CD6E",
  "DH Parameters: (16 bit)\n P:\n  00:ff:f1\n G: 2 (0x2)",
  '{"kty": "RSA", "n": "DKE"}',
])("%j is not taken for an exponent", (text) => {
  expect(parseNumber(text, { role: "exponent" }).error).toContain("but no exponent");
});

test("a certificate gives the modulus that Node.js finds in it", () => {
  expect(rootCertificates.length).toBeGreaterThan(10);
  for (const pem of rootCertificates.slice(0, 30)) {
    const { n } = new X509Certificate(pem).publicKey.export({ format: "jwk" });
    for (const text of [pem, new X509Certificate(pem).raw.toString("hex")]) {
      const { value, error } = parseNumber(text);
      if (n) expect(value.toString(16)).toBe(Buffer.from(n, "base64url").toString("hex"));
      else expect(error).toContain("not an RSA key");
    }
  }
});

test.for([
  ["on a curve", curveKey.publicKey.export({ type: "spki", format: "pem" }), "not an RSA key"],
  ["as a curve's JWK", JSON.stringify(curveKey.publicKey.export({ format: "jwk" })), "not an RSA"],
  ["without its end", publicForms.spki.slice(0, -30), "not whole"],
  ["without one line", publicForms.spki.replace(/\n.*\n.*/, ""), "damaged"],
  ["under another name", publicForms.pkcs1.replaceAll("RSA ", ""), "not what its first line says"],
  ["twice", publicForms.spki.repeat(2), "2 PEM blocks"],
  ["twice in a dump", publicForms.dump.repeat(2), "more than one modulus"],
  ["as JSON cut short", publicForms.jwk.slice(0, -3), "not valid JSON"],
])("a public key %s is refused", ([, text, cause]) => {
  expect(parseNumber(text).error).toContain(cause);
});

test.for(
  Object.entries({
    ...privateForms,
    "on a curve": curveKey.privateKey.export({ type: "sec1", format: "pem" }),
    "as a curve's JWK": JSON.stringify(curveKey.privateKey.export({ format: "jwk" })),
  }),
)("a private key (%s) is refused, and taken out of a link", ([, text]) => {
  expect(parseNumber(text)).toEqual({ error: PRIVATE_KEY_MESSAGE });
  expect(() => parseSet(text)).toThrow(PRIVATE_KEY_MESSAGE);
  for (const query of [new URLSearchParams({ m: text }), `m=${encodeURIComponent(text)}`]) {
    expect(withoutPrivateKeys(`#/lab/a?x=1&${query}&y=2`)).toBe(`#/lab/a?x=1&m=${REMOVED_KEY}&y=2`);
  }
});

const der = (key, type, more) => key.export({ type, format: "der", ...more });
const PRIVATE_BYTES = {
  "Ed25519 in PKCS #8": der(generateKeyPairSync("ed25519").privateKey, "pkcs8"),
  "X448 in PKCS #8": der(generateKeyPairSync("x448").privateKey, "pkcs8"),
  "P-256 in PKCS #8": der(curveKey.privateKey, "pkcs8"),
  "P-256 in SEC1": der(curveKey.privateKey, "sec1"),
  "P-521 in SEC1": der(generateKeyPairSync("ec", { namedCurve: "P-521" }).privateKey, "sec1"),
  "RSA in PKCS #1": der(privateKey, "pkcs1"),
  "RSA in PKCS #8": der(privateKey, "pkcs8"),
  "RSA, encrypted": der(privateKey, "pkcs8", { cipher: "aes-128-cbc", passphrase: "test" }),
  "a PEM file": Buffer.from(privateForms.pkcs8),
};

test.for(Object.keys(PRIVATE_BYTES))("%s is known however its bytes are written", (kind) => {
  const bytes = PRIVATE_BYTES[kind];
  const hex = bytes.toString("hex");
  const pairs = hex.match(/../g);
  const spellings = [
    hex,
    hex.slice(0, 61),
    `0x${hex.toUpperCase()}`,
    `"${hex}"`,
    `key = ${hex}`,
    `${8 * bytes.length}'h${hex}`,
    pairs.join(" "),
    pairs.join(":").replace(/.{45}/g, "$&\r\n    "),
    `00000000: ${hex.match(/.{1,4}/g).join(" ")}`,
    `{${[...bytes].map((byte) => `0x${byte.toString(16)}`).join(", ")}}`,
    `b"\\x${pairs.join("\\x")}"`,
    `[${[...bytes].join(", ")}]`,
    String(BigInt(`0x${hex}`)),
    `key=${bytes.toString("base64")}`,
    bytes.toString("base64url"),
  ];
  for (const text of spellings) {
    expect(parseNumber(text), text).toEqual({ error: PRIVATE_KEY_MESSAGE });
    const link = `#/lab/a?${new URLSearchParams({ m: text })}`;
    expect(withoutPrivateKeys(link), text).toBe(`#/lab/a?m=${REMOVED_KEY}`);
  }
  const reversed = `low-first: ${pairs.toReversed().join("\n")}`;
  expect(parseNumber(reversed)).toEqual({ error: PRIVATE_KEY_MESSAGE });
});

test("the stand-in is refused like a key, and a public key stays in its link", () => {
  expect(parseNumber(REMOVED_KEY).error).toBe(PRIVATE_KEY_MESSAGE);
  const link = `#/lab/a?${new URLSearchParams(publicForms)}`;
  expect(withoutPrivateKeys(link)).toBe(link);
});

test.for([
  "Each coefficient: one word. The private key: d.",
  '{"p": "29", "n": 2, "d": "4", "k": "1"}',
])("%j is no private key, and stays in its link", (text) => {
  const link = `#/rsa/a?message=${encodeURIComponent(text)}`;
  expect(withoutPrivateKeys(link)).toBe(link);
});

test("a piece from the middle of a private key is not repeated in the message", () => {
  const piece = privateForms.pkcs8.split("\n")[8];
  const { error } = parseNumber(piece);
  expect(error).not.toContain(piece.slice(0, 8));
  expect(error).not.toContain(piece.slice(-8));
});

test("a key with a byte changed gives a number or a message", () => {
  const der = publicKey.export({ type: "spki", format: "der" });
  const property = fc.property(fc.nat(40), fc.nat(255), (place, byte) => {
    const body = Buffer.from(der.with(place, byte)).toString("base64");
    const { value, error } = parseNumber(publicForms.spki.replace(/\n[^-]+/, `\n${body}\n`));
    expect(error ? value === undefined : value > 0n).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
