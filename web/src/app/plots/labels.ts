// Direct labels, so that a plot needs neither a legend nor colour.
import { pairs } from "d3-array";
import { at, range } from "../../math/arrays.ts";
import { type Box, box, center, type Point } from "../../scene/geometry.ts";

/** Of all text in a chart, in its own units. */
export const FONT_SIZE = 12.6;

/** In ems; a little over the mean of our labels in Inter. */
const CHARACTER_WIDTH = 0.56;
const LINE_HEIGHT = 1.1;
const DOTS_PER_SEGMENT = 12;
/** Between a point's middle and its label, in ems. Beyond the first, a leader joins the two. */
const DISTANCES = [0.7, 1.8, 3, 4.5, 6];
const DIRECTIONS: Point[] = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [0.7, -0.7],
  [0.7, 0.7],
  [-0.7, -0.7],
  [-0.7, 0.7],
];

export function textWidth(text: string): number {
  return text.length * CHARACTER_WIDTH * FONT_SIZE;
}

export interface Label {
  at: Point;
  text: string;
  /** Where the label should begin if it can, as an offset from the point. */
  offset?: Point;
}

interface Spot {
  box: Box;
  /** Where the leader ends, if the label stands away from its point. */
  leader?: Point;
}

interface Alignment {
  textAt: Point;
  anchor: "start" | "middle" | "end";
}

export type PlacedLabel<Item extends Label> = Item & Spot & Alignment;

/** The edges of the area that labels may take. */
interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

function overlap(a: Box, b: Box): boolean {
  const across = a.x < b.x + b.width && b.x < a.x + a.width;
  return across && a.y < b.y + b.height && b.y < a.y + a.height;
}

function isInside({ x, y, width, height }: Box, area: Area): boolean {
  return x >= area.left && x + width <= area.right && y >= area.top && y + height <= area.bottom;
}

function candidates({ at: [x, y], text, offset }: Label): Spot[] {
  const width = textWidth(text);
  const height = LINE_HEIGHT * FONT_SIZE;
  const boxFrom = ([left, top]: Point, [dx, dy]: Point): Box =>
    box(
      left + ((Math.sign(dx) - 1) * width) / 2,
      top + ((Math.sign(dy) - 1) * height) / 2,
      width,
      height,
    );

  const around = DISTANCES.flatMap((distance, ring) =>
    DIRECTIONS.map(([dx, dy]) => {
      const end: Point = [x + dx * distance * FONT_SIZE, y + dy * distance * FONT_SIZE];
      return { box: boxFrom(end, [dx, dy]), leader: ring > 0 ? end : undefined };
    }),
  );
  if (!offset) return around;
  const leader: Point = [x + offset[0], y + offset[1]];
  return [{ box: boxFrom(leader, [1, 0]), leader }, ...around.filter((label) => label.leader)];
}

export function squareAround([x, y]: Point, side: number): Box {
  return box(x - side / 2, y - side / 2, side, side);
}

/** Dots along a line, for the labels to keep off. */
export function dotsAlong(corners: Point[]): Box[] {
  return pairs(corners).flatMap(([[x, y], [nextX, nextY]]) =>
    range(DOTS_PER_SEGMENT).map((dot) => {
      const share = dot / DOTS_PER_SEGMENT;
      return squareAround([x + share * (nextX - x), y + share * (nextY - y)], 2);
    }),
  );
}

/** The box's width is only an estimate, so the text keeps to the edge that faces its point. */
function align(place: Box, [pointX]: Point): Alignment {
  const [x, y] = center(place);
  const side = Math.sign(Math.round(x - pointX));
  return {
    textAt: [x - side * (place.width / 2 - 2), y],
    anchor: at(["end", "middle", "start"] as const, side + 1),
  };
}

/** Gives each label in turn the nearest free place, and leaves out those that find none. */
export function placeLabels<Item extends Label>(
  items: readonly Item[],
  area: Area,
  obstacles: readonly Box[] = [],
): PlacedLabel<Item>[] {
  const taken = [...obstacles, ...items.map((item) => squareAround(item.at, 0.9 * FONT_SIZE))];
  const isFree = (spot: Spot): boolean =>
    isInside(spot.box, area) && !taken.some((other) => overlap(spot.box, other));
  return items.flatMap((item) => {
    const spot = candidates(item).find(isFree);
    if (!spot) return [];
    taken.push(spot.box);
    return { ...item, ...spot, ...align(spot.box, item.at) };
  });
}

function pushApart(ascending: readonly number[], gap: number): number[] {
  let floor = -Infinity;
  return ascending.map((height) => {
    floor = Math.max(height, floor + gap);
    return floor;
  });
}

/** Moves ascending heights at least `gap` apart, each crowd as far up as down. */
export function spreadOut(ascending: readonly number[], gap: number): number[] {
  const mirror = (heights: readonly number[]): number[] => heights.map((y) => -y).reverse();
  const pushedUp = mirror(pushApart(mirror(ascending), gap));
  return pushApart(ascending, gap).map(
    (pushedDown, index) => (pushedDown + at(pushedUp, index)) / 2,
  );
}
