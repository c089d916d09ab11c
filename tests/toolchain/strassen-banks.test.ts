// The bank-conflict assertions, which only a native build can run, at the paper's size.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readModelSpecs } from "../../wasm/build/families.ts";
import { NativeBuilder } from "../../wasm/build/native.ts";
import { RTL_DIR, SCRATCH_DIR } from "../../wasm/build/paths.ts";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { load, randomCases } from "../support/models.ts";

const builder = new NativeBuilder(await findToolchain(), "strassen-banks");
const PORT = ["host_we_i", "host_addr_i", "host_wdata_i", "start_i"];
const BANKS = "strassen/strassen_banks.sv";

/** Replays the host's side of one product. The output is the read port, a line a cycle. */
async function runNatively(spec) {
  const multiplier = await load(spec.info.id);
  const run = runProduct(multiplier, randomCases(multiplier, 1)[0]);
  const lines = [1, `${spec.top} host_rdata_o`];
  for (const frame of run.frames()) lines.push(PORT.map((name) => frame.number(name)).join(" "));
  const input = lines.join("\n");
  return { run, ...spawnSync(await builder.build(spec), { input, encoding: "utf8" }) };
}

test("strassen-8192 asks no bank for two words in any cycle of a product", async () => {
  const { run, status, stdout, stderr } = await runNatively(readModelSpecs(["strassen-8192"])[0]);
  expect(status, stderr + stdout.match(/%Error.*/g)).toBe(0);
  const words = stdout
    .trimEnd()
    .split("\n")
    .slice(-run.job.reads.length)
    .map((bytes) => BigInt(Buffer.from(bytes.trim(), "hex").readUInt32LE()));
  expect(run.job.decode(words)).toBe(run.job.expected);
});

test("the assertion fires if the banks' addresses ignore the skew", async () => {
  const [spec] = readModelSpecs(["strassen-toy"]);
  const unskewed = join(SCRATCH_DIR, "unskewed_banks.sv");
  const source = readFileSync(join(RTL_DIR, BANKS), "utf8");
  mkdirSync(SCRATCH_DIR, { recursive: true });
  writeFileSync(unskewed, source.replace("line_t'(b) - rline_i", "line_t'(b)"));
  const sources = spec.sources.with(spec.sources.indexOf(BANKS), unskewed);
  const { status, stdout } = await runNatively({ ...spec, sources });
  expect(status).not.toBe(0);
  expect(stdout).toContain("one_read_per_bank");
});
