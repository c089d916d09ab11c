import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { packCompiler } from "../../../scripts/compiler-plugin.ts";
import { SCRATCH_DIR } from "../../../wasm/build/paths.ts";
import { canRunCompiler } from "../../../web/src/compiler/support.ts";

/** Builds a script of this folder. The result runs it in a process of its own, and reads its JSON. */
export async function compilingScript(name) {
  if (!canRunCompiler()) throw new Error("This part needs Node.js 24.16 or later.");
  const outDir = join(SCRATCH_DIR, `benchmark-${name}`);
  const ssr = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [packCompiler()],
    build: { ssr, outDir },
  });
  return (...args) =>
    JSON.parse(
      execFileSync(process.execPath, [join(outDir, `${name}.js`), ...args], { encoding: "utf8" }),
    );
}
