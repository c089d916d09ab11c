// What the pages say about the work that they store.
import { FileCheck, FileWarning } from "lucide-react";
import { type ChangeEvent, type ReactElement, type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { Alert } from "../controls/Alert.tsx";
import { download } from "../download.ts";
import type { SavedStore } from "./saved-store.ts";
import "./storage.css";
import { holdsPrivateKey } from "../../math/pasted/private-key.ts";

const CAUSES = {
  blocked: "this browser blocks the site's storage",
  full: "this browser's storage is full",
  newer: "what is stored comes from a newer release of this site, and is left as it is",
  rival: "another tab has saved answers to other questions",
};

interface Props<Value> {
  store: SavedStore<Value>;
  /** What the store holds, to follow "your": "progress", "slides". */
  subject: string;
  /** A way to keep work that cannot be saved, such as an export button. */
  children?: ReactNode;
}

/** Says when a store cannot save, or has set damaged text aside. Otherwise it shows nothing. */
export function StorageNotice<Value>({ store, subject, children }: Props<Value>): ReactElement {
  const failure = useStore(store, (saved) => saved.failure);
  const damaged = useStore(store, (saved) => saved.damaged);
  const damagedCopyButtons = (
    <>
      <button
        type="button"
        onClick={() => download(`damaged-${subject}.txt`, [damaged.join("\n")])}
      >
        Download the damaged copy
      </button>
      <button type="button" onClick={store.discardDamaged}>
        Discard it
      </button>
    </>
  );
  return (
    <>
      {failure && (
        <Alert severity="warning" buttons={children}>
          Your {subject} cannot be saved: {CAUSES[failure]}. You can go on, but export your work
          before you close this page.
        </Alert>
      )}
      {damaged.length > 0 && (
        <Alert severity="warning" buttons={damagedCopyButtons}>
          A saved copy of your {subject} was damaged. All that could be read of it is restored, so
          check your latest work. The copy is kept aside, unchanged.
        </Alert>
      )}
    </>
  );
}

export function ExportState({ isExported }: { isExported: boolean }): ReactElement {
  return (
    <span
      className={isExported ? "export-state" : "export-state behind"}
      title="A browser may clear a site's storage. An exported file is safe from that."
    >
      {isExported ? <FileCheck aria-hidden /> : <FileWarning aria-hidden />}
      {isExported ? "Exported since the last change" : "Not exported since the last change"}
    </span>
  );
}

interface KeptText {
  onChange(event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void;
  /** To show beside the field. */
  refusal: ReactNode;
}

/** For a field whose text is stored and exported, and which therefore takes no private key. */
export function useKeptText(keep: (text: string) => void): KeptText {
  const [wasKey, setWasKey] = useState(false);
  return {
    onChange({ target: { value } }) {
      const isKey = holdsPrivateKey(value);
      setWasKey(isKey);
      if (!isKey) keep(value);
    },
    refusal: wasKey && (
      <p role="alert" className="kept-text-refusal">
        That is a private key, so it was left out.
      </p>
    ),
  };
}
