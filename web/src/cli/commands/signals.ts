import type { Command } from "commander";
import { signals } from "../listings.ts";
import { example, load } from "../options.ts";

export function register(program: Command): void {
  program
    .command("signals")
    .description("list the signals that can be watched")
    .argument("<id>", "a model from `modmul list`")
    .option("--json", "print JSON")
    .addHelpText("after", example("signals arch2-toy"))
    .action(async (id, options) => signals((await load(id)).model, options));
}
