#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { cornerVectors } from "../designs/corner-vectors.ts";
import { InputError } from "../engine/errors.ts";
import { check } from "./check.ts";
import { list, signals } from "./listings.ts";
import { multiplierLoader } from "./load.ts";
import { EXIT_BAD_INPUT } from "./output.ts";
import { run } from "./run.ts";

// This file runs as dist/cli/modmul.js.
const load = multiplierLoader(new URL(/* @vite-ignore */ "../../wasm/models/", import.meta.url));

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

function example(command: string): string {
  return `\nExample:\n  modmul ${command}`;
}

const program = new Command("modmul")
  .description("Runs the RTL of published big-number multipliers beside a BigInt reference.")
  .exitOverride();

program
  .command("list")
  .description("list the models")
  .option("--json", "print JSON")
  .addHelpText("after", example("list --json"))
  .action(list);

program
  .command("run")
  .description("compute one product on the RTL")
  .argument("<id>", "a model from `modmul list`")
  .requiredOption("--x <number>", "decimal, 0x…, 0b…, or @FILE")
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
  .option("--watch <signal>", "a column of the CSV; may be repeated (default: registers)", collect)
  .option("--svg <file>", "write a figure as a stand-alone picture")
  .option("--view <id>", "which figure, as in a link (default: the first)")
  .option("--part <id>", "which of its parts, as in a link")
  .option("--cycle <number>", "in which cycle (default: the middle of compute)", wholeNumber)
  .option("--json", "print JSON")
  .addHelpText("after", example("run arch2-toy --x 21 --y 27 --m 29"))
  .action(async (id, options) => run(await load(id), options));

program
  .command("check")
  .description("run a file of cases on the RTL")
  .argument("<id>", "a model from `modmul list`")
  .argument("<file>", "JSON Lines or CSV, with x, y, m and optionally expect")
  .addOption(new Option("--base <base>", "of numbers without a prefix").choices(["10", "16"]))
  .option("--json", "print JSON")
  .addHelpText("after", example("check arch2-1024 cases.jsonl"))
  .action(async (id, file, options) => check(await load(id), file, options));

program
  .command("signals")
  .description("list the signals that can be watched")
  .argument("<id>", "a model from `modmul list`")
  .option("--json", "print JSON")
  .addHelpText("after", example("signals arch2-toy"))
  .action(async (id, options) => signals((await load(id)).model, options));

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

// A reader such as `head` may close the pipe before we are done.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  const isReported = error instanceof CommanderError;
  if (!isReported) {
    const kind = error instanceof InputError ? "error" : "internal error";
    console.error(`${kind}: ${(error as Error).message}`);
  }
  process.exitCode = isReported && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
}
