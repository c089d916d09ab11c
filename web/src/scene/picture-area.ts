import type { Diagram } from "./figure.ts";
import { type Box, box } from "./geometry.ts";

/** A diagram up to this high still fits a page. */
const MOST_HEIGHT = 720;

/** A picture in a file cannot be dragged, so it takes a diagram's whole height where that fits. */
export function pictureArea({ bounds }: Diagram, view: Box): Box {
  return bounds.height <= MOST_HEIGHT ? box(view.x, bounds.y, view.width, bounds.height) : view;
}
