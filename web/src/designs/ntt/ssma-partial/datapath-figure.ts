// The loop of the paper's Fig. 7, with its letters: out along the top and back along the bottom.
import { type Figure, wholeDiagram } from "../../../scene/figure.ts";
import { type Frame, valueIn } from "../../../scene/frame.ts";
import { box, centered, route } from "../../../scene/geometry.ts";
import {
  litWhen,
  type Mark,
  readout,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import {
  BANKS_LEFT,
  BANKS_RIGHT,
  bankMarks,
  bottomOf,
  DATAPATH_LEGEND,
  heading,
  laneY,
  type Rows,
  readCrossbar,
  subheadingAt,
  topOf,
  writeBackMarks,
} from "../radix4/bank-marks.ts";
import type { Machine } from "../radix4/hardware.ts";
import { LANES } from "../radix4/positions.ts";
import { serviceMarks } from "../radix4/service-marks.ts";
import { type Stretch, unitHeadings, unitMarks } from "../radix4/unit-marks.ts";
import { COLUMNS, ROWS } from "./hardware.ts";

const UPPER: Rows = { first: 59, pitch: 30, count: 4 };
const LOWER: Rows = { first: 230, pitch: 30, count: 4 };
const OUT: Stretch = [230, 684];
const BACK: Stretch = [684, 230];
const REGISTER_PITCH = 52;

function registerX(column: number): number {
  return OUT[1] + 5 + (column + 0.5) * REGISTER_PITCH;
}

function registerTone(frame: Frame, row: number, column: number): Tone {
  if (frame.isHigh("registers.fills") && frame.number("registers.column") === column)
    return "active";
  const isRead = frame.isHigh("registers.is_full") && frame.number("registers.row_q") === row;
  return isRead ? "near" : "normal";
}

function registerStatus(frame: Frame): string {
  const reads = frame.isHigh("registers.is_full") && `row ${frame.number("registers.row_q")} out`;
  const fills = frame.isHigh("registers.fills") && `column ${frame.number("registers.column")} in`;
  return [reads, fills].filter(Boolean).join(", ");
}

/** A lane of the column module fills a row; a column feeds a lane of the row module. */
function registerMarks(): Mark[] {
  const middle = registerX(1.5);
  const cells = LANES.flatMap((row) =>
    LANES.map((column) =>
      readout(
        centered([registerX(column), laneY(UPPER, row)], REGISTER_PITCH - 2, 26),
        `registers.words_q[${4 * row + column}]`,
        { look: "cell", role: "sum", tone: (frame) => registerTone(frame, row, column) },
      ),
    ),
  );
  // The inverse swaps inputs 1 and 3.
  const toRows = LANES.flatMap((lane) =>
    [...new Set([lane, (4 - lane) % 4])].map((column) => {
      const isChosen = (frame: Frame): boolean =>
        column === (frame.name("row_in.op") === "OP_INVERSE" ? (4 - lane) % 4 : lane);
      const lit = litWhen("registers.is_full");
      const course = route(
        [registerX(column), bottomOf(UPPER)],
        { y: laneY(LOWER, lane) },
        { x: BACK[0] },
      );
      return wire(course, {
        role: "sum",
        arrow: false,
        tone: (frame) => (isChosen(frame) ? valueIn(lit, frame) : "hidden"),
      });
    }),
  );
  return [
    symbol("unit", box(OUT[1], topOf(UPPER) - 40, 4 * REGISTER_PITCH + 10, 4 * UPPER.pitch + 42)),
    heading(UPPER, middle, "(d) Temporary registers"),
    text(subheadingAt(UPPER, middle), registerStatus, { size: "small", tone: "active" }),
    ...cells,
    ...toRows,
  ];
}

function datapathMarks(machine: Machine): Mark[] {
  const { points } = machine.field;
  const banksBottom = bottomOf(UPPER) + 2;
  const crossbarMiddle = (BANKS_RIGHT + OUT[0]) / 2;
  return [
    ...bankMarks(machine, UPPER, "(a) 4 banks each"),
    ...readCrossbar(machine, UPPER, OUT[0]),
    ...unitHeadings(COLUMNS, UPPER, OUT, ["(b) Column module", "(c) Twiddles"]),
    ...unitMarks(COLUMNS, UPPER, OUT, points),
    ...registerMarks(),
    ...unitHeadings(ROWS, LOWER, BACK, ["(e) Row module", "(f) Twiddles"]),
    ...unitMarks(ROWS, LOWER, BACK, points),
    ...writeBackMarks(machine, LOWER, {
      crossbar: [OUT[0], BANKS_RIGHT],
      collector: 96,
      back: [[96, banksBottom]],
    }),
    ...serviceMarks(machine, {
      busY: 368,
      feeds: { x: [[BANKS_LEFT + 30, banksBottom]], y: [[BANKS_LEFT + 16, banksBottom]] },
      convolution: [230, 530],
      convolutionTitle: "(d) Convolution unit: X·Y",
      carries: [548, 902],
      exit: { x: crossbarMiddle, course: [[crossbarMiddle, bottomOf(LOWER)]] },
    }),
  ];
}

export function datapathFigure(machine: Machine): Figure {
  return {
    id: "datapath",
    title: "Datapath",
    caption:
      "One trip round the loop is a 16-point transform. The column module fills the registers by " +
      "columns and the row module empties them by rows, so each waits for the other. « is a shift.",
    legend: DATAPATH_LEGEND,
    draw: () => wholeDiagram(box(16, -2, 894, 470), datapathMarks(machine)),
  };
}
