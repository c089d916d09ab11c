// The registers between the multipliers and the banks, which let colliding words take turns.
import { range } from "../../../math/arrays.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { type Hardware, holdsButterfly } from "../radix4/hardware.ts";
import {
  drawTitle,
  laneY,
  type Rows,
  type Stretch,
  valueHeight,
  type Writes,
} from "../radix4/memory-side.ts";
import { delayedPosition, delayedTicket } from "./hardware.ts";
import { cellOf, readerPlace } from "./layout.ts";

const LONGEST_DELAY = 3;
const GAP = 9;

function isStoring(frame: Frame, bank: number): boolean {
  const store = `stores[${bank % 4}]`;
  return frame.isHigh(`${store}.to_x`) || frame.isHigh(`${store}.to_y`);
}

/** A module's four lines reach only its own four banks. */
export function delayedWrites({ field }: Hardware): Writes {
  const lineFor = (frame: Frame, bank: number): number => frame.number(`stores[${bank % 4}].line`);
  const loaded = (frame: Frame, bank: number): number | undefined => {
    if (!frame.isHigh("loader.loads")) return undefined;
    const digit = frame.number("loader.position");
    return [digit, digit + field.points / 2].find(
      (position) => cellOf(field.points, readerPlace(field.points), position).bank === bank,
    );
  };
  return {
    instance: "writes",
    reaches: (row, bank) => row >> 2 === bank >> 2,
    joins: (frame, row, bank) => isStoring(frame, bank) && lineFor(frame, bank) === row % 4,
    positionFor(frame, bank) {
      if (!isStoring(frame, bank)) return loaded(frame, bank);
      const line = lineFor(frame, bank);
      return delayedPosition(field, frame, { module: bank >> 2, line, age: line });
    },
  };
}

interface DelayPlace {
  rows: Rows;
  stretch: Stretch;
  /** What feeds a row's line, and what all the lines run into. */
  from(row: number): Part;
  to: Part;
}

/** With one module there is room for each word and its position; with four, for the position. */
export function drawDelayLines(top: Pen, { field, units }: Hardware, place: DelayPlace): void {
  const { rows, stretch, from, to } = place;
  const pitch = (stretch[1] - stretch[0] - GAP) / LONGEST_DELAY;
  const showsWords = units.length === 1;
  drawTitle(top, rows, (stretch[0] + stretch[1]) / 2, "Collision delays", "0 to 3 cycles");

  for (const row of range(rows.count)) {
    const [module, line] = [row >> 2, row % 4];
    const pen = top.inside(`modules[${module}].delays`).as("sum");
    const holding = (age: number): Pen => pen.lit(holdsButterfly(delayedTicket(age)));
    const drawRegister = (age: number): Part => {
      const label = (frame: Frame): string => {
        const position = delayedPosition(field, frame, { module, line, age });
        if (position === undefined) return "";
        return showsWords ? `[${position}]` : String(position);
      };
      const x = stretch[0] + GAP / 2 + (age - 0.5) * pitch;
      const spot = [x, laneY(rows, row), pitch - GAP, valueHeight(rows)] as const;
      if (!showsWords) return holding(age).symbol("span", spot, { label });
      return holding(age)
        .register(spot, `line[${line}].words_q[${age - 1}]`)
        .note(label, "top");
    };
    const end = range(line).reduce(
      (last, age) => holding(age).wires(last, drawRegister(age + 1)),
      from(row),
    );
    holding(line).wire(end, to);
  }
}
