// Where things are in `rtl/ntt/ntt16_radix2.sv`.
import type { Frame } from "../../../scene/frame.ts";
import type { Role } from "../../../scene/marks.ts";
import { forwardSchedule, inverseSchedule, type Schedule } from "./reference.ts";

export const POINTS = 16;
export const STAGES = 4;
export const BUTTERFLIES = POINTS / 2;

export type MemoryName = "x" | "y";

/** The pipeline registers that carry an operation, in order. */
export type Ticket = "read_q" | "multiply_q" | "reduce_q" | "write_q";

export interface Transform {
  id: "x" | "y" | "inverse";
  title: string;
  op: string;
  memory: MemoryName;
  role: Role;
  schedule: Schedule;
}

const FORWARD = forwardSchedule(POINTS);

export const TRANSFORMS = {
  x: { id: "x", title: "NTT of x", op: "OP_FORWARD_X", memory: "x", role: "x", schedule: FORWARD },
  y: { id: "y", title: "NTT of y", op: "OP_FORWARD_Y", memory: "y", role: "y", schedule: FORWARD },
  inverse: {
    id: "inverse",
    title: "Inverse NTT",
    op: "OP_INVERSE",
    memory: "y",
    role: "sum",
    schedule: inverseSchedule(POINTS),
  },
} satisfies Record<string, Transform>;

export function transformOf(op: string): Transform | undefined {
  return Object.values(TRANSFORMS).find((transform) => transform.op === op);
}

/** A butterfly's number within its transform, from its positions; −1 if they are no pair. */
export function butterflyNumber({ schedule }: Transform, a: number, b: number): number {
  return schedule.flat().findIndex((butterfly) => butterfly.a === a && butterfly.b === b);
}

export function opIn(frame: Frame, ticket: Ticket): string {
  return frame.name(`${ticket}.op`);
}

export function isMultiplying(frame: Frame): boolean {
  return !["OP_NONE", "OP_CARRY"].includes(opIn(frame, "multiply_q"));
}

export function positionsIn(frame: Frame, ticket: Ticket): [a: number, b: number] {
  return [frame.number(`${ticket}.a`), frame.number(`${ticket}.b`)];
}

/** The bank of a position is the parity of its bits. */
export function bankOf(position: number): number {
  return [...position.toString(2)].filter((bit) => bit === "1").length % 2;
}

export function memoryWord(memory: MemoryName, position: number): string {
  return `${memory}_memory.bank[${bankOf(position)}].ram.words_q[${position >> 1}]`;
}

export function holdsButterfly(ticket: Ticket): (frame: Frame) => boolean {
  return (frame) => transformOf(opIn(frame, ticket)) !== undefined;
}
