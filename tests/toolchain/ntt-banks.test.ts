// The toys have 16 points, so only the 256-point models put the choice of banks to the test.
// Addresses do not depend on the operands: one product with the assertions on covers them all.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readModelSpecs } from "../../wasm/build/families.ts";
import { NativeBuilder } from "../../wasm/build/native.ts";
import { RTL_DIR } from "../../wasm/build/paths.ts";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { temporaryFile } from "../support/cli.ts";
import { load, randomCases } from "../support/models.ts";

const builder = new NativeBuilder(await findToolchain(), "ntt-banks");
const PORT = ["host_we_i", "host_addr_i", "host_wdata_i", "start_i"];
const MEMORY = "ntt/banked_memory.sv";

/** Runs a product natively, and prints `done_o` in every cycle. */
async function runNatively(id, memorySource = MEMORY) {
  const [spec] = readModelSpecs([id]);
  const sources = spec.sources.map((source) => (source === MEMORY ? memorySource : source));
  const multiplier = await load(id);
  const frames = [...runProduct(multiplier, randomCases(multiplier, 1)[0]).frames()];
  const cycles = frames.map((frame) => PORT.map((name) => frame.number(name)).join(" "));
  const input = [1, `${spec.top} done_o`, ...cycles].join("\n");
  return spawnSync(await builder.build({ ...spec, sources }), { input, encoding: "utf8" });
}

test.for(["ssma-partial-3072", "ssma-full-3072"])("%s breaks no assertion", async (id) => {
  const { status, stdout } = await runNatively(id);
  expect(status, String(stdout.match(/%Error.*/g))).toBe(0);
  expect(stdout.trimEnd()).toMatch(/01$/);
});

test("a bank that ignores one digit of the position stops the run", async () => {
  const source = readFileSync(join(RTL_DIR, MEMORY), "utf8");
  const flawed = source.replace("skew = d3 + d2 + d1 + d0;", "skew = d3 + d2 + d1;");
  expect(flawed).not.toBe(source);
  const file = temporaryFile("banked_memory.sv", flawed);
  const { status, stdout } = await runNatively("ntt16-ctfnt-toy", file);
  expect(status).not.toBe(0);
  expect(stdout).toContain("no_bank_is_read_twice");
});
