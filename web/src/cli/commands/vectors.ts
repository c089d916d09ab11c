import type { Command } from "commander";
import { cornerVectors } from "../../designs/corner-vectors.ts";
import { example, load, wholeNumber } from "../options.ts";

export function register(program: Command): void {
  program
    .command("vectors")
    .description("print corner and random cases as a file for $readmemh")
    .argument("<id>", "a model from `modmul list`")
    .option("--seed <number>", "of the random cases", wholeNumber, 1)
    .option("--count <number>", "of random cases, after the corner cases", wholeNumber, 16)
    .addHelpText("after", example("vectors arch2-1024 --seed 7 > vectors.hex"))
    .action(async (id, { seed, count }) => {
      process.stdout.write(cornerVectors(await load(id), BigInt(seed), count));
    });
}
