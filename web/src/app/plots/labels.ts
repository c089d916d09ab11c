// Direct labels, so that a plot needs neither a legend nor colour.
import { at } from "../../math/arrays.ts";
import { type Box, box, type Point } from "../../scene/geometry.ts";
import type { PlotArea } from "./axes.tsx";

/** In ems; a little over the mean of our labels in Inter. */
const CHARACTER_WIDTH = 0.56;
const LINE_HEIGHT = 1.1;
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

export function textWidth(text: string, fontSize: number): number {
  return text.length * CHARACTER_WIDTH * fontSize;
}

export interface Labelled {
  at: Point;
  text: string;
  /** Where the label should begin if it can, as an offset from the point. */
  offset?: Point;
}

export interface PlacedLabel {
  box: Box;
  /** Where the leader ends, if the label stands away from its point. */
  leader?: Point;
}

function overlap(a: Box, b: Box): boolean {
  const across = a.x < b.x + b.width && b.x < a.x + a.width;
  return across && a.y < b.y + b.height && b.y < a.y + a.height;
}

function isInside({ x, y, width, height }: Box, area: PlotArea): boolean {
  return x >= area.left && x + width <= area.right && y >= area.top && y + height <= area.bottom;
}

function candidates({ at: [x, y], text, offset }: Labelled, fontSize: number): PlacedLabel[] {
  const width = textWidth(text, fontSize);
  const height = LINE_HEIGHT * fontSize;
  const boxFrom = ([left, top]: Point, [dx, dy]: Point): Box =>
    box(
      left + ((Math.sign(dx) - 1) * width) / 2,
      top + ((Math.sign(dy) - 1) * height) / 2,
      width,
      height,
    );

  const around = DISTANCES.flatMap((distance, ring) =>
    DIRECTIONS.map(([dx, dy]) => {
      const end: Point = [x + dx * distance * fontSize, y + dy * distance * fontSize];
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

/** The nearest free place for each label in turn; undefined where there is none. */
export function placeLabels(
  items: readonly Labelled[],
  area: PlotArea,
  fontSize: number,
  obstacles: readonly Box[] = [],
): (PlacedLabel | undefined)[] {
  const taken = [...obstacles, ...items.map((item) => squareAround(item.at, 0.9 * fontSize))];
  const isFree = (label: PlacedLabel): boolean =>
    isInside(label.box, area) && !taken.some((other) => overlap(label.box, other));
  return items.map((item) => {
    const label = candidates(item, fontSize).find(isFree);
    if (label) taken.push(label.box);
    return label;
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
