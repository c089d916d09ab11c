import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { MODELS_DIR, SCRATCH_DIR } from "../../../wasm/build/paths.ts";

/** Bundles a timer of this folder as the CLI is. Each call of it is a process, which prints JSON. */
export async function bundledTimer(name) {
  const outDir = join(SCRATCH_DIR, "benchmark-timer");
  const ssr = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  await build({ configFile: false, logLevel: "warn", build: { ssr, outDir, target: "node20" } });
  const script = join(outDir, `${name}.js`);
  return (...args) => JSON.parse(execFileSync(process.execPath, [script, MODELS_DIR, ...args]));
}
