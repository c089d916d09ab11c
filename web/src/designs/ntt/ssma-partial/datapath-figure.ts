// The loop of the paper's section 4.1, with its letters: out along the top and back along the bottom.
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import type { Tone } from "../../../scene/marks.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import type { Hardware } from "../radix4/hardware.ts";
import {
  BANKS,
  boxOver,
  crossbarWrites,
  DATAPATH_LEGEND,
  drawBanks,
  drawTitle,
  drawWriteBack,
  laneY,
  type Rows,
  type Stretch,
} from "../radix4/memory-side.ts";
import { LANES } from "../radix4/positions.ts";
import { drawServices } from "../radix4/services.ts";
import { drawUnit, drawUnitTitles } from "../radix4/unit-lanes.ts";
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
function drawRegisters(pen: Pen, rowInputs: Part[]): Part {
  drawTitle(pen.toned("active"), UPPER, registerX(1.5), "(d) Temporary registers", registerStatus);
  for (const column of LANES) {
    for (const row of LANES) {
      const place = [registerX(column), laneY(UPPER, row), REGISTER_PITCH - 2, 26] as const;
      const cell = pen.toned((frame) => registerTone(frame, row, column));
      cell.value(place, `words_q[${4 * row + column}]`, { look: "cell" });
    }
  }
  for (const [lane, input] of rowInputs.entries()) {
    // The inverse swaps inputs 1 and 3.
    const swapped = (4 - lane) % 4;
    for (const column of new Set([lane, swapped])) {
      const tone = (frame: Frame): Tone => {
        if (column !== (frame.name("row_in.op") === "OP_INVERSE" ? swapped : lane)) return "hidden";
        return frame.isHigh("registers.is_full") ? "active" : "idle";
      };
      pen.toned(tone).wire(pen.pin([registerX(column), laneY(UPPER, 3.5) + 2]), input.right);
    }
  }
  return pen.unit(boxOver(UPPER, [OUT[1], registerX(3.5) + 5], 40, 2));
}

function drawDatapath(pen: Pen, hardware: Hardware): void {
  const { outline, crossbar } = drawBanks(pen, hardware, UPPER, OUT[0], "(a) 4 banks each");
  const writeBack = {
    stretch: [OUT[0], BANKS[1]] as Stretch,
    collector: 96,
    writes: crossbarWrites(hardware),
  };
  const exit = drawWriteBack(pen, LOWER, writeBack, outline.bottom);

  const back = { rows: LOWER, stretch: BACK, to: exit };
  drawUnitTitles(pen, ROWS, back, ["(e) Row module", "(f) Twiddles"]);
  const inputs = drawUnit(pen, hardware, ROWS, back).map(({ input }) => input);
  const registers = drawRegisters(pen.inside("registers").as("sum"), inputs);
  const out = { rows: UPPER, stretch: OUT, from: crossbar, to: registers };
  drawUnitTitles(pen, COLUMNS, out, ["(b) Column module", "(c) Twiddles"]);
  drawUnit(pen, hardware, COLUMNS, out);

  drawServices(pen, hardware, {
    busY: 368,
    feeds: { x: outline.port("bottom", 0.2), y: outline.port("bottom", 0.1) },
    convolution: [230, 530],
    letter: "(d) ",
    carries: [548, 902],
    exit,
  });
}

export function datapathFigure(hardware: Hardware): Figure {
  return {
    id: "datapath",
    title: "Datapath",
    caption:
      "One trip round the loop is a 16-point transform. The column module fills the registers by " +
      "columns and the row module empties them by rows, so each waits for the other.",
    legend: DATAPATH_LEGEND,
    draw: () => schematic(box(16, -2, 894, 470), (pen) => drawDatapath(pen, hardware)),
  };
}
