// The user's edits of the RTL, as they are stored. An address names a draft, and never holds it.
import { z } from "zod";
import type { Files } from "../../designs/edited.ts";
import { createSavedStore } from "../storage/saved-store.ts";

const VERSION = 1;

const filesSchema = z.record(z.string(), z.string());

const draftSchema = z.object({
  id: z.string(),
  design: z.string(),
  /** In milliseconds since 1970. */
  changedAt: z.number(),
  /** The files that differ from the stock ones, whole, as they stand in the editor. */
  typed: filesSchema,
  /** The same when they last compiled, which is what a reload runs. */
  ran: filesSchema.default({}),
});

const storeSchema = z.object({ version: z.literal(VERSION), drafts: z.array(draftSchema) });

export type Draft = z.infer<typeof draftSchema>;

export function holdsEdits({ typed, ran }: Draft): boolean {
  return Object.keys({ ...typed, ...ran }).length > 0;
}

export const drafts = createSavedStore<z.infer<typeof storeSchema>>({
  key: "modmul-lab:edits",
  version: VERSION,
  schema: storeSchema,
  initial: () => ({ version: VERSION, drafts: [] }),
  holdsWork: (stored) => stored.drafts.some(holdsEdits),
});

export function findDraft(id: string | undefined): Draft | undefined {
  return drafts.getState().value.drafts.find((draft) => draft.id === id);
}

/** `first` is what the draft is if it is not stored: a new one, or one that another tab deleted. */
export function changeDraft(
  first: { id: string; design: string; files: Files },
  change: (draft: Draft) => Partial<Draft>,
): void {
  const { id, design, files } = first;
  const changedAt = Date.now();
  drafts.update((stored) => {
    const old = stored.drafts.find((draft) => draft.id === id);
    const draft = old ?? { id, design, changedAt, typed: files, ran: files };
    const others = stored.drafts.filter((other) => other !== old && holdsEdits(other));
    return { ...stored, drafts: [{ ...draft, ...change(draft), changedAt }, ...others] };
  });
}

export function deleteDraft(id: string): void {
  drafts.update((stored) => ({
    ...stored,
    drafts: stored.drafts.filter((draft) => draft.id !== id),
  }));
}
