import type { Frame } from "../../../scene/frame.ts";
import type { Activity } from "../../../scene/occupancy.ts";
import type { DesignFactory } from "../../design.ts";
import { fieldOf } from "../field.ts";
import { assembleCtfnt } from "../radix4/assemble.ts";
import { carryLane, scheduleFigure, ticketLane, waitingLane } from "../radix4/schedule-figure.ts";
import { datapathFigure } from "./datapath-figure.ts";
import { fullHardware, LEADER, UNITS } from "./hardware.ts";
import { fullStory } from "./story.ts";

export const createDesign: DesignFactory = (info) => {
  const hardware = fullHardware(fieldOf(info));
  const lanes = [
    ticketLane("Memory read", "read_q"),
    ...UNITS.map(({ title, path }) => ticketLane(title, `${path}.ticket_i`)),
    {
      label: "Pointwise product",
      activity: (frame: Frame): Activity | undefined =>
        frame.isHigh(`${LEADER}.convolves`) ? { label: "X·Y", role: "sum" } : undefined,
    },
    ticketLane("Memory write", `${LEADER}.write_q`),
    waitingLane("Stalled", (frame) => frame.isHigh("stall")),
    carryLane(hardware),
  ];
  const lesson =
    hardware.field.points === 16
      ? "Here a pass is one cycle, too short to hide the latency: see the 3072-bit model."
      : "Those of x and y alternate, so each hides the other's latency.";
  return assembleCtfnt(hardware, {
    story: fullStory(hardware),
    datapath: datapathFigure(hardware),
    schedule: scheduleFigure(hardware, lanes, lesson),
  });
};
