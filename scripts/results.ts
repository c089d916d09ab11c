// `npm run results`: measures the cycles of every paper-size model into content/results.json.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MODELS_DIR, ROOT } from "../wasm/build/paths.ts";
import type * as Load from "../web/src/cli/load.ts";
import type * as Measurement from "../web/src/designs/measurement.ts";
import { withAppModules } from "./app-modules.ts";
import { tableText } from "./table-file.ts";

await withAppModules(async (loadModule) => {
  const { multiplierLoader } = await loadModule<typeof Load>("cli/load.ts");
  const { measureCycles, PAPER_SIZE_MODELS, RESULTS_VERSION } =
    await loadModule<typeof Measurement>("designs/measurement.ts");
  const load = multiplierLoader(pathToFileURL(`${MODELS_DIR}/`));

  const models: Record<string, unknown> = {};
  for (const { id } of PAPER_SIZE_MODELS) models[id] = measureCycles(await load(id));
  const note = "Cycles of one product, measured on the RTL. Written by npm run results.";
  const text = tableText({ version: RESULTS_VERSION, note }, models);
  writeFileSync(join(ROOT, "content", "results.json"), text);
  console.log(`Measured ${PAPER_SIZE_MODELS.length} models.`);
}).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
