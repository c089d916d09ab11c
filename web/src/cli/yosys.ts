// The compiler, for the commands that need it.
import { runInNewContext } from "node:vm";
import { type Build, compile } from "../compiler/compile.ts";
import { type Diagnostic, formatDiagnostic, refuse } from "../compiler/diagnostic.ts";
import type { Project } from "../compiler/front/elaborate.ts";
import {
  canRunCompiler,
  MOST_COMPILE_SECONDS,
  TOO_LONG,
  unpackCompiler,
} from "../compiler/support.ts";
import { COMPILER_FILE } from "../designs/model-index.ts";
import { InputError, need } from "../input/errors.ts";
import { readShipped } from "./load.ts";

let yosys: WebAssembly.Module | undefined;

/** `user` begins the message for a Node.js that is too old, as in "-G and --rtl compile RTL". */
export async function loadYosys(user: string): Promise<WebAssembly.Module> {
  need(
    canRunCompiler(),
    `${user}, which needs Node.js 24.16 or later (or 22 from 22.22). This is ${process.version}.`,
  );
  yosys ??= await unpackCompiler(new Blob([await readShipped(COMPILER_FILE)]));
  return yosys;
}

export function compileInTime(
  module: WebAssembly.Module,
  project: Project,
  clock: string | undefined,
): Build {
  const work = (): Build => compile(module, project, clock);
  try {
    // Only so can a call that never yields be ended.
    return runInNewContext("work()", { work }, { timeout: 1000 * MOST_COMPILE_SECONDS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") refuse(TOO_LONG);
    throw error;
  }
}

/** The errors among them, one to a line. */
export function errorOf(diagnostics: readonly Diagnostic[]): InputError {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return new InputError(errors.map(formatDiagnostic).join("\nerror: "));
}
