import type { Command } from "commander";
import { exp } from "../exp.ts";
import { example, load } from "../options.ts";

export function register(program: Command): void {
  program
    .command("exp")
    .description("compute x^e mod m, with every product on the RTL")
    .argument("<id>", "a modular model from `modmul list`")
    .requiredOption("--x <number>", "the base, below m: decimal, 0x…, 0b…, an expression, or @FILE")
    .requiredOption("--e <number>", "the exponent, of any length")
    .requiredOption("--m <number>", "the modulus")
    .option("--ladder", "use a Montgomery ladder in place of square-and-multiply")
    .option("--set <file>", "a parameter set of your own, for a model that takes one")
    .option("--json", "print JSON")
    .addHelpText("after", example("exp arch2-toy --x 21 --e 11 --m 29"))
    .action(async (id, options) => exp(await load(id), options));
}
