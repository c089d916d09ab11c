// Which unit works on which pass in which cycle.
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Activity, type Lane, occupancyDiagram } from "../../../scene/occupancy.ts";
import { OPERAND_LEGEND } from "../common.ts";
import { type Hardware, passLabel, type Ticket, ticketIn, transformOf } from "./hardware.ts";

/** The cycles of a long run that its close-up shows. */
const CLOSE_UP = 48;

function activityOf(ticket: Ticket): Activity | undefined {
  if (ticket.op === "OP_POINTWISE") return { label: "X·Y", role: "sum" };
  if (ticket.op === "OP_CARRY") return { label: "z", role: "carry" };
  const role = transformOf(ticket.op)?.role;
  return role && { label: passLabel(ticket), role };
}

/** Busy with what a ticket says, unless `enable` is low. */
export function ticketLane(label: string, ticket: string, enable?: string): Lane {
  return {
    label,
    activity: (frame) =>
      enable && !frame.isHigh(enable) ? undefined : activityOf(ticketIn(frame, ticket)),
  };
}

export function waitingLane(label: string, isWaiting: (frame: Frame) => boolean): Lane {
  return {
    label,
    activity: (frame) => (isWaiting(frame) ? { label: "wait", role: "select" } : undefined),
  };
}

export function carryLane({ prefix }: Hardware): Lane {
  return {
    label: "Carry chain",
    activity: (frame) =>
      frame.isHigh(`${prefix}carries.valid_i`) ? { label: "z", role: "carry" } : undefined,
  };
}

/** The lanes of a design round `sweep_shell.sv`, with its transform's in the middle. */
export function sweepLanes(hardware: Hardware, transform: Lane[]): Lane[] {
  return [
    ticketLane("Memory read", "shell.read_q", "shell.advance_i"),
    ...transform,
    ticketLane("Convolution unit", "shell.convolution.ticket_i"),
    ticketLane("Memory write", "shell.write"),
    waitingLane("Draining", (frame) => frame.isHigh("shell.control.draining_q")),
    carryLane(hardware),
  ];
}

export function scheduleFigure({ field }: Hardware, lanes: Lane[], lesson: string): Figure {
  const choices = [
    { id: "whole", label: "The whole product" },
    { id: "start", label: `The first ${CLOSE_UP} cycles` },
  ];
  return {
    id: "schedule",
    title: "Schedule",
    caption: `X^{(k)}, Y^{(k)} and Z^{(k)} are the passes of the three transforms over digit k of the position. ${lesson}`,
    legend: [
      ...OPERAND_LEGEND,
      { role: "carry", label: "carry" },
      { role: "select", label: "wait" },
    ],
    parts: field.points > 16 ? { label: "Show", choices, initial: "whole" } : undefined,
    draw: (part, start) =>
      occupancyDiagram(lanes, start, part === "start" ? { mostCycles: CLOSE_UP } : {}),
  };
}
