import { memo, type ReactElement } from "react";
import { shorten } from "../math/format-number.ts";
import { center } from "../scene/geometry.ts";
import type { ReadoutMark } from "../scene/marks.ts";

const FONT_SIZE = 13.5;
const CHARACTER_WIDTH = 0.6;
const SMALLEST_PIXELS = 12;

interface Props {
  mark: ReadoutMark;
  digits: string;
  /** Pixels to a unit of the diagram. */
  scale: number;
}

/** A long number is shortened in the middle, until zooming in makes all of it legible. */
function fitDigits(digits: string, room: number, scale: number): { text: string; size: number } {
  const sizeOfWhole = Math.min(FONT_SIZE, room / (CHARACTER_WIDTH * digits.length));
  if (sizeOfWhole === FONT_SIZE || sizeOfWhole * scale >= SMALLEST_PIXELS) {
    return { text: digits, size: sizeOfWhole };
  }
  const most = Math.floor(room / (CHARACTER_WIDTH * FONT_SIZE));
  return { text: shorten(digits, most), size: FONT_SIZE };
}

export const ReadoutShape = memo(function ReadoutShape(props: Props): ReactElement {
  const { mark, digits, scale } = props;
  const { box, look } = mark;
  const [x, y] = center(box);
  const { text, size } = fitDigits(digits, box.width - (look === "register" ? 9 : 5), scale);
  return (
    <>
      <rect className="body" {...box} rx={look === "tag" ? 7 : 2} />
      {look === "register" && <path className="clock" d={`M${box.x},${y - 4} l5,4 l-5,4`} />}
      <text x={look === "register" ? x + 2 : x} y={y} fontSize={size}>
        {text}
      </text>
    </>
  );
});
