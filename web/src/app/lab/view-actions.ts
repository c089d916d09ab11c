import { instanceOfSymbol } from "../../designs/figure-signals.ts";
import { at } from "../../math/arrays.ts";
import { clickTarget, type Diagram, type Figure } from "../../scene/figure.ts";
import { instanceSelection, type Mark } from "../../scene/marks.ts";
import { type Bench, currentBench, updateBench } from "./store.ts";
import { seek } from "./transport-actions.ts";

export function showFigure(pane: number, id: string): void {
  updateBench({ views: currentBench().views.with(pane, id) });
}

/** Without a part, the figure chooses again. */
export function showPart(figure: string, part: string | undefined): void {
  const { [figure]: _, ...others } = currentBench().parts;
  updateBench({ parts: part === undefined ? others : { ...others, [figure]: part } });
}

export function toggleSecondPane(): void {
  const { views, figures } = currentBench();
  const other = figures.find(({ id }) => id !== views[0]);
  updateBench({ views: views.length > 1 || !other ? views.slice(0, 1) : [...views, other.id] });
}

export function clearSelection(): void {
  updateBench({ selection: undefined });
}

export function figureIn({ figures, views }: Bench, pane: number): Figure {
  return figures.find(({ id }) => id === views[pane]) ?? at(figures, 0);
}

/** A node goes to its cycle. A unit opens, in the other pane if there is one, and selects its RTL. */
export function pick(clicked: Mark, diagram: Diagram, pane: number): void {
  const { views, frame } = currentBench();
  const mark = clickTarget(clicked, diagram);
  if (mark.opens) {
    showPart(mark.opens.figure, mark.opens.part || undefined);
    showFigure(views.length > 1 ? 1 - pane : pane, mark.opens.figure);
  }
  if (mark.selects) {
    updateBench({ selection: mark.selects });
    const cycle = diagram.inspect?.(mark.selects, frame)?.cycle;
    if (cycle !== undefined) seek(cycle);
  } else if (mark.kind === "symbol") {
    const instance = instanceOfSymbol(frame.run.model, diagram, mark);
    updateBench({ selection: instance && instanceSelection(instance.path) });
  }
}
