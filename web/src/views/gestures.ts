// Dragging, pinching and the wheel. No first picture needs them.
import { select } from "d3-selection";
import { type ZoomBehavior, ZoomTransform, zoom } from "d3-zoom";
import type { Limits, Transform } from "./viewport.ts";

/** The wheel alone scrolls the page; with Ctrl, which a pinch also sends, it zooms. */
function startsGesture(event: WheelEvent): boolean {
  return event.type === "wheel" ? event.ctrlKey || event.metaKey : !event.button;
}

/** A notch of a mouse wheel would otherwise zoom as far as a whole pinch. */
function wheelZoom({ deltaY }: WheelEvent): number {
  return -Math.max(-30, Math.min(30, deltaY)) / 100;
}

export function panAndZoom(): ZoomBehavior<HTMLElement, unknown> {
  return zoom<HTMLElement, unknown>().filter(startsGesture).wheelDelta(wheelZoom).clickDistance(4);
}

export interface Gestures {
  /** Tells them where the view has been put by other means. */
  startFrom(transform: Transform): void;
  stop(): void;
}

export function listenForGestures(
  element: HTMLElement,
  { size, bounds, scales }: Limits,
  onMove: (transform: Transform) => void,
): Gestures {
  const behaviour = panAndZoom()
    // Left to measure the element, D3 would force a layout in the middle of a step.
    .extent([
      [0, 0],
      [size.width, size.height],
    ])
    .scaleExtent(scales)
    .translateExtent([
      [bounds.x, bounds.y],
      [bounds.x + bounds.width, bounds.y + bounds.height],
    ])
    .on("zoom", ({ sourceEvent, transform }) => sourceEvent && onMove(transform));
  const target = select(element).call(behaviour).on("dblclick.zoom", null).classed("pans", true);
  return {
    startFrom: ({ k, x, y }) => behaviour.transform(target, new ZoomTransform(k, x, y)),
    stop: () => void target.on(".zoom", null),
  };
}
