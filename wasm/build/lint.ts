// `npm run lint:rtl`: Verilator's full lint, on the parameters of every model.
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { chooseSpecs, stageBug } from "./bugs.ts";
import { designArguments } from "./recipe.ts";
import { findToolchain } from "./toolchain.ts";

/** A fault that leaves a step out leaves that step's signal unused. */
const BUG_WAIVER = "-Wno-UNUSEDSIGNAL";

try {
  const { models, bugs } = chooseSpecs(process.argv.slice(2));
  const targets = models.map((spec) => ({ id: spec.info.id, args: designArguments(spec) }));
  for (const spec of bugs) {
    const args = [BUG_WAIVER, ...designArguments(await stageBug(spec))];
    targets.push({ id: `bugs/${spec.bug.id}`, args });
  }
  const tools = await findToolchain();
  await pLimit(availableParallelism()).map(targets, ({ id, args }) =>
    tools.run("verilator", ["--lint-only", "-Wall", ...args]).catch((error) => {
      throw new Error(`${id}: ${error.message}`);
    }),
  );
  console.log(`Verilator has no warning for any of ${targets.length} models.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
