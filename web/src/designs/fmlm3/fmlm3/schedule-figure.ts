import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Activity, type Lane, occupancyDiagram } from "../../../scene/occupancy.ts";
import { type Hardware, isMultiplying, slotIn, TICKETS, ticketIn } from "./hardware.ts";
import { DOMAIN_LEGEND, DOMAIN_ROLES, kindName, type Step, stepIn } from "./steps.ts";

function activityOf(step: Step | undefined, label = step?.number): Activity | undefined {
  return step && { label: label ?? "", role: DOMAIN_ROLES[step.domain] };
}

function lanesOf({ transforms, products, passes }: Hardware): Lane[] {
  const transformIn = ({ state }: Frame) => stepIn(transforms, state);
  return [
    {
      label: "Step",
      activity: ({ state }) => activityOf(stepIn([...transforms, ...products, ...passes], state)),
    },
    {
      label: "Transform unit",
      activity: (frame) => {
        const step = transformIn(frame);
        return step && activityOf(step, kindName(step.kind));
      },
    },
    {
      label: "Stage being read",
      activity: (frame) => {
        const ticket = ticketIn(frame, TICKETS.read);
        return ticket && activityOf(transformIn(frame), String(ticket.stage + 1));
      },
    },
    {
      label: "Accumulator",
      activity: (frame) => {
        if (slotIn(frame, "transform_writes[0]") === undefined) return undefined;
        return { label: transformIn(frame)?.result ?? "", role: DOMAIN_ROLES.time };
      },
    },
    {
      label: "Multiply-add unit",
      activity: (frame) =>
        isMultiplying(frame) ? activityOf(stepIn(products, frame.state)) : undefined,
    },
    {
      label: "Adders and halver",
      activity: ({ state }) => {
        const step = stepIn(passes, state);
        return activityOf(step, step?.result);
      },
    },
  ];
}

export function scheduleFigure(hardware: Hardware): Figure {
  return {
    id: "schedule",
    title: "Schedule",
    caption:
      "The units work one after the other; only step 9 runs beside step 8. A gap between two " +
      "stages is a wait for the pipeline. Click a bar to go there.",
    legend: DOMAIN_LEGEND,
    draw: (_, start) => occupancyDiagram(lanesOf(hardware), start),
  };
}
