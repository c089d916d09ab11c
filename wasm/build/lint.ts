// `npm run lint:rtl`: Verilator's full lint, on the parameters of every model.
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { readModelSpecs } from "./families.ts";
import { designArguments } from "./recipe.ts";
import { findToolchain } from "./toolchain.ts";

try {
  const specs = readModelSpecs(process.argv.slice(2));
  const tools = await findToolchain();
  await pLimit(availableParallelism()).map(specs, (spec) =>
    tools.run("verilator", ["--lint-only", "-Wall", ...designArguments(spec)]).catch((error) => {
      throw new Error(`${spec.info.id}: ${error.message}`);
    }),
  );
  console.log(`Verilator has no warning for any of ${specs.length} models.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
