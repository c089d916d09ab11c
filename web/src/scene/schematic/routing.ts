// The course of a wire between two ports, in right angles.
import { at } from "../../math/arrays.ts";
import { type Box, center, type Facing, type Hint, type Point, route } from "../geometry.ts";

/** The index of a coordinate in a point. */
export type Axis = 0 | 1;
export const ACROSS = 0;
export const UPRIGHT = 1;

/** Where a wire may begin or end. */
export interface Port {
  /** The room that the wire may choose from: a point, a side, or a whole part. */
  readonly box: Box;
  /** The way that the wire must run there, if the port has one. */
  readonly axis?: Axis;
  /** A tap or a pin, where the wire goes on as another one and so has no arrowhead. */
  readonly isBare?: boolean;
  /** Where a wire through `point` that leaves towards `side` crosses the outline. */
  rim(point: Point, side: Facing): Point;
}

export function axisOf(side: Facing): Axis {
  return side === "left" || side === "right" ? ACROSS : UPRIGHT;
}

export function otherAxis(axis: Axis): Axis {
  return axis === ACROSS ? UPRIGHT : ACROSS;
}

function heading(from: Point, to: Point): Facing {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

/** `point`, moved along an axis until it is level with `goal`. */
function moved(point: Point, axis: Axis, goal: Point): Point {
  return axis === ACROSS ? [goal[0], point[1]] : [point[0], goal[1]];
}

function breadth({ box }: Port, axis: Axis): number {
  return axis === ACROSS ? box.height : box.width;
}

/** Whether a straight leg from `point` along the axis runs into the port. */
function isAhead(point: Point, axis: Axis, port: Port): boolean {
  const aside = otherAxis(axis);
  const miss = Math.abs(center(port.box)[aside] - point[aside]);
  return (port.axis ?? axis) === axis && miss <= breadth(port, axis) / 2 + 0.01;
}

/** One leg, level with the narrower port, if the two face each other. */
function straightCourse(from: Port, to: Port): Point[] | undefined {
  for (const axis of [ACROSS, UPRIGHT] as const) {
    const level = center((breadth(from, axis) <= breadth(to, axis) ? from : to).box);
    if (isAhead(level, axis, from) && isAhead(level, axis, to)) {
      return [from, to].map((port) => moved(level, axis, center(port.box)));
    }
  }
  return undefined;
}

/** One bend if the ports allow it, or else two, halfway between them. */
function bentCourse(from: Port, to: Port): Point[] {
  const [start, end] = [center(from.box), center(to.box)];
  const first = from.axis ?? (to.axis === undefined ? ACROSS : otherAxis(to.axis));
  const last = to.axis ?? (from.axis === undefined ? ACROSS : otherAxis(first));
  if (first !== last) return [start, moved(start, first, end), end];
  const near = from.rim(start, heading(start, moved(start, first, end)));
  const far = to.rim(end, heading(end, moved(end, first, start)));
  const halfway: Point = [(near[0] + far[0]) / 2, (near[1] + far[1]) / 2];
  return [start, moved(start, first, halfway), moved(end, first, halfway), end];
}

function hintedCourse(from: Port, hints: readonly Hint[], to: Port): Point[] {
  const points = route(center(from.box), ...hints);
  const point = at(points, hints.length);
  const axis = "y" in at(hints, hints.length - 1) ? UPRIGHT : ACROSS;
  const end = center(to.box);
  const ahead = ([otherAxis(axis), axis] as const).find((way) => isAhead(point, way, to));
  if (ahead !== undefined) return [...points, moved(point, ahead, end)];
  return [...points, moved(point, otherAxis(to.axis ?? axis), end), end];
}

function isSame(a: Point, b: Point | undefined): boolean {
  return b !== undefined && a[0] === b[0] && a[1] === b[1];
}

/** From the outline of one port to that of the other. */
export function course(from: Port, hints: readonly Hint[], to: Port): Point[] {
  const plan =
    hints.length > 0
      ? hintedCourse(from, hints, to)
      : (straightCourse(from, to) ?? bentCourse(from, to));
  const points = plan.filter((point, index) => !isSame(point, plan[index - 1]));
  return points.map((point, index) => {
    if (index === 0) return from.rim(point, heading(point, points[1] ?? point));
    const isLast = index === points.length - 1;
    return isLast ? to.rim(point, heading(point, points[index - 1] ?? point)) : point;
  });
}
