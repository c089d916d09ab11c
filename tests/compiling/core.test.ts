// `modmul core`, and its cores in Icarus Verilog and Verilator.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { modmul } from "../support/cli.ts";
import { isFirstToy, TOYS } from "../support/models.ts";
import { readFiles, temporaryFolder, writeFiles } from "../support/temporary.ts";

const PE = "rtl/word-serial/speculative_pe.sv";
const CARRY = " + (W + 2)'(carry_i)";

const tools = await findToolchain();

function exported(id, ...options) {
  const folder = temporaryFolder();
  const { status, stderr } = modmul("core", id, folder, ...options);
  expect([status, stderr]).toEqual([0, ""]);
  return folder;
}

function textOf(folder, path) {
  return readFileSync(join(folder, path), "utf8");
}

function edit(folder, path, old, text) {
  expect(textOf(folder, path)).toMatch(old);
  writeFileSync(join(folder, path), textOf(folder, path).replace(old, text));
}

/** All that it prints, and then its status. */
function make(folder, target) {
  return tools.run("sh", ["-c", `make -s ${target} CXX=c++ 2>&1; echo "status $?"`], folder);
}

// Verilator's own library is the same in every core, and takes most of the time to build.
const library = new Map();

async function makeVerilator(folder) {
  const built = join(folder, "build/verilator");
  const tomorrow = new Date(Date.now() + 86_400_000);
  writeFiles(built, Object.fromEntries(library));
  for (const name of library.keys()) utimesSync(join(built, name), tomorrow, tomorrow);
  const output = await make(folder, "verilator");
  for (const name of readdirSync(built).filter((name) => /^verilated.*\.o$/.test(name))) {
    library.set(name, readFileSync(join(built, name)));
  }
  return output;
}

function expectPass(output, folder) {
  const [, cycles] = /^\| The wrapper, from .* \| (.+) \|$/m.exec(textOf(folder, "README.md"));
  expect(output).toContain(` products, each in ${cycles.replaceAll(",", "")} cycles\n`);
  expect(output).toMatch(/^PASS: .*^status 0$/ms);
}

function expectFailure(output, reason) {
  expect(output).toMatch(new RegExp(`^FAIL: .*${reason}.*^status 2$`, "ms"));
  expect(output).not.toContain("PASS");
}

test.for(TOYS.filter((info) => isFirstToy(info, "family")))(
  "the core of $id passes in both simulators, in the cycles that its README gives",
  async ({ id }) => {
    const folder = exported(id);
    expectPass(await make(folder, "icarus"), folder);
    expectPass(await makeVerilator(folder), folder);

    const files = readFiles(folder);
    const [, fusesoc] = Object.entries(files).find(([path]) => path.endsWith(".core"));
    const named = fusesoc.match(/(?<=- )[\w/.-]+/g);
    expect(named.length).toBeGreaterThan(5);
    expect(Object.keys(files)).toEqual(expect.arrayContaining([...named, "LICENSE"]));
    expect(files["README.md"].includes("## Chaining")).toBe("rtl/common/command_pkg.sv" in files);

    const flat = named.find((path) => path.startsWith("flat/"));
    edit(folder, flat, ".host_wdata_i(write", ".host_wdata_i(32'd1 ^ write");
    expectFailure(await make(folder, "icarus"), "the result is wrong");
    writeFiles(folder, { "tb/vectors.hex": "" });
    expectFailure(await make(folder, "icarus"), "vectors.hex does not have it");
  },
);

test("modmul test accepts the wrapper at another size", () => {
  const folder = exported("arch2-1024", "-G", "N=70", "-G", "W=16", "--m", "2^61 - 1");
  expect(modmul("test", join(folder, "rtl"), "--count", "20", "--json").json()).toMatchObject({
    top: "arch2_70",
    computes: { op: "montmul", bits: 70, rbits: 70 },
    failed: 0,
  });
  const vectors = textOf(folder, "tb/vectors.hex");
  expect(vectors).toMatch(/^\w+ \w+ 001fffffffffffffff \w+$/m);
});

test("a broken source fails in both simulators, and its edit is never overwritten", async () => {
  const folder = exported("arch2-toy");
  edit(folder, PE, CARRY, "");
  const edited = textOf(folder, PE);
  expectFailure(await makeVerilator(folder), "the result is wrong");
  expectFailure(await make(folder, "icarus"), "was made from other sources");

  const renewed = modmul("core", "arch2-toy", folder, "--rtl", join(folder, PE));
  expect([renewed.status, renewed.stderr]).toEqual([1, expect.stringMatching(/^This RTL fails/)]);
  expectFailure(await make(folder, "icarus"), "the result is wrong");

  expect(modmul("core", "arch2-toy", folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`its ${PE} is not as an export wrote it`),
  });
  expect(textOf(folder, PE)).toBe(edited);
});

test("an earlier core is replaced whole, and a folder with other files is left alone", () => {
  const hash = createHash("sha256").update("old").digest("hex");
  const folder = temporaryFolder({
    "rtl/ntt/old.sv": "old",
    "build/mine.log": "mine",
    "modmul-core.json": JSON.stringify({ version: 1, files: { "rtl/ntt/old.sv": hash } }),
  });
  expect(modmul("core", "arch2-toy", folder).stdout).toMatch(/^Updated the core arch2_toy/);
  expect(existsSync(join(folder, "rtl/ntt"))).toBe(false);
  expect(textOf(folder, "build/mine.log")).toBe("mine");

  const mine = temporaryFolder({ Makefile: "all:" });
  expect(modmul("core", "arch2-toy", mine).status).toBe(2);
  expect(readFiles(mine)).toEqual({ Makefile: "all:" });
});
