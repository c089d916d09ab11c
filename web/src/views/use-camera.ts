import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useLayoutEffect, useMemo, useState } from "react";
import type { Diagram } from "../scene/figure.ts";
import { type Box, box, type Point } from "../scene/geometry.ts";
import type { Size } from "./use-size.ts";

/** A figure opens no smaller than this, even if it must then be panned: its text stays legible. */
export const LEGIBLE_SCALE = 0.87;
/** Nor larger than this many times the legible scale. */
const LARGEST_OPENING_FACTOR = 1.9 / LEGIBLE_SCALE;
const LARGEST_SCALE = 6;
/** Further out than this, marks are too small to read and too many to draw. */
export const SMALLEST_DETAIL_SCALE = 0.42;

export interface Camera {
  transform: ZoomTransform;
  /** False until it knows its size. */
  hasOpened: boolean;
  visible: Box;
  /** Also right after a move that React has yet to render. */
  visibleNow(): Box;
  zoomBy(factor: number): void;
  centerOn(point: Point): void;
  /** Back to how the figure opened. */
  reset(): void;
}

function scaleToFit(area: Box, { width, height }: Size, legibleScale: number): number {
  return Math.min(width / area.width, height / area.height, LARGEST_OPENING_FACTOR * legibleScale);
}

function visibleArea(transform: ZoomTransform, { width, height }: Size): Box {
  return box(...transform.invert([0, 0]), width / transform.k, height / transform.k);
}

/** The wheel alone scrolls the page; with Ctrl, which a pinch also sends, it zooms. */
export function startsGesture(event: WheelEvent): boolean {
  return event.type === "wheel" ? event.ctrlKey || event.metaKey : !event.button;
}

/** A notch of a mouse wheel would otherwise zoom as far as a whole pinch. */
export function wheelZoom({ deltaY }: WheelEvent): number {
  return -Math.max(-30, Math.min(30, deltaY)) / 100;
}

export function useCamera(
  ref: RefObject<HTMLElement | null>,
  size: Size,
  { bounds, home = bounds, overview }: Diagram,
  legibleScale = LEGIBLE_SCALE,
): Camera {
  const [placed, setTransform] = useState<ZoomTransform>();
  const transform = placed ?? zoomIdentity;
  // Only a grid in miniature can stand in for the marks when zoomed far out.
  const canZoomOutFully = !overview?.rowLabels;
  // By value, so that the camera stays put when a figure only changes its part.
  const geometry = JSON.stringify([bounds, home]);

  const { attach, ...controls } = useMemo(() => {
    const [whole, part] = JSON.parse(geometry) as [Box, Box];
    const fitsAll = scaleToFit(whole, size, legibleScale);
    const opening = fitsAll >= legibleScale ? whole : part;
    const openingScale = Math.max(scaleToFit(opening, size, legibleScale), legibleScale);
    const smallest = canZoomOutFully ? fitsAll : Math.max(fitsAll, SMALLEST_DETAIL_SCALE);
    const behaviour = zoom<HTMLElement, unknown>()
      .filter(startsGesture)
      .wheelDelta(wheelZoom)
      .clickDistance(4)
      // Left to measure the element, D3 would force a layout in the middle of a step.
      .extent([
        [0, 0],
        [size.width, size.height],
      ])
      .scaleExtent([Math.min(smallest, openingScale), LARGEST_SCALE])
      .translateExtent([
        [whole.x, whole.y],
        [whole.x + whole.width, whole.y + whole.height],
      ])
      .on("zoom", (event) => setTransform(event.transform));
    const target = () => select(ref.current as HTMLElement);
    const reset = (): void => {
      behaviour.scaleTo(target(), openingScale);
      behaviour.translateTo(target(), opening.x, opening.y, [0, 0]);
    };
    return {
      reset,
      visibleNow: (): Box => visibleArea(zoomTransform(ref.current as HTMLElement), size),
      zoomBy: (factor: number): void => behaviour.scaleBy(target(), factor),
      centerOn: ([x, y]: Point): void => behaviour.translateTo(target(), x, y),
      attach: (): (() => void) => {
        const element = target().call(behaviour).on("dblclick.zoom", null);
        const before = zoomTransform(ref.current as HTMLElement);
        reset();
        // A resize keeps a panned figure's place.
        const [x, y] = before.invert([0, 0]);
        if (x > opening.x || y > opening.y) behaviour.translateTo(element, x, y, [0, 0]);
        return () => element.on(".zoom", null);
      },
    };
  }, [ref, geometry, size, canZoomOutFully, legibleScale]);

  useLayoutEffect(() => (size.width > 0 ? attach() : undefined), [attach, size.width]);

  return {
    transform,
    hasOpened: placed !== undefined,
    visible: visibleArea(transform, size),
    ...controls,
  };
}
