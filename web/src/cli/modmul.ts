#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError } from "../input/errors.ts";
import { program } from "./commands.ts";
import { ClosedPipe, EXIT_BAD_INPUT, outputError } from "./output.ts";

let hasFailed = false;

function fail(error: unknown): void {
  // A reader such as `head` has all that it wants. The status stays as the command left it.
  if (hasFailed || error instanceof ClosedPipe) return;
  if (error instanceof CommanderError && error.exitCode === 0) return;
  hasFailed = true;
  process.exitCode = EXIT_BAD_INPUT;
  if (error instanceof CommanderError) return;
  const kind = error instanceof InputError ? "error" : "internal error";
  console.error(`${kind}: ${(error as Error).message}`);
}

// The help text is written without `print`.
process.stdout.on("error", (error) => fail(outputError(error)));

await program.parseAsync().catch(fail);
