// `npm run models`: rebuilds the stale models and the catalog.
import { readdir, rm, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { program } from "commander";
import pLimit from "p-limit";
import { BUGS_DIR, buildBug, chooseSpecs, isBugStale, writeBugCatalog } from "./bugs.ts";
import { compileModel } from "./compile.ts";
import { type ModelSpec, readModelSpecs } from "./families.ts";
import { MODELS_DIR, SCRATCH_DIR } from "./paths.ts";
import { isStale, readBuiltManifest } from "./recipe.ts";
import { findToolchain, type Toolchain } from "./toolchain.ts";

const CATALOG_FILE = "catalog.json";

interface Build {
  id: string;
  /** Resolves to the `.wasm`, once all files are written. */
  run(tools: Toolchain): Promise<Buffer>;
}

async function buildModel(tools: Toolchain, spec: ModelSpec): Promise<Buffer> {
  const { id } = spec.info;
  const { wasm, manifest } = await compileModel(tools, spec, join(SCRATCH_DIR, "models", id));
  await writeFile(join(MODELS_DIR, `${id}.wasm`), wasm);
  await writeFile(join(MODELS_DIR, `${id}.json`), manifest);
  return wasm;
}

/** Returns the ids of the models that failed. */
async function buildAll(builds: Build[], jobs: number): Promise<string[]> {
  const tools = await findToolchain();
  const failures: string[] = [];
  let finished = 0;
  console.log(`Building ${builds.length} model(s), ${jobs} at a time.`);

  await pLimit(jobs).map(builds, async ({ id, run }) => {
    const began = performance.now();
    try {
      const wasm = await run(tools);
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      const size = Math.round(wasm.length / 1024);
      console.log(`[${++finished}/${builds.length}] ${id}: ${size} KB in ${seconds} s`);
    } catch (error) {
      failures.push(id);
      console.error(`[${++finished}/${builds.length}] ${id}: ${(error as Error).message}`);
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
  wanted.add(basename(BUGS_DIR));
  for (const file of await readdir(MODELS_DIR)) {
    if (!wanted.has(file)) await rm(join(MODELS_DIR, file));
  }
}

async function main(patterns: string[], options: { force?: true; jobs: string }): Promise<void> {
  const jobs = Number(options.jobs);
  if (!Number.isInteger(jobs) || jobs < 1) {
    throw new Error(`--jobs takes a whole number from 1 up, not "${options.jobs}".`);
  }
  const { models, bugs } = chooseSpecs(patterns);
  const stale = [
    ...models
      .filter((spec) => options.force || isStale(spec))
      .map((spec): Build => ({ id: spec.info.id, run: (tools) => buildModel(tools, spec) })),
    ...bugs
      .filter((spec) => options.force || isBugStale(spec))
      .map((spec): Build => ({ id: `bugs/${spec.bug.id}`, run: (tools) => buildBug(tools, spec) })),
  ];
  const failures = stale.length > 0 ? await buildAll(stale, jobs) : [];
  await writeCatalog();
  if (bugs.length > 0) await writeBugCatalog();
  if (failures.length > 0) throw new Error(`Failed to build ${failures.join(", ")}.`);
  console.log("The models are up to date.");
}

await program
  .name("npm run models --")
  .argument("[patterns...]", "only these: part of an id, `bugs` or `bugs/NAME`")
  .option("--force", "rebuild models that are up to date, too")
  .option("--jobs <count>", "models to build at once", String(availableParallelism()))
  .action(main)
  .parseAsync()
  .catch((error: Error) => program.error(error.message));
