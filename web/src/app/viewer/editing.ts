// What the editor does to a viewer. Import it on use.
import { diagnosticsOf } from "../../compiler/diagnostic.ts";
import { changedFiles, type Files } from "../../designs/edited.ts";
import { editOf } from "../../designs/product.ts";
import { newId } from "../storage/saved-store.ts";
import { compileModel } from "./compile-model.ts";
import { changeDraft, type Draft, findDraft } from "./drafts.ts";
import { updateProduct } from "./product.ts";
import { withHardware } from "./restore.ts";
import { type Product, productOf, type Viewer } from "./viewer.ts";
import { Cancelled } from "./with-compiler.ts";

/** The files that differ from the stock ones in the run that is shown. */
export function runningFiles({ multiplier }: Product): Files {
  return editOf(multiplier)?.files ?? {};
}

/** The first change begins a draft, so an edit from a link never overwrites one of the user's. */
function changeOwnDraft(viewer: Viewer, change: (draft: Draft) => Partial<Draft>): void {
  const product = productOf(viewer.view);
  const { draft: id = newId(), multiplier } = product;
  changeDraft({ id, design: multiplier.model.info.design, files: runningFiles(product) }, change);
  if (id !== product.draft) updateProduct(viewer, { draft: id });
}

export function typeInto(viewer: Viewer, path: string, text: string): void {
  const { info } = productOf(viewer.view).multiplier.model;
  changeOwnDraft(viewer, ({ typed }) => ({
    typed: changedFiles(info, { ...typed, [path]: text }),
  }));
}

/** Whether it ran. If not, the last good run stays, and the product says why. */
async function runFiles(viewer: Viewer, files: Files): Promise<boolean> {
  const { multiplier: old } = productOf(viewer.view);
  try {
    const { parameters = {} } = editOf(old) ?? {};
    const multiplier = await compileModel(old.model.info.id, parameters, files, viewer.errands);
    viewer.update(withHardware(viewer.view, multiplier));
    return true;
  } catch (error) {
    if (error instanceof Cancelled) return false;
    updateProduct(viewer, { diagnostics: diagnosticsOf(error as Error) });
    viewer.update({ tool: "source", isEditing: true });
    return false;
  }
}

export async function runTyped(viewer: Viewer): Promise<void> {
  const product = productOf(viewer.view);
  const files = findDraft(product.draft)?.typed ?? runningFiles(product);
  if ((await runFiles(viewer, files)) && product.draft)
    changeOwnDraft(viewer, () => ({ ran: files }));
}

/** The draft stays stored, so this can be undone. */
export async function revert(viewer: Viewer): Promise<void> {
  if (await runFiles(viewer, {})) updateProduct(viewer, { draft: undefined });
}

export async function openDraft(viewer: Viewer, { id }: Draft): Promise<void> {
  updateProduct(viewer, { draft: id });
  await runTyped(viewer);
}
