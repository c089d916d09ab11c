import type { Frame } from "../../../scene/frame.ts";
import { type Hardware, holdsButterfly, listPositions, ticketIn } from "../radix4/hardware.ts";
import { type Story, sweepStory } from "../radix4/story.ts";
import { columnsWait, rowsWait } from "./hardware.ts";

function narrateTransform(frame: Frame): string {
  const positions = (ticket: string): string => listPositions(ticketIn(frame, ticket));
  const fills = frame.isHigh("registers.fills");
  const column = frame.number("registers.column");
  if (frame.isHigh("registers.is_full")) {
    const takes = `The row module takes row ${frame.number("registers.row_q")}, ${positions("row_in")}`;
    if (fills) return `${takes}, just as the next block's first column arrives.`;
    return columnsWait(frame) ? `${takes}; the column module stands still.` : `${takes}.`;
  }
  if (fills) {
    return `The column module fills column ${column}, ${positions("column_out")}; the row module needs all four.`;
  }
  if (rowsWait(frame))
    return "The first columns pass through the column module, and the row module waits.";
  return holdsButterfly("row_out")(frame)
    ? `The pipeline drains: the row module writes ${positions("row_out")} back to the memory.`
    : "A sweep begins: the first four positions are named and read.";
}

export function partialStory(hardware: Hardware): Story {
  const blocks = hardware.field.points === 16 ? "one 16-point block" : "32 blocks of 16 points";
  return sweepStory(hardware, {
    transform: blocks,
    details: [
      { text: `NTT: ${blocks}, as 4 × 4` },
      {
        text: "4 columns, twiddles → registers",
        indent: 1,
        isActive: (frame) => frame.isHigh("registers.fills"),
      },
      { text: "4 rows, twiddles → memory", indent: 1, isActive: holdsButterfly("row_in") },
    ],
    narrateTransform,
  });
}
