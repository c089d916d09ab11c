import type { ReactElement } from "react";
import type { Instance } from "../../engine/hierarchy.ts";
import { showInFigure } from "../viewer/show-in-figure.ts";
import { useView, useViewer, type Viewer } from "../viewer/viewer.ts";
import { addWatches } from "../viewer/watches.ts";

/** Enough of an instance to follow it by, without burying the other waves. */
const MOST_WAVES_OF_INSTANCE = 8;

interface Props {
  instance: Instance;
  /** Without it, the links are to the instance as a whole. */
  signal?: string;
}

function showWaves(viewer: Viewer, { instance, signal }: Props): void {
  const telling = instance.signals.filter(
    ({ name, kind }) => kind === "register" || name.endsWith("_o"),
  );
  const names = (telling.length > 0 ? telling : instance.signals).map(({ name }) => name);
  addWatches(viewer, signal ? [signal] : names.slice(0, MOST_WAVES_OF_INSTANCE));
  viewer.update({ tool: "waves" });
}

function show(viewer: Viewer, { instance, signal }: Props): void {
  if (showInFigure(viewer, instance, signal)) return;
  viewer.update({ notices: [`No figure shows ${signal ?? instance.path}.`] });
}

/** From a selected signal or unit to its source, its waveform and its place in a figure. */
export function SelectionLinks(props: Props): ReactElement {
  const viewer = useViewer();
  const isDebugging = useView(({ tool }) => tool !== undefined);
  return (
    <>
      <button type="button" onClick={() => viewer.update({ tool: "source" })}>
        Source
      </button>
      <button type="button" onClick={() => showWaves(viewer, props)}>
        Waveform
      </button>
      {isDebugging && (
        <button type="button" onClick={() => show(viewer, props)}>
          Show in figure
        </button>
      )}
    </>
  );
}
