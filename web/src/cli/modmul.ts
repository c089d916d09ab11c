#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { InputError } from "../input/errors.ts";
import { COMMANDS } from "./command-list.ts";
import { example } from "./options.ts";
import { EXIT_BAD_INPUT } from "./output.ts";

const program = new Command("modmul")
  .description("Runs the RTL of published big-number multipliers beside a BigInt reference.")
  .version(version)
  .addHelpText("after", example("run arch2-toy --x 21 --y 27 --m 29"))
  .exitOverride();

for (const register of Object.values(COMMANDS)) register(program);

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
