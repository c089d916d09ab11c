import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MANIFEST_VERSION, type Manifest } from "../../web/src/engine/manifest.ts";
import type { ModelSpec } from "./families.ts";
import { HARNESS_DIR, MODELS_DIR, RTL_DIR } from "./paths.ts";

export const VERILATOR_VERSION = "5.052";
export const EMSCRIPTEN_VERSION = "3.1.58";

/** Two-state simulation from all zeros, so that every run can be repeated exactly. */
export const SIMULATION_FLAGS = "--prefix Vtop --x-assign 0 --x-initial 0 --no-timing".split(" ");

export const EMSCRIPTEN_FLAGS = [
  "-std=c++17",
  "-DNDEBUG",
  "-fno-exceptions",
  // Wide signals are mostly copied, which a native build does in vectors too.
  "-msimd128",
  "-mbulk-memory",
  "-w",
  "--no-entry",
  "-sSTANDALONE_WASM",
  "-sFILESYSTEM=0",
  "-sMALLOC=emmalloc",
  "-sSTACK_SIZE=256KB",
  "-sINITIAL_HEAP=64KB",
];

export const PUBLIC_SIGNALS_FILE = join(HARNESS_DIR, "public.vlt");

const HARNESS_FILES = ["public.vlt", "lean_runtime.h", "model.cpp", "layout.cpp"];

/** A source that a module includes. It is hashed like the others, but not compiled on its own. */
export function isHeader(source: string): boolean {
  return source.endsWith(".svh");
}

/** Selects and parameterises a model's RTL. Verilator must run in `rtl/`. */
export function designArguments(spec: ModelSpec): string[] {
  const parameters = Object.entries(spec.info.rtl).map(([name, value]) => `-G${name}=${value}`);
  const files = spec.sources.map((source) => (isHeader(source) ? `-I${dirname(source)}` : source));
  return ["--top-module", spec.top, ...parameters, ...spec.verilatorFlags, ...files];
}

/** Changes whenever the model would: with its sources, the harness, a flag or a tool version. */
export function recipeHash({ apart: _, ...spec }: ModelSpec): string {
  const files = [
    ...spec.sources.map((source) => join(RTL_DIR, source)),
    ...HARNESS_FILES.map((file) => join(HARNESS_DIR, file)),
  ];
  const recipe = {
    spec,
    files: files.map((file) => readFileSync(file, "utf8")),
    flags: [SIMULATION_FLAGS, EMSCRIPTEN_FLAGS],
    versions: [VERILATOR_VERSION, EMSCRIPTEN_VERSION, MANIFEST_VERSION],
  };
  return createHash("sha256").update(JSON.stringify(recipe)).digest("hex").slice(0, 16);
}

export function readBuiltManifest(id: string): Manifest | undefined {
  const file = join(MODELS_DIR, `${id}.json`);
  const isBuilt = existsSync(file) && existsSync(join(MODELS_DIR, `${id}.wasm`));
  return isBuilt ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

export function isStale(spec: ModelSpec): boolean {
  return readBuiltManifest(spec.info.id)?.info.hash !== recipeHash(spec);
}
