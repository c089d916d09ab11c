import { generateKeyPairSync, X509Certificate } from "node:crypto";
import { rootCertificates } from "node:tls";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { withoutPrivateKeys } from "../../web/src/app/link-guard.ts";
import { parseSet } from "../../web/src/designs/amns/set-text.ts";
import { parseNumber } from "../../web/src/math/parse-number.ts";
import { loadPemReader } from "../../web/src/math/pasted/pem.ts";
import { PRIVATE_KEY_MESSAGE, REMOVED_KEY } from "../../web/src/math/pasted/private-key.ts";
import { rsaKey } from "../support/keys.ts";

const { modulus, publicKey, publicForms, privateForms } = rsaKey();
const curveKey = generateKeyPairSync("ec", { namedCurve: "P-256" });

beforeAll(loadPemReader);

test.for(Object.keys(publicForms))("a public key as %s gives its modulus", (form) => {
  expect(parseNumber(publicForms[form]).value).toBe(modulus);
});

test("a certificate gives the modulus that Node.js finds in it", () => {
  expect(rootCertificates.length).toBeGreaterThan(10);
  for (const pem of rootCertificates.slice(0, 30)) {
    const { n } = new X509Certificate(pem).publicKey.export({ format: "jwk" });
    const { value, error } = parseNumber(pem);
    if (n) expect(value.toString(16)).toBe(Buffer.from(n, "base64url").toString("hex"));
    else expect(error).toContain("not an RSA key");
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
