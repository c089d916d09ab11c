import type { Diagram } from "../../scene/figure.ts";
import type { Mark } from "../../scene/marks.ts";
import { currentBench, updateBench } from "./store.ts";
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

/** A click on a mark: a unit opens, in the other pane if there is one; a node goes to its cycle. */
export function pick(mark: Mark, diagram: Diagram, pane: number): void {
  const { views, frame } = currentBench();
  if (mark.opens) {
    showPart(mark.opens.figure, mark.opens.part);
    showFigure(views.length > 1 ? 1 - pane : pane, mark.opens.figure);
  } else if (mark.selects) {
    updateBench({ selection: mark.selects });
    const cycle = diagram.inspect?.(mark.selects, frame)?.cycle;
    if (cycle !== undefined) seek(cycle);
  }
}
