import { Download, Play, X } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { useStore } from "zustand";
import type { Diagnostic } from "../../../compiler/diagnostic.ts";
import type { Files } from "../../../designs/edited.ts";
import { stockRtl } from "../../../designs/stock-rtl.ts";
import type { Instance } from "../../../engine/hierarchy.ts";
import { IconButton } from "../../controls/IconButton.tsx";
import { download } from "../../download.ts";
import { StorageNotice } from "../../storage/notices.tsx";
import { drafts } from "../../viewer/drafts.ts";
import { runningFiles, runTyped, typeInto } from "../../viewer/editing.ts";
import { productOf, useView, useViewer } from "../../viewer/viewer.ts";
import { baseName, CodeEditor } from "./CodeEditor.tsx";
import { type Place, usePlace, useValues } from "./follow-run.ts";
import { SavedEdits } from "./SavedEdits.tsx";

const NO_REMARKS: readonly Diagnostic[] = [];

function areSame(a: Files, b: Files): boolean {
  return Object.keys({ ...a, ...b }).every((path) => a[path] === b[path]);
}

/** The first line that has been changed, if any has. */
function firstChange(stock: Files, typed: Files): Place | undefined {
  const [file, text] = Object.entries(typed).find(([path]) => path in stock) ?? [];
  if (file === undefined || text === undefined) return undefined;
  const before = stock[file]?.split("\n") ?? [];
  return {
    file,
    line:
      1 +
      Math.max(
        0,
        text.split("\n").findIndex((line, at) => line !== before[at]),
      ),
  };
}

export default function EditPanel({ instance: selected }: { instance: Instance }): ReactElement {
  const viewer = useViewer();
  const view = useView((whole) => whole);
  const { showsDiff = false } = view;
  const product = productOf(view);
  const { model, source } = product.multiplier;
  const stock = useMemo(() => stockRtl(model.info).files, [model.info]);
  const running = runningFiles(product);
  const draft = useStore(drafts, ({ value }) =>
    value.drafts.find(({ id }) => id === product.draft),
  );
  const typed = draft?.typed ?? running;
  const warnings = source?.kind === "compiled" ? source.build.warnings : NO_REMARKS;
  const diagnostics = product.diagnostics ?? warnings;

  const [place, goTo] = usePlace(selected, product.diagnostics, firstChange(stock, typed));
  const [showedDiff, noteDiff] = useState(showsDiff);
  if (showedDiff !== showsDiff) {
    noteDiff(showsDiff);
    if (showsDiff && !(place.file in typed)) goTo(firstChange(stock, typed) ?? place);
  }

  const { file } = place;
  const text = typed[file] ?? stock[file] ?? "";
  const { annotations, caption } = useValues(file, selected, typed[file] === running[file]);
  const isPending = !areSame(typed, running);
  const run = (): void => void runTyped(viewer);
  const save = (): void => download(baseName(file), [text]);
  const pending = product.diagnostics ? "The last good run is still shown." : "Not run yet.";

  return (
    <div className="edit-tool">
      <div className="tool-bar">
        <button
          type="button"
          className={isPending ? "primary" : undefined}
          title="Compile and run (Ctrl+Enter)"
          onClick={run}
        >
          <Play aria-hidden /> Run
        </button>
        <select
          aria-label="File"
          value={file}
          onChange={({ target }) => goTo({ file: target.value, line: 1 })}
        >
          {Object.keys(stock).map((path) => (
            <option key={path} value={path}>
              {baseName(path)}
              {path in typed && " (edited)"}
            </option>
          ))}
        </select>
        <span className="caption spacer" role="status">
          {isPending ? pending : caption}
        </span>
        <SavedEdits />
        <button
          type="button"
          aria-pressed={showsDiff}
          onClick={() => viewer.update({ showsDiff: !showsDiff })}
        >
          Changes
        </button>
        <IconButton icon={Download} label="Download this file" onClick={save} />
        {Object.keys({ ...typed, ...running }).length === 0 && (
          <IconButton
            icon={X}
            label="Close the editor"
            onClick={() => viewer.update({ isEditing: false })}
          />
        )}
      </div>
      <StorageNotice store={drafts} subject="edits">
        <button type="button" onClick={save}>
          Download this file
        </button>
      </StorageNotice>
      <CodeEditor
        {...{ file, text, diagnostics, annotations }}
        original={showsDiff && file in typed ? stock[file] : undefined}
        reveal={place}
        onChange={(changed) => typeInto(viewer, file, changed)}
        onRun={run}
        onGoTo={goTo}
      />
    </div>
  );
}
