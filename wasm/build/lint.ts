// `npm run lint:rtl`: Verilator's full lint, on the parameters of every model, and on the templates
// and solutions.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { chooseSpecs, stageBug } from "./bugs.ts";
import { ROOT } from "./paths.ts";
import { designArguments } from "./recipe.ts";
import { findToolchain } from "./toolchain.ts";

/** A fault that leaves a step out leaves that step's signal unused. */
const BUG_WAIVER = "-Wno-UNUSEDSIGNAL";

const CONTENT_FOLDERS = [
  "content/templates",
  "content/exercises/ladder",
  "content/course/solutions",
  "content/sample-course/solutions",
];

try {
  const { models, bugs } = chooseSpecs(process.argv.slice(2));
  const targets = models.map((spec) => ({ id: spec.info.id, args: designArguments(spec) }));
  for (const spec of bugs) {
    const args = [BUG_WAIVER, ...designArguments(await stageBug(spec))];
    targets.push({ id: `bugs/${spec.bug.id}`, args });
  }
  for (const folder of CONTENT_FOLDERS) {
    const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".sv"));
    targets.push(...names.map((name) => ({ id: name, args: [join(ROOT, folder, name)] })));
  }
  const tools = await findToolchain();
  await pLimit(availableParallelism()).map(targets, ({ id, args }) =>
    tools.run("verilator", ["--lint-only", "-Wall", ...args]).catch((error) => {
      throw new Error(`${id}: ${error.message}`);
    }),
  );
  console.log(`Verilator has no warning for any of ${targets.length} models and files.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
