// `npm run synth`: one Yosys flow for every design, and the proof that the RTL is hardware.
import { availableParallelism } from "node:os";
import { program } from "commander";
import pLimit from "p-limit";
import { type ModelSpec, readModelSpecs } from "../wasm/build/families.ts";
import { isEstimated, readEstimates, saveEstimate } from "./synth/estimates.ts";
import { estimateHash } from "./synth/flow.ts";
import { checkHardware, estimate, findYosys } from "./synth/yosys.ts";

/** Goes on after a failure, since the other models may take long and are worth having. */
async function forEachModel(
  specs: ModelSpec[],
  jobs: number,
  work: (spec: ModelSpec) => Promise<string>,
): Promise<void> {
  const failures: string[] = [];
  let finished = 0;
  await pLimit(jobs).map(specs, async (spec) => {
    const began = performance.now();
    const outcome = await work(spec).catch((error: Error) => {
      failures.push(spec.info.id);
      return error.message;
    });
    const seconds = Math.round((performance.now() - began) / 1000);
    console.log(`[${++finished}/${specs.length}] ${spec.info.id} (${seconds} s): ${outcome}`);
  });
  if (failures.length > 0) throw new Error(`Failed to synthesize ${failures.join(", ")}.`);
}

async function check(patterns: string[]): Promise<void> {
  const specs = readModelSpecs(patterns.length > 0 ? patterns : ["-toy"]);
  const tools = await findYosys();
  await forEachModel(specs, availableParallelism(), async (spec) => {
    await checkHardware(tools, spec);
    return "no latch";
  });
  console.log(`All ${specs.length} models synthesize, with no latch and no loop of logic.`);
}

async function record(patterns: string[], force: boolean): Promise<void> {
  const estimates = readEstimates();
  const wanted = readModelSpecs(patterns).filter(
    ({ info }) => patterns.length > 0 || info.id in estimates,
  );
  const stale = wanted.filter((spec) => force || !isEstimated(spec, estimates));
  if (stale.length > 0) {
    const tools = await findYosys();
    // One at a time, because the largest takes gigabytes.
    await forEachModel(stale, 1, async (spec) => {
      const hash = estimateHash(spec);
      const resources = await estimate(tools, spec, spec.info.id);
      saveEstimate(spec.info.id, { ...resources, hash });
      const { luts, flipFlops, dsps, blockRams, depth } = resources;
      return `${luts} LUTs, ${flipFlops} FFs, ${dsps} DSPs, ${blockRams} BRAMs, depth ${depth}`;
    });
  }
  console.log(`The estimates of ${wanted.length} model(s) are up to date.`);
}

await program
  .name("npm run synth --")
  .description("Without arguments, brings the estimates in content/synthesis.json up to date.")
  .argument("[patterns...]", "these models, new ones too; part of an id picks all that contain it")
  .option("--force", "synthesize models whose estimates are up to date, too")
  .option("--check", "record nothing: synthesize every toy to generic gates, and fail on a latch")
  .action((patterns: string[], options: { force?: true; check?: true }) =>
    options.check ? check(patterns) : record(patterns, options.force ?? false),
  )
  .parseAsync()
  .catch((error: Error) => program.error(error.message));
