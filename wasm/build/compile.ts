import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Ast } from "./ast.ts";
import type { ModelSpec } from "./families.ts";
import { describeModel, type Layout } from "./manifest.ts";
import { HARNESS_DIR } from "./paths.ts";
import {
  designArguments,
  EMSCRIPTEN_FLAGS,
  PUBLIC_SIGNALS_FILE,
  recipeHash,
  SIMULATION_FLAGS,
} from "./recipe.ts";
import type { Toolchain } from "./toolchain.ts";

export interface BuiltModel {
  wasm: Buffer;
  manifest: string;
}

/** Runs Verilator on a model, with every signal kept readable, into a fresh `dir`. */
export async function verilate(
  tools: Toolchain,
  spec: ModelSpec,
  dir: string,
  flags: string[],
): Promise<void> {
  await rm(dir, { recursive: true, force: true });
  await mkdir(dir, { recursive: true });
  const common = [...SIMULATION_FLAGS, "--Mdir", dir, PUBLIC_SIGNALS_FILE];
  await tools.run("verilator", [...flags, ...common, ...designArguments(spec)]);
}

/** Writes one file that includes the generated C++, so that the compiler sees all of it at once. */
export async function writeIncludeList(
  dir: string,
  name: string,
  omit: readonly string[],
): Promise<void> {
  const files = (await readdir(dir)).filter((file) => /\.cpp$/.test(file) && !omit.includes(file));
  const lines = files.sort().map((file) => `#include "${file}"\n`);
  await writeFile(join(dir, name), lines.join(""));
}

async function readLayout(wasm: Buffer): Promise<Layout> {
  const layout = new Map<string, number>();
  const report = (scope: number, name: number, offset: number): void => {
    layout.set(`${readString(scope)}.${readString(name)}`, offset);
  };
  // An unoptimised build keeps the C library's error paths, and imports what they need.
  const abort = (): never => {
    throw new Error("The layout probe stopped with an error.");
  };
  const { instance } = await WebAssembly.instantiate(new Uint8Array(wasm), {
    env: { report },
    wasi_snapshot_preview1: new Proxy({}, { get: () => abort }),
  });
  const probe = instance.exports as {
    memory: WebAssembly.Memory;
    _initialize(): void;
    describe(): void;
  };
  const memory = Buffer.from(probe.memory.buffer);
  const readString = (start: number): string =>
    memory.toString("utf8", start, memory.indexOf(0, start));
  probe._initialize();
  probe.describe();
  return layout;
}

/** SystemVerilog to a `.wasm` and its manifest, working in `dir`. */
export async function compileModel(
  tools: Toolchain,
  spec: ModelSpec,
  dir: string,
): Promise<BuiltModel> {
  const info = { ...spec.info, hash: recipeHash(spec) };
  const cppDir = join(dir, "cpp");
  const astDir = join(dir, "ast");
  await verilate(tools, spec, cppDir, ["--cc", "--no-assert"]);
  await verilate(tools, spec, astDir, ["--json-only", "--no-assert"]);
  // These two need the stock run time, which the harness replaces.
  await writeIncludeList(cppDir, "generated.inc", ["Vtop.cpp", "Vtop__Dpi.cpp"]);

  const includes = [cppDir, ...(await tools.includeDirs())].map((path) => `-I${path}`);
  const link = async (name: string, flags: string[]): Promise<Buffer> => {
    const output = join(dir, `${name}.wasm`);
    const source = join(HARNESS_DIR, `${name}.cpp`);
    await tools.run("em++", [...flags, ...EMSCRIPTEN_FLAGS, ...includes, source, "-o", output]);
    return readFile(output);
  };

  const probe = await link("layout", ["-O0", "-sASSERTIONS=0"]);
  const manifest = describeModel(info, new Ast(astDir), await readLayout(probe));
  return { wasm: await link("model", ["-O3"]), manifest: `${JSON.stringify(manifest)}\n` };
}
