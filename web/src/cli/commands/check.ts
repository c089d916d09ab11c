import { type Command, Option } from "commander";
import { check } from "../check.ts";
import { example, load } from "../options.ts";

export function register(program: Command): void {
  program
    .command("check")
    .description("run a file of cases on the RTL")
    .argument("<id>", "a model from `modmul list`")
    .argument("<file>", "JSON Lines, CSV or TSV, with x, y (or e), m and optionally expect")
    .addOption(new Option("--base <base>", "of numbers without a prefix").choices(["10", "16"]))
    .option("--json", "print JSON")
    .addHelpText("after", example("check arch2-1024 cases.jsonl"))
    .action(async (id, file, options) => check(await load(id), file, options));
}
