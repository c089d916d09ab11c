import { Download, Play, X } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import type { Diagnostic } from "../../../compiler/diagnostic.ts";
import type { Files } from "../../../designs/edited.ts";
import { stockRtl } from "../../../designs/stock-rtl.ts";
import { hierarchyOf, type Instance } from "../../../engine/hierarchy.ts";
import { IconButton } from "../../controls/IconButton.tsx";
import { download } from "../../download.ts";
import { StorageNotice } from "../../storage/notices.tsx";
import { drafts } from "../../viewer/drafts.ts";
import { runningFiles, runTyped, typeInto } from "../../viewer/editing.ts";
import { signalOf } from "../../viewer/inspect.ts";
import { productOf, useView, useViewer, type View } from "../../viewer/viewer.ts";
import { branchLine, liveValues } from "../live-values.ts";
import { baseName, CodeEditor } from "./CodeEditor.tsx";
import type { EditorProps } from "./CodeMirror.tsx";
import { SavedEdits } from "./SavedEdits.tsx";

type Place = NonNullable<EditorProps["reveal"]> & { file: string };

const NO_REMARKS: readonly Diagnostic[] = [];

function areSame(a: Files, b: Files): boolean {
  return Object.keys({ ...a, ...b }).every((path) => a[path] === b[path]);
}

/** Where the selection is in the text. */
function placeOf({ selection, frame }: View, instance: Instance): Place {
  const places = [signalOf(selection, frame), branchLine(frame, instance), instance.signals[0]];
  const { file = instance.file, line = 1 } = places.find((place) => place?.line) ?? {};
  return { file, line };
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

/** Whose values a file shows: the selected instance's if that is made of it, else the first's. */
function instanceFor(file: string, selected: Instance, view: View): Instance | undefined {
  const all = hierarchyOf(view.frame.run.circuit).byPath.values();
  return [selected, ...all].find(({ signals }) => signals.some((signal) => signal.file === file));
}

export default function EditPanel({ instance: selected }: { instance: Instance }): ReactElement {
  const viewer = useViewer();
  const view = useView((whole) => whole);
  const { selection, showsDiff = false } = view;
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

  const [place, goTo] = useState<Place>(() => firstChange(stock, typed) ?? placeOf(view, selected));
  const [followed, follow] = useState({ selection, showsDiff });
  if (followed.selection !== selection || followed.showsDiff !== showsDiff) {
    follow({ selection, showsDiff });
    if (selection && followed.selection !== selection) goTo(placeOf(view, selected));
    else if (showsDiff && !(place.file in typed)) goTo(firstChange(stock, typed) ?? place);
  }
  useEffect(() => {
    const error = product.diagnostics?.find(({ severity, place }) => severity === "error" && place);
    if (error?.place) goTo(error.place);
  }, [product.diagnostics]);

  const { file } = place;
  const text = typed[file] ?? stock[file] ?? "";
  const instance = instanceFor(file, selected, view);
  const branch = instance && branchLine(view.frame, instance);
  const annotations = instance && {
    valuesOn: liveValues(viewer, view, instance),
    branchLine: branch?.file === file && typed[file] === running[file] ? branch.line : undefined,
  };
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
          {isPending ? pending : instance && `Values of ${instance.path || model.top}`}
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
