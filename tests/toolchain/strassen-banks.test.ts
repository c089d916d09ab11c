// The bank-conflict assertions, which only a native build can run, at the paper's size.
import { expect, test } from "vitest";
import { NativeBuilder } from "../../wasm/build/native.ts";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { replayProduct, specOf, withFlaw } from "../support/native.ts";

const builder = new NativeBuilder(await findToolchain(), "strassen-banks");

test("strassen-8192 asks no bank for two words in any cycle of a product", async () => {
  const spec = specOf("strassen-8192");
  const { run, status, stdout, errors } = await replayProduct(builder, spec, "host_rdata_o");
  expect(status, errors).toBe(0);
  const { protocol } = run.expectation;
  const words = stdout
    .trimEnd()
    .split("\n")
    .slice(-protocol.lastWordDelay)
    .map((bytes) => BigInt(Buffer.from(bytes.trim(), "hex").readUInt32LE()));
  expect(protocol.decode(words)).toBe(run.expected);
});

test("the assertion fires if the banks' addresses ignore the skew", async () => {
  const lines = ["line_t'(b) - rline_i", "line_t'(b)"];
  const spec = withFlaw(specOf("strassen-toy"), "strassen/strassen_banks.sv", ...lines);
  const { status, stdout } = await replayProduct(builder, spec, "host_rdata_o");
  expect(status).not.toBe(0);
  expect(stdout).toContain("one_read_per_bank");
});
