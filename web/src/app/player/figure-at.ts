import { drawFigure, figuresOf, partToShow } from "../../designs/figures.ts";
import type { Multiplier } from "../../designs/product.ts";
import type { Frame } from "../../engine/frame.ts";
import { at } from "../../math/arrays.ts";
import type { Radix } from "../../math/format-number.ts";
import type { Diagram, Figure } from "../../scene/figure.ts";

/** The figure that `view` names, or else the design's first, as it stands in a frame. */
export function figureAt(
  multiplier: Multiplier,
  frame: Frame,
  { view, part }: { view?: string; part?: string },
): { figure: Figure; diagram: Diagram } {
  const figures = figuresOf(multiplier);
  const figure = figures.find(({ id }) => id === view) ?? at(figures, 0);
  return { figure, diagram: drawFigure(figure, partToShow(figure, part, frame), frame.run) };
}

export function usualRadix({ model }: Multiplier): Radix {
  return model.info.toy ? "dec" : "hex";
}
