// Where a diagram lies in its view: a point p of it is at the pixel k·p + (x, y).
import { type Box, box, type Point } from "../scene/geometry.ts";
import type { Size } from "./use-size.ts";

export interface Transform {
  k: number;
  x: number;
  y: number;
}

/** How far a view may be moved. */
export interface Limits {
  size: Size;
  bounds: Box;
  scales: [least: number, most: number];
}

export function visibleArea({ k, x, y }: Transform, { width, height }: Size): Box {
  return box(-x / k, -y / k, width / k, height / k);
}

export function inPixels({ k, x, y }: Transform, area: Box): Box {
  return box(k * area.x + x, k * area.y + y, k * area.width, k * area.height);
}

/** What is smaller than the view is centred in it, and what is larger fills it. */
function offsetWithin(wanted: number, start: number, length: number, room: number): number {
  if (length < room) return (room - length) / 2 - start;
  return Math.max(room - length - start, Math.min(-start, wanted));
}

/** As near as the limits allow to having `point` at `pixel`, at that scale. */
export function placing(point: Point, pixel: Point, scale: number, limits: Limits): Transform {
  const { size, bounds, scales } = limits;
  const k = Math.max(scales[0], Math.min(scales[1], scale));
  return {
    k,
    x: offsetWithin(pixel[0] - k * point[0], k * bounds.x, k * bounds.width, size.width),
    y: offsetWithin(pixel[1] - k * point[1], k * bounds.y, k * bounds.height, size.height),
  };
}
