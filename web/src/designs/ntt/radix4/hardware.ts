// Where things are in the radix-4 designs' RTL.
import { at } from "../../../math/arrays.ts";
import { rememberAll } from "../../../math/memo.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Role } from "../../../scene/marks.ts";
import type { Field } from "../field.ts";
import { powerLabel } from "../twiddles.ts";
import { digitOf, positionsOf } from "./positions.ts";
import type { Tap } from "./taps.ts";

export type MemoryName = "x" | "y";

export interface Transform {
  id: "x" | "y" | "inverse";
  title: string;
  /** Names a pass, with its place as a superscript. */
  letter: string;
  op: string;
  memory: MemoryName;
  role: Role;
}

export const TRANSFORMS = {
  x: { id: "x", title: "NTT of x", letter: "X", op: "OP_FORWARD_X", memory: "x", role: "x" },
  y: { id: "y", title: "NTT of y", letter: "Y", op: "OP_FORWARD_Y", memory: "y", role: "y" },
  inverse: {
    id: "inverse",
    title: "Inverse NTT",
    letter: "Z",
    op: "OP_INVERSE",
    memory: "y",
    role: "sum",
  },
} satisfies Record<string, Transform>;

/** A stage of a unit's pipeline. */
export interface Stage {
  /** The `ticket_t` that says what is in it. */
  ticket: string;
  label: string;
}

/** A radix-4 module with its multipliers. */
export interface Unit {
  id: string;
  title: string;
  path: string;
  stages: Stage[];
  /** The signal that is low while the unit stands still, if it ever does. */
  enable?: string;
}

export interface PassName {
  op: string;
  place: number;
}

/** The two memories. Where no `writer` is given, the word is the host's. */
export interface Storage {
  /** Of each memory. */
  banks: number;
  /** The instance round a memory's banks. */
  banksOf(memory: MemoryName): string;
  load(memory: MemoryName): Tap;
  wordOf(memory: MemoryName, position: number, writer?: PassName): string;
  /** The cycles that a result waits before it is written. */
  delayOf(position: number, writer?: PassName): number;
}

export interface Hardware {
  field: Field;
  /** What the names of the memories and the carry chain begin with. */
  prefix: string;
  storage: Storage;
  units: Unit[];
  /** The units that share a pass, in the order of its butterflies. */
  unitsOf(transform: Transform, place: number): Unit[];
  /** Whether the last pass of y also makes the pointwise product, and that of z divides. */
  isFused: boolean;
}

export interface Ticket extends PassName {
  base: number;
}

export function ctfntUnit(id: string, title: string, path: string, { addStages = 2 } = {}): Unit {
  const together = [{ ticket: `${path}.ticket_i`, label: "add, shift" }];
  const apart = [
    { ticket: `${path}.ticket_i`, label: "add, shift" },
    { ticket: `${path}.second.add_q`, label: "add" },
  ];
  const stages = [
    ...(addStages === 1 ? together : apart),
    { ticket: `${path}.multiply_q`, label: "multiply" },
    { ticket: `${path}.write_q`, label: "write" },
  ];
  return { id, title, path, stages };
}

/** The stage of a CTFNT unit that has its second layer of adders. */
export function secondAddStage({ stages }: Unit): number {
  return stages.length - 3;
}

/** At 16 points the twiddles of lane 0 are all 1, so it needs a multiplier only for other work. */
export function hasMultiplier({ field, isFused }: Hardware, lane: number): boolean {
  return lane > 0 || isFused || field.points > 16;
}

/** Every butterfly of a figure asks in every cycle, and a name made anew is slow to look up. */
const membersOf = rememberAll((ticket: string) => ({
  op: `${ticket}.op`,
  place: `${ticket}.place`,
  base: `${ticket}.base`,
}));

export function ticketIn(frame: Frame, signal: string): Ticket {
  const { op, place, base } = membersOf(signal);
  return { op: frame.name(op), place: frame.number(place), base: frame.number(base) };
}

export function transformOf(op: string): Transform | undefined {
  return Object.values(TRANSFORMS).find((transform) => transform.op === op);
}

/** Whether a ticket is one of a butterfly. */
export function holdsButterfly(ticket: string): (frame: Frame) => boolean {
  return (frame) => transformOf(frame.name(membersOf(ticket).op)) !== undefined;
}

export function isMoving({ enable }: Unit, frame: Frame): boolean {
  return enable === undefined || frame.isHigh(enable);
}

/** Whether a stage of a unit does work in this cycle. */
export function isWorking(unit: Unit, stage: number): (frame: Frame) => boolean {
  const holds = holdsButterfly(at(unit.stages, stage).ticket);
  return (frame) => holds(frame) && isMoving(unit, frame);
}

/** "X⁽³⁾": a transform's pass at a place. */
export function passLabel({ op, place }: Ticket): string {
  const transform = transformOf(op);
  return transform ? `${transform.letter}^{(${place})}` : "";
}

export function listPositions({ base, place }: Ticket): string {
  return `[${positionsOf(base, place).join(", ")}]`;
}

/** "X⁽¹⁾ [2, 6, 10, 14]"; empty if the ticket is no butterfly's. */
export function butterflyLabel(ticket: Ticket): string {
  return transformOf(ticket.op) ? `${passLabel(ticket)} ${listPositions(ticket)}` : "";
}

/** The frame in which a stage worked on the butterfly that the unit writes in `frame`. */
export function frameOfStage(unit: Unit, frame: Frame, stage: number): Frame {
  let earlier = frame;
  for (let moves = unit.stages.length - 1 - stage; moves > 0 && earlier.cycle > 0; ) {
    earlier = earlier.at(earlier.cycle - 1);
    if (isMoving(unit, earlier)) moves -= 1;
  }
  return earlier;
}

/** Names what a lane of a CTFNT unit multiplies by in this cycle. */
export function factorName(frame: Frame, { path }: Unit, lane: number, points: number): string {
  if (frame.isHigh(`${path}.divides`)) return `1/${points}`;
  if (frame.isHigh(`${path}.convolves`))
    return `X[${frame.number(`${path}.lane[${lane}].position`)}]`;
  const exponent = frame.number(`${path}.lane[${lane}].exponent`);
  const isNegative = frame.isHigh(`${path}.is_inverse`) && exponent > 0;
  return powerLabel(isNegative ? exponent - points : exponent);
}

/** The instances that do the steps of Algorithm 1. Several modules are parts of the top. */
export function stepUnitsOf({ units, prefix, isFused }: Hardware) {
  const transform = units.length > 1 ? "" : at(units, 0).path;
  const multiply = isFused ? transform : `${prefix}convolution`;
  return { transform, multiply, carry: `${prefix}carries` };
}

/** The unit that does the butterfly at `base`. */
export function unitOfButterfly(
  { unitsOf }: Hardware,
  transform: Transform,
  place: number,
  base: number,
): Unit {
  const units = unitsOf(transform, place);
  return at(units, digitOf(base, place === 0 ? 1 : 0) % units.length);
}
