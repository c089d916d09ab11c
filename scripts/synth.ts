// `npm run synth`: one Yosys flow for every design, and the proof that the RTL is hardware.
import { availableParallelism } from "node:os";
import { program } from "commander";
import pLimit from "p-limit";
import { type ModelSpec, readModelSpecs } from "../wasm/build/families.ts";
import { countsText, type Resources } from "../web/src/compiler/resources.ts";
import type { OwnSize } from "../web/src/designs/estimate.ts";
import { assignmentsOf } from "../web/src/math/assignments.ts";
import { isEstimated, modelOf, readEstimates, resized, saveEstimate } from "./synth/estimates.ts";
import { estimateHash } from "./synth/flow.ts";
import { measureOwnSize } from "./synth/own-size.ts";
import { checkHardware, estimate, findYosys } from "./synth/yosys.ts";

/** A model of the catalog, or the same with the parameters that are `given`. */
interface Subject {
  name: string;
  spec: ModelSpec;
  given?: OwnSize["given"];
}

function subjectOf(spec: ModelSpec, given?: OwnSize["given"]): Subject {
  const settings = Object.entries(given ?? {}).map(([name, value]) => `${name}=${value}`);
  return { name: [spec.info.id, ...settings.sort()].join(" "), spec, given };
}

/** Goes on after a failure, since the other models may take long and are worth having. */
async function forEachModel(
  subjects: Subject[],
  jobs: number,
  work: (subject: Subject) => Promise<string>,
): Promise<void> {
  const failures: string[] = [];
  let finished = 0;
  await pLimit(jobs).map(subjects, async (subject) => {
    const began = performance.now();
    const outcome = await work(subject).catch((error: Error) => {
      failures.push(subject.name);
      return error.message;
    });
    const seconds = Math.round((performance.now() - began) / 1000);
    console.log(`[${++finished}/${subjects.length}] ${subject.name} (${seconds} s): ${outcome}`);
  });
  if (failures.length > 0) throw new Error(`Failed to synthesize ${failures.join(", ")}.`);
}

async function check(patterns: string[]): Promise<void> {
  const specs = readModelSpecs(patterns.length > 0 ? patterns : ["-toy"]);
  const tools = await findYosys();
  const subjects = specs.map((spec) => subjectOf(spec));
  await forEachModel(subjects, availableParallelism(), async ({ spec }) => {
    await checkHardware(tools, spec);
    return "no latch";
  });
  console.log(`All ${specs.length} models synthesize, with no latch and no loop of logic.`);
}

function resourcesText(resources: Resources): string {
  const { depth, period, wholePeriod, apart } = resources;
  const parts = Object.entries(apart).map(([name, area]) => `${name}: ${countsText(area)}`);
  const whole = parts.length > 0 ? ` (${wholePeriod} ns with the parts)` : "";
  const lines = [
    `core: ${countsText(resources)}`,
    ...parts,
    `period: ${period} ns${whole}, depth ${depth}`,
  ];
  return lines.map((line) => `\n  ${line}`).join("");
}

/** Those that the patterns pick; without any, those that have an estimate. */
function chooseSubjects(patterns: string[], settings: string[]): Subject[] {
  const specs = readModelSpecs(patterns);
  if (settings.length > 0) {
    if (specs.length !== 1) throw new Error("-G needs the id of one model to start from.");
    return specs.map((spec) => subjectOf(spec, assignmentsOf("-G", "N=384", settings)));
  }
  if (patterns.length > 0) return specs.map((spec) => subjectOf(spec));
  const recorded = Object.entries(readEstimates());
  return specs.flatMap((spec) =>
    recorded
      .filter(([name]) => modelOf(name) === spec.info.id)
      .map(([, { size }]) => subjectOf(spec, size?.given)),
  );
}

interface Options {
  G?: string[];
  force?: true;
  dry?: true;
  check?: true;
}

async function record(patterns: string[], { G = [], force, dry }: Options): Promise<void> {
  const subjects = chooseSubjects(patterns, G);
  // One at a time, because the largest takes gigabytes.
  await forEachModel(subjects, 1, async ({ name, spec, given }) => {
    const recorded = readEstimates()[name];
    if (recorded && !force && isEstimated(spec, recorded)) {
      return `up to date${resourcesText(recorded)}`;
    }
    const size = given && (await measureOwnSize(spec.info.id, given));
    const circuit = resized(spec, size);
    const hash = estimateHash(circuit);
    const resources = await estimate(await findYosys(), circuit, name.replace(/\W+/g, "-"));
    if (!dry) saveEstimate(name, { ...resources, size, hash });
    return `${dry ? "not recorded" : "recorded"}${resourcesText(resources)}`;
  });
}

await program
  .name("npm run synth --")
  .description("Without arguments, brings the estimates in content/synthesis.json up to date.")
  .argument("[patterns...]", "these models, new ones too; part of an id picks all that contain it")
  .option(
    "-G <NAME=VALUE>",
    "one model at a size of its own, as in: arch2-1024 -G N=384 (repeatable; needs Node.js 24)",
    (setting: string, earlier: string[] = []) => [...earlier, setting],
  )
  .option("--force", "synthesize models whose estimates are up to date, too")
  .option("--dry", "print the estimates, and record nothing")
  .option("--check", "record nothing: synthesize every toy to generic gates, and fail on a latch")
  .addHelpText("after", "\nThe slowest path of each estimate is listed in .build/synth/NAME.txt.")
  .action((patterns: string[], options: Options) =>
    options.check ? check(patterns) : record(patterns, options),
  )
  .parseAsync()
  .catch((error: Error) => program.error(error.message));
