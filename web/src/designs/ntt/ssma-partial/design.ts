import type { DesignFactory } from "../../design.ts";
import { fieldOf } from "../field.ts";
import { assembleCtfnt } from "../radix4/assemble.ts";
import { scheduleFigure, sweepLanes, ticketLane, waitingLane } from "../radix4/schedule-figure.ts";
import { datapathFigure } from "./datapath-figure.ts";
import { columnsWait, partialHardware, rowsWait } from "./hardware.ts";
import { partialStory } from "./story.ts";

const TRANSFORM_LANES = [
  ticketLane("Column module", "column_in", "advance"),
  waitingLane("Columns wait", columnsWait),
  ticketLane("Row module", "row_in"),
  waitingLane("Rows wait", rowsWait),
];

export const createDesign: DesignFactory = (info) => {
  const hardware = partialHardware(fieldOf(info));
  const lesson = "Each module works for 4 cycles, then waits for the other.";
  return assembleCtfnt(hardware, {
    story: partialStory(hardware),
    datapath: datapathFigure(hardware),
    schedule: scheduleFigure(hardware, sweepLanes(hardware, TRANSFORM_LANES), lesson),
  });
};
