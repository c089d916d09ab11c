import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { findInFigures } from "../../designs/figure-signals.ts";
import { hierarchyOf, type Instance } from "../../engine/hierarchy.ts";
import { figureIn, useView, useViewer, type Viewer } from "../viewer/viewer.ts";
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

/** Turns the figure to the signal, or else to its instance, or else to the nearest one round it. */
function showInFigure(viewer: Viewer, { instance, signal }: Props): void {
  const { view } = viewer;
  const { run } = view.frame;
  const shown = figureIn(view, 0);
  const figures = [shown, ...view.figures.filter((figure) => figure !== shown)];
  const { ownerOf } = hierarchyOf(run.circuit);

  let place =
    signal === undefined ? undefined : findInFigures(figures, run, (name) => name === signal);
  for (let scope: Instance | undefined = instance; scope && !place; scope = scope.parent) {
    const { path } = scope;
    place = findInFigures(figures, run, (name) => ownerOf(name).path === path);
  }
  if (!place) {
    viewer.update({ notices: [`No figure shows ${signal ?? instance.path}.`] });
    return;
  }
  const { figure, part, at } = place;
  flushSync(() => {
    if (part) viewer.showPart(figure, part);
    viewer.showFigure(0, figure);
  });
  viewer.cameras[0]?.current?.centerOn(at);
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
        <button type="button" onClick={() => showInFigure(viewer, props)}>
          Show in figure
        </button>
      )}
    </>
  );
}
