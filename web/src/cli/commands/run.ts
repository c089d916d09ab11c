import type { Command } from "commander";
import { collect, example, load, wholeNumber } from "../options.ts";
import { run } from "../run.ts";

export function register(program: Command): void {
  program
    .command("run")
    .description("compute one product on the RTL")
    .argument("<id>", "a model from `modmul list`")
    .requiredOption("--x <number>", "decimal, 0x…, 0b…, an expression, or @FILE")
    .requiredOption("--y <number>", "likewise")
    .option("--m <number>", "the modulus, for a modular model")
    .option("--set <file>", "a parameter set of your own, for a model that takes one")
    .option(
      "--flip <signal:bit@cycle>",
      "invert a stored bit, or set it with bit=0 or bit=1; may be repeated",
      collect,
    )
    .option("--vcd <file>", "write every signal of the run as a value change dump")
    .option("--csv <file>", "write one row per cycle")
    .option(
      "--watch <signal>",
      "a column of the CSV; may be repeated (default: registers)",
      collect,
    )
    .option("--svg <file>", "write a figure as a stand-alone picture")
    .option("--view <id>", "which figure, as in a link (default: the first)")
    .option("--part <id>", "which of its parts, as in a link")
    .option("--cycle <number>", "in which cycle (default: the middle of compute)", wholeNumber)
    .option("--json", "print JSON")
    .addHelpText("after", example("run arch2-toy --x 21 --y 27 --m 29"))
    .action(async (id, options) => run(await load(id), options));
}
