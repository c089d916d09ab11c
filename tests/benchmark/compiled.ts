// Our simulator of a netlist against Verilator's model of the same RTL.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { packCompiler } from "../../scripts/compiler-plugin.ts";
import { MODELS_DIR, SCRATCH_DIR } from "../../wasm/build/paths.ts";
import { canRunCompiler } from "../../web/src/compiler/support.ts";
import { geometricMean, printTable, rounded, verdict } from "./support/report.ts";
import { chosen, SMALLEST_IDS, TOY_IDS } from "./support/subjects.ts";

export async function measureCompiled() {
  if (!canRunCompiler()) throw new Error("The part `compiled` needs Node.js 24.16 or later.");
  const outDir = join(SCRATCH_DIR, "benchmark-compiled");
  const ssr = fileURLToPath(new URL("support/time-compiled.ts", import.meta.url));
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [packCompiler()],
    build: { ssr, outDir },
  });

  const timings = chosen([...TOY_IDS, ...SMALLEST_IDS]).map((id) => {
    const args = [join(outDir, "time-compiled.js"), MODELS_DIR, id];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  });
  printTable(
    timings.map(({ id, compileMs, speed, ratio }) => ({
      Model: `\`${id}\``,
      "First compile, s": (compileMs / 1000).toFixed(1),
      "Cycles/s": rounded(speed),
      "Against Verilator's": `${ratio.toFixed(2)}×`,
    })),
  );
  const ratios = timings.map(({ ratio }) => ratio);
  const [slowest] = timings.toSorted((a, b) => a.ratio - b.ratio);
  return [
    verdict("Compiled against Verilator's model, geometric mean", geometricMean(ratios), "×", {
      least: 0.6,
    }),
    verdict(`The same, lowest (\`${slowest.id}\`)`, slowest.ratio, "×", { least: 0.3 }),
  ];
}
