// `npm run models`: rebuilds the stale models and the catalog.
import { readdir, rm, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { program } from "commander";
import pLimit from "p-limit";
import { compileModel } from "./compile.ts";
import { type ModelSpec, readModelSpecs } from "./families.ts";
import { MODELS_DIR, SCRATCH_DIR } from "./paths.ts";
import { isStale, readBuiltManifest } from "./recipe.ts";
import { findToolchain } from "./toolchain.ts";

const CATALOG_FILE = "catalog.json";

/** Returns the ids of the models that failed. */
async function buildAll(specs: ModelSpec[], jobs: number): Promise<string[]> {
  const tools = await findToolchain();
  const failures: string[] = [];
  let finished = 0;
  console.log(`Building ${specs.length} model(s), ${jobs} at a time.`);

  await pLimit(jobs).map(specs, async (spec) => {
    const { id } = spec.info;
    const began = performance.now();
    try {
      const { wasm, manifest } = await compileModel(tools, spec, join(SCRATCH_DIR, "models", id));
      await writeFile(join(MODELS_DIR, `${id}.wasm`), wasm);
      await writeFile(join(MODELS_DIR, `${id}.json`), manifest);
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      const size = Math.round(wasm.length / 1024);
      console.log(`[${++finished}/${specs.length}] ${id}: ${size} KB in ${seconds} s`);
    } catch (error) {
      failures.push(id);
      console.error(`[${++finished}/${specs.length}] ${id}: ${(error as Error).message}`);
    }
  });
  return failures;
}

/** Lists what is built, and deletes models that no `family.json` names any more. */
async function writeCatalog(): Promise<void> {
  const ids = readModelSpecs().map(({ info }) => info.id);
  const catalog = ids.flatMap((id) => readBuiltManifest(id)?.info ?? []);
  const rows = catalog.map((info) => `  ${JSON.stringify(info)}`);
  await writeFile(join(MODELS_DIR, CATALOG_FILE), `[\n${rows.join(",\n")}\n]\n`);

  const wanted = new Set([CATALOG_FILE, ...ids.flatMap((id) => [`${id}.wasm`, `${id}.json`])]);
  for (const file of await readdir(MODELS_DIR)) {
    if (!wanted.has(file)) await rm(join(MODELS_DIR, file));
  }
}

async function main(patterns: string[], options: { force?: true; jobs: string }): Promise<void> {
  const jobs = Number(options.jobs);
  if (!Number.isInteger(jobs) || jobs < 1) {
    throw new Error(`--jobs takes a whole number from 1 up, not "${options.jobs}".`);
  }
  const stale = readModelSpecs(patterns).filter((spec) => options.force || isStale(spec));
  const failures = stale.length > 0 ? await buildAll(stale, jobs) : [];
  await writeCatalog();
  if (failures.length > 0) throw new Error(`Failed to build ${failures.join(", ")}.`);
  console.log("The models are up to date.");
}

await program
  .name("npm run models --")
  .argument("[patterns...]", "build only these models; part of an id picks all that contain it")
  .option("--force", "rebuild models that are up to date, too")
  .option("--jobs <count>", "models to build at once", String(availableParallelism()))
  .action(main)
  .parseAsync()
  .catch((error: Error) => program.error(error.message));
