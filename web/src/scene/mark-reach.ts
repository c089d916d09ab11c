// Whether a mark can show in an area. In doubt it can, since text is not measured.
import type { Live } from "./frame.ts";
import { around, type Box, center, centered, grown, overlaps } from "./geometry.ts";
import type { Mark } from "./marks.ts";

/** For strokes, arrowheads, halos, and half the height of a line of text. */
const FRINGE = 16;
/** More than the average character of any of the fonts. */
const CHARACTER_WIDTH = 14;
const LONGEST_LIVE_TEXT = 100;

function mostWidth(text: Live<string> = ""): number {
  return CHARACTER_WIDTH * (typeof text === "string" ? text.length : LONGEST_LIVE_TEXT);
}

function boxesOf(mark: Mark): Box[] {
  switch (mark.kind) {
    case "wire":
      return [around(mark.points)];
    case "readout":
      return [mark.box];
    case "symbol":
      return [mark.box, centered(center(mark.box), mostWidth(mark.label), 0)];
    case "text":
      // To both sides, whatever its anchor.
      return [centered(mark.at, 2 * mostWidth(mark.text), 0)];
  }
}

export function marksWithin(marks: readonly Mark[], area: Box): Mark[] {
  const wider = grown(area, FRINGE);
  const moves = (mark: Mark): boolean => mark.kind === "symbol" && mark.shift !== undefined;
  return marks.filter((mark) => moves(mark) || boxesOf(mark).some((box) => overlaps(box, wider)));
}
