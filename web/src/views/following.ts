// Where a view that shows only a part of its figure should turn.
import { greatest, median } from "d3-array";
import type { Diagram } from "../scene/figure.ts";
import { type Frame, valueIn } from "../scene/frame.ts";
import { type Box, center, centered, contains, grown, type Point } from "../scene/geometry.ts";
import type { Mark } from "../scene/marks.ts";

/** A larger diagram has too many marks to go through in every step, and follows by itself. */
const MOST_AREA = 4_000_000;
/** In a diagram's units. Its bounds have about this much margin. */
const SLACK = 4;
/** A view stays still unless it would gain this much. */
const WORTH_A_TURN = 1.4;

export type Boxed = Extract<Mark, { box: Box }>;

export function isCut({ bounds }: Diagram, visible: Box): boolean {
  const view = grown(visible, SLACK);
  return (
    !contains(view, [bounds.x, bounds.y]) ||
    !contains(view, [bounds.x + bounds.width, bounds.y + bounds.height])
  );
}

/** Its symbols and readouts. */
export function boxedMarks({ bounds, marks }: Diagram): Boxed[] {
  if (bounds.width * bounds.height > MOST_AREA) return [];
  return marks(bounds).filter((mark) => "box" in mark);
}

export function litAmong(marks: readonly Boxed[], frame: Frame): Boxed[] {
  const isLit = (mark: Boxed): boolean =>
    !(mark.kind === "symbol" && mark.symbol === "region") &&
    valueIn(mark.tone ?? "normal", frame) === "active";
  return marks.filter((mark) =>
    frame.ifKnown(
      () => isLit(mark),
      () => false,
    ),
  );
}

/** The middle of what is lit, if more of it would be seen from there. */
export function middleOfActivity(lit: readonly Boxed[], visible: Box): Point | undefined {
  const places = lit.map(({ box }) => center(box));
  const middle: Point = [median(places, ([x]) => x) ?? 0, median(places, ([, y]) => y) ?? 0];
  const countIn = (view: Box): number => places.filter((place) => contains(view, place)).length;
  const countFrom = (target: Point): number =>
    countIn(centered(target, visible.width, visible.height));
  const best = greatest([middle, ...places.slice(0, 1)], countFrom);
  return best && countFrom(best) > countIn(visible) * WORTH_A_TURN ? best : undefined;
}
