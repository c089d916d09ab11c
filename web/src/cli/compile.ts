// `-G` and `--rtl`: compiles a model with other parameters or other files.
import { basename } from "node:path";
import { runInNewContext } from "node:vm";
import { type Build, compile } from "../compiler/compile.ts";
import { CompileError, type Diagnostic, formatDiagnostic } from "../compiler/diagnostic.ts";
import {
  canRunCompiler,
  MOST_COMPILE_SECONDS,
  TOO_LONG,
  unpackCompiler,
} from "../compiler/support.ts";
import { startCompiled } from "../designs/compiled.ts";
import { type Plan, planEdit } from "../designs/edited.ts";
import { COMPILER_FILE } from "../designs/model-index.ts";
import type { Multiplier } from "../designs/product.ts";
import { stockRtl } from "../designs/stock-rtl.ts";
import { HOST_PORTS } from "../engine/host.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import { InputError, need } from "../input/errors.ts";
import { quoted } from "../math/format-number.ts";
import { readText } from "./files.ts";
import { readShipped } from "./load.ts";

export interface EditArguments {
  G?: string[];
  rtl?: string[];
}

function parametersOf(settings: readonly string[]): Record<string, string> {
  const parameters = new Map<string, string>();
  for (const setting of settings) {
    const [, name = "", value = ""] = /^\s*(\w+)\s*=(.+)$/s.exec(setting) ?? [];
    need(name !== "", `-G takes NAME=VALUE, such as -G N=384, not ${quoted(setting)}.`);
    need(!parameters.has(name), `-G gives ${name} twice.`);
    parameters.set(name, value);
  }
  return Object.fromEntries(parameters);
}

/** The user's files, by the paths of the sources that they replace. */
function replacements(info: ModelInfo, paths: readonly string[]): Map<string, string> {
  const sources = Object.keys(stockRtl(info).files);
  const replaced = new Map<string, string>();
  for (const path of paths) {
    const source = sources.find((candidate) => basename(candidate) === basename(path));
    if (!source) {
      const names = sources.map((candidate) => basename(candidate)).join(", ");
      throw new InputError(`${info.id} has no source named ${basename(path)}. It has ${names}.`);
    }
    need(!replaced.has(source), `--rtl gives ${basename(path)} twice.`);
    replaced.set(source, path);
  }
  return replaced;
}

async function build({ project }: Plan): Promise<Build> {
  need(
    canRunCompiler(),
    `-G and --rtl compile RTL, which needs Node.js 24.16 or later (or 22 from 22.22). This is ${process.version}.`,
  );
  const yosys = await unpackCompiler(new Blob([await readShipped(COMPILER_FILE)]));
  const work = (): Build => compile(yosys, project, HOST_PORTS.clock);
  try {
    // Only so can a call that never yields be ended.
    return runInNewContext("work()", { work }, { timeout: 1000 * MOST_COMPILE_SECONDS });
  } catch (error) {
    const isLate = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw isLate ? new InputError(TOO_LONG) : error;
  }
}

/** Undefined if the arguments change nothing. Warnings go to the standard error. */
export async function compileEdited(
  info: ModelInfo,
  { G: settings = [], rtl = [] }: EditArguments,
): Promise<Multiplier | undefined> {
  const replaced = replacements(info, rtl);
  const files: Record<string, string> = {};
  for (const [source, path] of replaced) files[source] = await readText(path);
  const plan = planEdit(info, parametersOf(settings), files);
  if (!plan) return undefined;

  const lineOf = ({ place, ...diagnostic }: Diagnostic): string => {
    const file = place && (replaced.get(place.file) ?? `rtl/${place.file}`);
    return formatDiagnostic({ ...diagnostic, place: place && { ...place, file: file ?? "" } });
  };
  try {
    const built = await build(plan);
    for (const warning of built.warnings) console.error(`warning: ${lineOf(warning)}`);
    return await startCompiled({
      kind: "compiled",
      info: plan.info,
      edit: plan.edit,
      build: built,
    });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const errors = error.diagnostics.filter(({ severity }) => severity === "error");
    throw new InputError(errors.map(lineOf).join("\nerror: "));
  }
}
