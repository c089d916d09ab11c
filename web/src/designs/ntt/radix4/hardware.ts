// Where things are in the radix-4 designs' RTL.
import { at, range } from "../../../math/arrays.ts";
import { rememberAll } from "../../../math/memo.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Role } from "../../../scene/marks.ts";
import type { Field } from "../field.ts";
import { powerLabel } from "../twiddles.ts";
import { digitOf, LANES, positionsOf } from "./positions.ts";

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

export interface Hardware {
  field: Field;
  /** What the names of the memories and the carry chain begin with. */
  prefix: string;
  /** Words that a memory reads in a cycle; as many as it has banks. */
  lanes: number;
  units: Unit[];
  /** The units that share a pass, in the order of its butterflies. */
  unitsOf(transform: Transform, place: number): Unit[];
  /** Whether the last pass of y also makes the pointwise product. */
  isFused: boolean;
}

export interface Ticket {
  op: string;
  place: number;
  base: number;
}

export function ctfntUnit(id: string, title: string, path: string): Unit {
  const stages = [
    { ticket: `${path}.ticket_i`, label: "add, shift" },
    { ticket: `${path}.add_q`, label: "add" },
    { ticket: `${path}.multiply_q`, label: "multiply" },
    { ticket: `${path}.write_q`, label: "write" },
  ];
  return { id, title, path, stages };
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
export function isWorking(unit: Unit, ticket: string): (frame: Frame) => boolean {
  return (frame) => holdsButterfly(`${unit.path}.${ticket}`)(frame) && isMoving(unit, frame);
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

export function multiplierOf({ path }: Unit, lane: number): string {
  return `${path}.lane[${lane}].multiplier`;
}

/** How many of the units' multipliers do a true multiplication in this cycle. */
export function trueMultiplications(frame: Frame, units: Unit[]): number {
  return units
    .filter((unit) => isWorking(unit, "multiply_q")(frame))
    .flatMap((unit) => LANES.map((lane) => `${multiplierOf(unit, lane)}.is_shift_i`))
    .filter((isShift) => !frame.isHigh(isShift)).length;
}

/** The instances that do the steps of Algorithm 1. Several modules are parts of the top. */
export function stepUnitsOf({ units, prefix, isFused }: Hardware) {
  const transform = units.length > 1 ? "" : at(units, 0).path;
  const multiply = isFused ? transform : `${prefix}convolution`;
  return { transform, multiply, carry: `${prefix}carries` };
}

export function banksOf({ prefix }: Hardware, memory: MemoryName): string {
  return `${prefix}${memory}_memory.banks`;
}

/** As `bank_of` in `banked_memory.sv`. */
export function locate({ lanes }: Hardware, position: number): { bank: number; address: number } {
  const plain = lanes / 4;
  const skewed = Math.floor(position / plain);
  const skew = range(4).reduce((sum, place) => sum + digitOf(skewed, place), 0) % 4;
  return { bank: skew * plain + (position % plain), address: Math.floor(position / lanes) };
}

export function memoryWord(hardware: Hardware, memory: MemoryName, position: number): string {
  const { bank, address } = locate(hardware, position);
  return `${banksOf(hardware, memory)}.bank[${bank}].ram.words_q[${address}]`;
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
