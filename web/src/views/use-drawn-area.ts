import { useState } from "react";
import { type Box, center, covers, grown } from "../scene/geometry.ts";

/** A drag goes on, so it gets marks this far ahead and seldom needs new ones. */
const DRAG_MARGIN = 80;

interface Drawn {
  area: Box;
  /** What was in view when it was chosen. */
  visible: Box;
}

/** After a jump or a zoom there is no telling where the view goes next, so it gets no margin. */
export function nextDrawn(before: Drawn, visible: Box): Drawn {
  const isSameSize =
    visible.width === before.visible.width && visible.height === before.visible.height;
  if (isSameSize && covers(before.area, visible)) return before;
  const [[x, y], [oldX, oldY]] = [center(visible), center(before.visible)];
  const isDrag = isSameSize && Math.hypot(x - oldX, y - oldY) <= 2 * DRAG_MARGIN;
  return { area: isDrag ? grown(visible, DRAG_MARGIN) : visible, visible };
}

/** The part of a diagram to make marks for. It is the same object for as long as it will do. */
export function useDrawnArea(visible: Box): Box {
  const [before, setDrawn] = useState<Drawn>({ area: visible, visible });
  const drawn = nextDrawn(before, visible);
  if (drawn !== before) setDrawn(drawn);
  return drawn.area;
}
