import { flushSync } from "react-dom";
import { findInFigures } from "../../designs/figure-signals.ts";
import { hierarchyOf, type Instance } from "../../engine/hierarchy.ts";
import { figureIn, type Viewer } from "./viewer.ts";

/**
 * Turns the figure to the signal, or else to its instance, or else to the nearest one round it.
 * False if no figure shows any of them.
 */
export function showInFigure(viewer: Viewer, instance: Instance, signal?: string): boolean {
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
  if (!place) return false;
  const { figure, part, at } = place;
  flushSync(() => {
    if (part) viewer.showPart(figure, part);
    viewer.showFigure(0, figure);
  });
  viewer.cameras[0]?.current?.centerOn(at);
  return true;
}
