// Compiles a model with the user's parameters and files, in a Worker. Import it on use.
import { CompileError } from "../../compiler/diagnostic.ts";
import { requireModel } from "../../designs/catalog.ts";
import { startCompiled } from "../../designs/compiled.ts";
import { type Files, type Plan, patchedFiles, planEdit } from "../../designs/edited.ts";
import type { Edit, Multiplier } from "../../designs/product.ts";
import { InputError } from "../../input/errors.ts";
import type { Scene } from "../../links/scene.ts";
import { sharedMultiplier } from "../fetch-multiplier.ts";
import { findDraft } from "./drafts.ts";
import type { Errands } from "./errands.ts";
import { withCompiler } from "./with-compiler.ts";

/** Enough for Back, Present and a few slides, and few enough that editing takes no more memory. */
const MOST_REMEMBERED = 4;

const remembered = new Map<string, Multiplier>();

async function compilePlan(plan: Plan, errands: Errands): Promise<Multiplier> {
  const result = await withCompiler(errands, "Compile", (worker, yosys) =>
    worker.compile(yosys, plan),
  );
  if ("diagnostics" in result) throw new CompileError(result.diagnostics);

  const multiplier = await startCompiled(result.source);
  if (result.search) multiplier.design.parameterSets?.remember(...result.search);
  return multiplier;
}

/** The built model, if nothing differs from it. */
export async function compileModel(
  id: string,
  parameters: Edit["parameters"],
  files: Files,
  errands: Errands,
): Promise<Multiplier> {
  const plan = planEdit(requireModel(id), parameters, files);
  if (!plan) {
    errands.getState().Compile?.cancel();
    return sharedMultiplier(id);
  }
  const key = JSON.stringify([id, plan.edit]);
  if (remembered.has(key)) errands.getState().Compile?.cancel();
  const multiplier = remembered.get(key) ?? (await compilePlan(plan, errands));
  remembered.delete(key);
  remembered.set(key, multiplier);
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
  return multiplier;
}

/** A draft opens even if it cannot run, so that its text is never out of reach. */
export async function compileScene(
  { model, parameters = {}, patch, draft: id }: Scene,
  errands: Errands,
  damage: string[],
): Promise<{ multiplier: Multiplier; draft?: string }> {
  const info = requireModel(model);
  const compile = (files: Files): Promise<Multiplier> =>
    compileModel(model, parameters, files, errands);
  if (id === undefined)
    return { multiplier: await compile(patch ? patchedFiles(info, patch) : {}) };

  const draft = findDraft(id);
  if (draft?.design !== info.design) {
    damage.push(
      "This address names edits that are not in this browser, so the stock RTL runs. " +
        "Only a link from Share carries an edit.",
    );
    return { multiplier: await compile({}) };
  }
  try {
    return { multiplier: await compile(draft.ran), draft: id };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    damage.push(`${error.message} ${model} runs as it is built; your text is still in the editor.`);
    return { multiplier: await sharedMultiplier(model), draft: id };
  }
}
