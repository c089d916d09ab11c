import type { Command } from "commander";
import { list } from "../listings.ts";
import { example } from "../options.ts";

export function register(program: Command): void {
  program
    .command("list")
    .description("list the models")
    .option("--json", "print JSON")
    .addHelpText("after", example("list --json"))
    .action(list);
}
