import {
  type RefObject,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { Diagram } from "../scene/figure.ts";
import { type Box, center, type Point } from "../scene/geometry.ts";
import { firstSignOfUser } from "./first-sign.ts";
import type { Gestures } from "./gestures.ts";
import type { Size } from "./use-size.ts";
import { type Limits, placing, type Transform, visibleArea } from "./viewport.ts";

/** A figure opens no smaller than this, even if it must then be panned: its text stays legible. */
export const LEGIBLE_SCALE = 0.87;
/** Nor larger than this many times the legible scale. */
const LARGEST_OPENING_FACTOR = 1.9 / LEGIBLE_SCALE;
const LARGEST_SCALE = 6;
/** Further out than this, marks are too small to read and too many to draw. */
export const SMALLEST_DETAIL_SCALE = 0.42;

const UNMOVED: Transform = { k: 1, x: 0, y: 0 };

export interface Camera {
  transform: Transform;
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

/** A finger gives no sign before it drags. */
async function loadGestures(): Promise<typeof import("./gestures.ts")> {
  if (navigator.maxTouchPoints === 0) await firstSignOfUser;
  return import("./gestures.ts");
}

export function useCamera(
  ref: RefObject<HTMLElement | null>,
  size: Size,
  { bounds, home = bounds, overview }: Diagram,
  legibleScale = LEGIBLE_SCALE,
): Camera {
  const [transform, setTransform] = useState(UNMOVED);
  const latest = useRef(UNMOVED);
  const gestures = useRef<Gestures>(undefined);
  const moveTo = useCallback((moved: Transform): void => {
    latest.current = moved;
    setTransform(moved);
  }, []);
  // Only a grid in miniature can stand in for the marks when zoomed far out.
  const canZoomOutFully = !overview?.rowLabels;
  // By value, so that the camera stays put when a figure only changes its part.
  const geometry = JSON.stringify([bounds, home]);

  const { limits, open, ...controls } = useMemo(() => {
    const [whole, part] = JSON.parse(geometry) as [Box, Box];
    const fitsAll = scaleToFit(whole, size, legibleScale);
    const opening = fitsAll >= legibleScale ? whole : part;
    const openingScale = Math.max(scaleToFit(opening, size, legibleScale), legibleScale);
    const smallest = canZoomOutFully ? fitsAll : Math.max(fitsAll, SMALLEST_DETAIL_SCALE);
    const scales: Limits["scales"] = [Math.min(smallest, openingScale), LARGEST_SCALE];
    const within = { size, bounds: whole, scales };
    const middle: Point = [size.width / 2, size.height / 2];

    const put = (point: Point, pixel: Point, scale: number): void => {
      moveTo(placing(point, pixel, scale, within));
      gestures.current?.startFrom(latest.current);
    };
    const visibleNow = (): Box => visibleArea(latest.current, size);
    const reset = (): void => put([opening.x, opening.y], [0, 0], openingScale);
    return {
      limits: within,
      reset,
      visibleNow,
      zoomBy: (factor: number) => put(center(visibleNow()), middle, latest.current.k * factor),
      centerOn: (point: Point) => put(point, middle, latest.current.k),
      // A resize keeps a panned figure's place.
      open: (): void => {
        const { x, y } = visibleNow();
        if (x > opening.x || y > opening.y) put([x, y], [0, 0], openingScale);
        else reset();
      },
    };
  }, [geometry, size, canZoomOutFully, legibleScale, moveTo]);

  useLayoutEffect(() => (size.width > 0 ? open() : undefined), [open, size.width]);
  useEffect(() => {
    let isWanted = true;
    const listen = async (): Promise<void> => {
      const { listenForGestures } = await loadGestures();
      if (!isWanted || !ref.current) return;
      gestures.current = listenForGestures(ref.current, limits, moveTo);
      gestures.current.startFrom(latest.current);
    };
    // Without them, the buttons and the overview still move the figure.
    listen().catch(() => {});
    return () => {
      isWanted = false;
      gestures.current?.stop();
    };
  }, [ref, limits, moveTo]);

  return {
    transform,
    hasOpened: transform !== UNMOVED,
    visible: visibleArea(transform, size),
    ...controls,
  };
}
