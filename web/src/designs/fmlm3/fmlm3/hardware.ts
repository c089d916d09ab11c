// Where things are in `rtl/fmlm3`.
import { reverseBits } from "../../../math/bits.ts";
import type { Frame } from "../../../scene/frame.ts";
import { hasRoot2, type Sizes, stageCount } from "../sizes.ts";
import { type Program, programOf } from "./steps.ts";

export const BANKS = 4;

/** A model's sizes, with the steps that it runs. */
export interface Hardware extends Sizes, Program {}

export function hardwareOf(sizes: Sizes, reuses = false): Hardware {
  return { ...sizes, ...programOf(sizes, reuses) };
}

/** With the steps of one run. Its checkpoints count those alone. */
export function hardwareIn(sizes: Sizes, frame: Frame): Hardware {
  return hardwareOf(sizes, frame.given("reuses") === 1n);
}

function bankOf(sizes: Sizes, position: number): number {
  return (position ^ (position >> (stageCount(sizes) - 2))) & 3;
}

/** The position that a bank holds in a row. */
export function positionAt(sizes: Sizes, bank: number, row: number): number {
  const positions = [0, 1, 2, 3].map((column) => BANKS * row + column);
  return positions.find((position) => bankOf(sizes, position) === bank) ?? 0;
}

/** The RAM word that holds a digit. */
export function digitWord(sizes: Sizes, digit: number): string {
  const position = reverseBits(digit, stageCount(sizes));
  return `digits.bank[${bankOf(sizes, position)}].ram.words_q[${position >> 2}]`;
}

/** The index that a pipeline slot holds, if it is in use. */
export function slotIn(frame: Frame, slot: string): number | undefined {
  return frame.isHigh(`${slot}.valid`) ? frame.number(`${slot}.index`) : undefined;
}

/** The butterflies `first`, `first` + 1, … of a stage. */
export interface Ticket {
  stage: number;
  first: number;
}

export const TICKETS = {
  read: "transform.issue",
  operands: "transform.operand_q",
  entering: "transform.entering",
  result: "transform.result",
  write: "transform.written",
};

/** The registers that a butterfly passes, in order, with what is done to it in that cycle. */
export function pipelineTickets(sizes: Sizes): { signal: string; label: string }[] {
  const detour = hasRoot2(sizes) ? ["(√2)", "(shift)"] : [];
  const flight = ["fold", "correct", "±", "− M", "correct", "switch"];
  return [
    { signal: TICKETS.read, label: "read" },
    { signal: "transform.select_q", label: "select" },
    { signal: TICKETS.operands, label: "shift" },
    ...detour.map((label, index) => ({ signal: `transform.half.detour_q[${index}]`, label })),
    ...flight.map((label, index) => ({ signal: `transform.flight_q[${index}]`, label })),
    { signal: "transform.switcher.middle_q", label: "switch" },
    { signal: TICKETS.write, label: "write" },
  ];
}

export function ticketIn(frame: Frame, ticket: string): Ticket | undefined {
  if (!frame.isHigh(`${ticket}.valid`)) return undefined;
  return { stage: frame.number(`${ticket}.stage`), first: frame.number(`${ticket}.first`) };
}

/** Whether any residue is inside the multiply-add unit, or it is being started. */
export function isMultiplying(frame: Frame): boolean {
  const stages = ["start_i", "read_q.valid", "select_q", "multiplying", "fold", "correct_q"];
  return [...stages, "add_q", "reduce_q", "write_q"].some((name) =>
    frame.isHigh(`multiplier.${name}`),
  );
}

/** The newest stage that the sequencer has begun; a register keeps it between stages. */
export function presentStage(frame: Frame): number {
  return frame.isHigh("start_transform") ? 0 : frame.number(`${TICKETS.read}.stage`);
}
