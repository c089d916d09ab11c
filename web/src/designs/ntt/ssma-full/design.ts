import type { Frame } from "../../../scene/frame.ts";
import type { Activity } from "../../../scene/occupancy.ts";
import type { DesignFactory } from "../../design.ts";
import { fieldOf } from "../field.ts";
import { assembleCtfnt } from "../radix4/assemble.ts";
import { LANES } from "../radix4/positions.ts";
import { carryLane, scheduleFigure, ticketLane, waitingLane } from "../radix4/schedule-figure.ts";
import { datapathFigure } from "./datapath-figure.ts";
import { delayedTicket, fullHardware, LEADER } from "./hardware.ts";
import { memoryFigure } from "./memory-figure.ts";
import { fullStory } from "./story.ts";

export const createDesign: DesignFactory = (info) => {
  const hardware = fullHardware(fieldOf(info));
  const lanes = [
    ticketLane("Memory read", "issue"),
    ...hardware.units.map(({ title, path }) => ticketLane(title, `${path}.ticket_i`)),
    {
      label: "Pointwise product",
      activity: (frame: Frame): Activity | undefined =>
        frame.isHigh(`${LEADER}.convolves`) ? { label: "X·Y", role: "sum" } : undefined,
    },
    ...LANES.map((age) => ticketLane(age ? `Write, ${age} late` : "Write", delayedTicket(age))),
    waitingLane("Stalled", (frame) => frame.isHigh("stall")),
    carryLane(hardware),
  ];
  const lesson =
    hardware.field.points === 16
      ? "Those of x and y hide each other's latency. The last three must wait; at 256 points none does."
      : "Those of x and y alternate, so each hides the other's latency, and none waits.";
  return assembleCtfnt(hardware, {
    story: fullStory(hardware),
    datapath: datapathFigure(hardware),
    memory: (probes) => memoryFigure(hardware, probes),
    schedule: scheduleFigure(hardware, lanes, lesson),
  });
};
