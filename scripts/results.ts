// `npm run results`: measures the cycles of every paper-size model into content/results.json.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createServer } from "vite";
import { MODELS_DIR, ROOT } from "../wasm/build/paths.ts";
import type * as Load from "../web/src/cli/load.ts";
import type * as Measurement from "../web/src/designs/measurement.ts";
import { tableText } from "./table-file.ts";

// Designs are found with `import.meta.glob`, which takes Vite.
const vite = await createServer({
  configFile: false,
  root: ROOT,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});

try {
  const { multiplierLoader } = (await vite.ssrLoadModule("/web/src/cli/load.ts")) as typeof Load;
  const { measureCycles, PAPER_SIZE_MODELS, RESULTS_VERSION } = (await vite.ssrLoadModule(
    "/web/src/designs/measurement.ts",
  )) as typeof Measurement;
  const load = multiplierLoader(pathToFileURL(`${MODELS_DIR}/`));

  const models: Record<string, unknown> = {};
  for (const { id } of PAPER_SIZE_MODELS) models[id] = measureCycles(await load(id));
  const note = "Cycles of one product, measured on the RTL. Written by npm run results.";
  const text = tableText({ version: RESULTS_VERSION, note }, models);
  writeFileSync(join(ROOT, "content", "results.json"), text);
  console.log(`Measured ${PAPER_SIZE_MODELS.length} models.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  await vite.close();
}
