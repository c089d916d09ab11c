import { expect, test } from "vitest";
import { modmul } from "../support/cli.ts";
import { rsaKey } from "../support/keys.ts";
import { temporaryFile } from "../support/temporary.ts";

test("the operands are printed as they were read, with their form", () => {
  const { stdout } = modmul("run", "arch2-toy", "--x", "8'h15", "--y", "3^3", "--m", "29");
  expect(stdout).toMatch(/^x +21 \(read as hexadecimal, 5 bits\)\ny +27 \(read as expression, /m);
  expect(stdout).toMatch(/^m +29 \(read as decimal, 5 bits\)$/m);
});

test("a memory of words is read only once its order is given", () => {
  const path = temporaryFile("m.hex", "fffffffb\n0000000f\n");
  const run = (m) => modmul("run", "arch2-1024", "--x", "2", "--y", "3", "--m", m);
  expect(run(`@${path}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`--m low-first:@${path}`),
  });
  expect(run(`low-first:@${path}`).stdout).toMatch(/^m +0xffffffffb /m);
  expect(run(`high-first:@${path}`).stdout).toMatch(/^m +0xfffffffb0000000f /m);
});

test("one public key gives both the exponent and the modulus", () => {
  const { publicForms, modulus } = rsaKey();
  const key = `@${temporaryFile("key.pem", publicForms.spki)}`;
  const { stdout } = modmul("exp", "arch2-1024", "--x", "2", "--e", key, "--m", key);
  expect(stdout).toMatch(/^e +0x10001 \(read as RSA exponent, 17 bits\)$/m);
  expect(stdout).toContain(`0x${modulus.toString(16)} (read as RSA modulus, 1024 bits)`);
});

test("@FILE takes a public key, and refuses a private one without repeating it", () => {
  const { publicForms, privateForms } = rsaKey();
  const run = (text) => {
    const file = `@${temporaryFile("key", text)}`;
    return modmul("run", "arch2-1024", "--x", "2^1023", "--y", "2", "--m", file, "--json");
  };
  expect(BigInt(run(publicForms.spki).json().result)).toBe(1n);
  expect(run(privateForms.pkcs8)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: --m: This is a private key[^\n]{0,80}\n$/),
  });
  expect(run("1".repeat(10_000_001)).stderr).toContain("the limit of 10 MB");
});
