export type Point = readonly [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The way that data flows through a symbol. */
export type Facing = "right" | "down" | "left" | "up";

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

export function centered([x, y]: Point, width: number, height = width): Box {
  return box(x - width / 2, y - height / 2, width, height);
}

export function center({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height / 2];
}

export function contains({ x, y, width, height }: Box, [px, py]: Point): boolean {
  return px > x && px < x + width && py > y && py < y + height;
}

export function covers(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
}

/** The smallest box that holds the points. */
export function around(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return box(x, y, Math.max(...xs) - x, Math.max(...ys) - y);
}

// Points on the sides of a box; `along` runs from 0 to 1, rightwards or downwards.

export function top({ x, y, width }: Box, along = 0.5): Point {
  return [x + width * along, y];
}

export function bottom({ x, y, width, height }: Box, along = 0.5): Point {
  return [x + width * along, y + height];
}

export function left({ x, y, height }: Box, along = 0.5): Point {
  return [x, y + height * along];
}

export function right({ x, y, width, height }: Box, along = 0.5): Point {
  return [x + width, y + height * along];
}

export function offset([x, y]: Point, dx: number, dy: number): Point {
  return [x + dx, y + dy];
}

/** The point that is `share` of the way from one to the other. */
export function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + share * (toX - x), y + share * (toY - y)];
}

/** The point `distance` along the line from `from` to `to`. */
export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
  return between(from, to, share);
}

/** `{ x }` and `{ y }` each add a straight leg up to there; a point adds a slanted one. */
export type Hint = { x: number } | { y: number } | Point;

export function follow([x, y]: Point, hint: Hint): Point {
  if ("x" in hint) return [hint.x, y];
  return "y" in hint ? [x, hint.y] : hint;
}

/** The corners of a line that follows the hints. */
export function route(from: Point, ...hints: Hint[]): Point[] {
  let point = from;
  const points = [from];
  for (const hint of hints) {
    point = follow(point, hint);
    points.push(point);
  }
  return points;
}

/** The distance at which `count` items fill the room, within limits. */
export function pitchToFill(room: number, count: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, room / count));
}

/** The indices of the evenly spaced items, `count` in all, that reach into `from`..`to`. */
export function indicesWithin(from: number, to: number, pitch: number, count: number): number[] {
  const first = Math.max(0, Math.floor(from / pitch));
  const last = Math.min(count - 1, Math.floor(to / pitch));
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
