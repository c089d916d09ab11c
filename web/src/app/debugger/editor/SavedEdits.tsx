import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { Modal } from "../../controls/on-demand.tsx";
import { type Draft, deleteDraft, drafts, holdsEdits } from "../../viewer/drafts.ts";
import { openDraft } from "../../viewer/editing.ts";
import { useProduct, useViewer } from "../../viewer/viewer.ts";
import { baseName } from "./CodeEditor.tsx";

const { format: timeOf } = new Intl.DateTimeFormat("en-GB", {
  dateStyle: "medium",
  timeStyle: "short",
});

function SavedEdit({ draft, onOpen }: { draft: Draft; onOpen(): void }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const names = Object.keys({ ...draft.typed, ...draft.ran }).map(baseName);
  return (
    <li>
      <span className="spacer">
        <code>{names.join(", ")}</code> <span className="caption">{timeOf(draft.changedAt)}</span>
      </span>
      <button type="button" onClick={onOpen}>
        Open
      </button>
      <button type="button" onClick={() => (isAsking ? deleteDraft(draft.id) : setAsking(true))}>
        {isAsking ? "Delete for good" : "Delete"}
      </button>
    </li>
  );
}

/** The design's other drafts, from this visit or an earlier one. */
export function SavedEdits(): ReactElement | undefined {
  const viewer = useViewer();
  const { multiplier, draft: open } = useProduct();
  const [isListed, setListed] = useState(false);
  const others = useStore(drafts, ({ value }) => value.drafts).filter(
    (draft) =>
      draft.design === multiplier.model.info.design && draft.id !== open && holdsEdits(draft),
  );
  if (others.length === 0 && !isListed) return undefined;
  const choose = (draft: Draft): void => {
    setListed(false);
    void openDraft(viewer, draft);
  };
  return (
    <>
      <button type="button" onClick={() => setListed(true)}>
        Saved edits ({others.length})
      </button>
      {isListed && (
        <Modal title="Saved edits of this design" onClose={() => setListed(false)}>
          {others.length === 0 && <p>There are no others.</p>}
          <ul className="saved-edits">
            {others.map((draft) => (
              <SavedEdit key={draft.id} draft={draft} onOpen={() => choose(draft)} />
            ))}
          </ul>
        </Modal>
      )}
    </>
  );
}
