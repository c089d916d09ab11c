// `-G` and `--rtl`: compiles a model with other parameters or other files.
import { basename } from "node:path";
import { CompileError, type Diagnostic, formatDiagnostic } from "../compiler/diagnostic.ts";
import { startCompiled } from "../designs/compiled.ts";
import { planEdit } from "../designs/edited.ts";
import type { Multiplier } from "../designs/product.ts";
import { stockRtl } from "../designs/stock-rtl.ts";
import { HOST_PORTS } from "../engine/host.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import { InputError, need } from "../input/errors.ts";
import { assignmentsOf } from "../math/assignments.ts";
import { readText } from "./files.ts";
import { compileInTime, errorOf, loadYosys } from "./yosys.ts";

export interface EditArguments {
  G?: string[];
  rtl?: string[];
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

/** Undefined if the arguments change nothing. Warnings go to the standard error. */
export async function compileEdited(
  info: ModelInfo,
  { G: settings = [], rtl = [] }: EditArguments,
): Promise<Multiplier | undefined> {
  const replaced = replacements(info, rtl);
  const files: Record<string, string> = {};
  for (const [source, path] of replaced) files[source] = await readText(path);
  const plan = planEdit(info, assignmentsOf("-G", "N=384", settings), files);
  if (!plan) return undefined;

  const inUsersTerms = ({ place, ...diagnostic }: Diagnostic): Diagnostic => ({
    ...diagnostic,
    place: place && { ...place, file: replaced.get(place.file) ?? `rtl/${place.file}` },
  });
  try {
    const build = compileInTime(
      await loadYosys("-G and --rtl compile RTL"),
      plan.project,
      HOST_PORTS.clock,
    );
    for (const warning of build.warnings)
      console.error(`warning: ${formatDiagnostic(inUsersTerms(warning))}`);
    return await startCompiled({ kind: "compiled", info: plan.info, edit: plan.edit, build });
  } catch (error) {
    throw error instanceof CompileError ? errorOf(error.diagnostics.map(inUsersTerms)) : error;
  }
}
