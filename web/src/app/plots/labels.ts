// Direct labels, so that a plot needs neither a legend nor colour.
import { at } from "../../math/arrays.ts";
import { type Box, box, type Point } from "../../scene/geometry.ts";
import type { PlotArea } from "./axes.tsx";

/** In ems; a little over the mean of our labels in Inter. */
const CHARACTER_WIDTH = 0.56;
const LINE_HEIGHT = 1.2;
/** Between a point's middle and its label, in ems. Beyond the first, a leader joins the two. */
const DISTANCES = [0.7, 1.8, 3, 4.5];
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

export interface PlacedLabel {
  box: Box;
  /** Where the leader ends, if the label had to move away from its point. */
  leader?: Point;
}

function overlap(a: Box, b: Box): boolean {
  const across = a.x < b.x + b.width && b.x < a.x + a.width;
  return across && a.y < b.y + b.height && b.y < a.y + a.height;
}

function isInside({ x, y, width, height }: Box, area: PlotArea): boolean {
  return x >= area.left && x + width <= area.right && y >= area.top && y + height <= area.bottom;
}

function candidates([x, y]: Point, text: string, fontSize: number): PlacedLabel[] {
  const width = textWidth(text, fontSize);
  const height = LINE_HEIGHT * fontSize;
  return DISTANCES.flatMap((distance, ring) =>
    DIRECTIONS.map(([dx, dy]) => {
      const end: Point = [x + dx * distance * fontSize, y + dy * distance * fontSize];
      const left = end[0] + ((Math.sign(dx) - 1) * width) / 2;
      const top = end[1] + ((Math.sign(dy) - 1) * height) / 2;
      return { box: box(left, top, width, height), leader: ring > 0 ? end : undefined };
    }),
  );
}

/** The nearest free place for each label in turn; undefined where there is none. */
export function placeLabels(
  items: readonly { at: Point; text: string }[],
  area: PlotArea,
  fontSize: number,
): (PlacedLabel | undefined)[] {
  const taken = items.map(({ at: [x, y] }) =>
    box(x - fontSize / 2, y - fontSize / 2, fontSize, fontSize),
  );
  return items.map(({ at: point, text }, own) => {
    const isFree = (place: Box): boolean =>
      isInside(place, area) &&
      !taken.some((other, index) => index !== own && overlap(place, other));
    const label = candidates(point, text, fontSize).find((candidate) => isFree(candidate.box));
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
