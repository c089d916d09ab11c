// The toys have 16 points, so only the 256-point models put the choice of banks to the test.
// Addresses do not depend on the operands: one product with the assertions on covers them all.
import { expect, test } from "vitest";
import { NativeBuilder } from "../../wasm/build/native.ts";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { replayProduct, specOf, withFlaw } from "../support/native.ts";

const builder = new NativeBuilder(await findToolchain(), "ntt-banks");

test.for(["ssma-partial-3072", "ssma-full-3072"])("%s breaks no assertion", async (id) => {
  const { status, stdout, errors } = await replayProduct(builder, specOf(id), "done_o");
  expect(status, errors).toBe(0);
  expect(stdout.trimEnd()).toMatch(/01$/);
});

test("a bank that ignores one digit of the position stops the run", async () => {
  const skews = ["skew = d3 + d2 + d1 + d0;", "skew = d3 + d2 + d1;"];
  const spec = withFlaw(specOf("ntt16-ctfnt-toy"), "ntt/banked_memory.sv", ...skews);
  const { status, stdout } = await replayProduct(builder, spec, "done_o");
  expect(status).not.toBe(0);
  expect(stdout).toContain("no_bank_is_read_twice");
});
