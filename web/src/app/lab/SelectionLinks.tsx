import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { findInFigures } from "../../designs/figure-signals.ts";
import { hierarchyOf, type Instance } from "../../engine/hierarchy.ts";
import { CAMERAS } from "./cameras.ts";
import { currentBench, updateBench, useBench, useLab } from "./store.ts";
import { figureIn, showFigure, showPart } from "./view-actions.ts";
import { addWatches } from "./watch-actions.ts";

/** Enough of an instance to follow it by, without burying the other waves. */
const MOST_WAVES_OF_INSTANCE = 8;

interface Props {
  instance: Instance;
  /** Without it, the links are to the instance as a whole. */
  signal?: string;
}

function showWaves({ instance, signal }: Props): void {
  const telling = instance.signals.filter(
    ({ name, kind }) => kind === "register" || name.endsWith("_o"),
  );
  const names = (telling.length > 0 ? telling : instance.signals).map(({ name }) => name);
  addWatches(signal ? [signal] : names.slice(0, MOST_WAVES_OF_INSTANCE));
  updateBench({ tool: "waves" });
}

/** Turns the figure to the signal, or else to its instance, or else to the nearest one round it. */
function showInFigure({ instance, signal }: Props): void {
  const bench = currentBench();
  const { run } = bench.frame;
  const shown = figureIn(bench, 0);
  const figures = [shown, ...bench.figures.filter((figure) => figure !== shown)];
  const { ownerOf } = hierarchyOf(run.model);

  let place =
    signal === undefined ? undefined : findInFigures(figures, run, (name) => name === signal);
  for (let scope: Instance | undefined = instance; scope && !place; scope = scope.parent) {
    const { path } = scope;
    place = findInFigures(figures, run, (name) => ownerOf(name).path === path);
  }
  if (!place) {
    useLab.setState({ notices: [{ message: `No figure shows ${signal ?? instance.path}.` }] });
    return;
  }
  const { figure, part, at } = place;
  flushSync(() => {
    if (part) showPart(figure, part);
    showFigure(0, figure);
  });
  CAMERAS[0].current?.centerOn(at);
}

/** From a selected signal or unit to its source, its waveform and its place in a figure. */
export function SelectionLinks(props: Props): ReactElement {
  const isDebugging = useBench(({ tool }) => tool !== undefined);
  return (
    <>
      <button type="button" onClick={() => updateBench({ tool: "source" })}>
        Source
      </button>
      <button type="button" onClick={() => showWaves(props)}>
        Waveform
      </button>
      {isDebugging && (
        <button type="button" onClick={() => showInFigure(props)}>
          Show in figure
        </button>
      )}
    </>
  );
}
