// Where things are in `rtl/strassen/strassen.sv`, and the order in which it works.
import { at, range } from "../../../math/arrays.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Role } from "../../../scene/marks.ts";
import type { Sizes } from "./sizes.ts";

export const BEATS = 4;

/** What the unit computes in each beat of a line. */
export const USES = ["F(lo)", "F(hi)", "G(lo)", "G(hi)"];

export const REGIONS = { x: 0, y: 1, minusM: 2, mPrimeSpectrum: 3, mSpectrum: 4 };

export type MemoryName = "x" | "y";

/** The registers that travel beside a beat, in order, one cycle apart. */
const TICKETS = [
  "rotate_q",
  "add_q",
  "reduce_q",
  "g_cuts.total_q",
  "g_cuts.folded_q",
  "combine_q",
  "fetch_q",
  "multiply_q",
  "g_cuts.tiles_q",
  "g_cuts.rows_q",
  "fold_q",
  "write_q",
] as const;

export type Ticket = (typeof TICKETS)[number];

const UNCUT_TICKETS = TICKETS.filter((ticket) => !ticket.startsWith("g_cuts"));

export function ticketsOf({ hasCuts }: Sizes): readonly Ticket[] {
  return hasCuts ? TICKETS : UNCUT_TICKETS;
}

export function cyclesBetween(sizes: Sizes, from: Ticket, to: Ticket): number {
  return ticketsOf(sizes).indexOf(to) - ticketsOf(sizes).indexOf(from);
}

export interface Transform {
  id: string;
  title: string;
  /** The number that goes in, or whose coefficients come out. */
  letter: string;
  role: Role;
  isInverse: boolean;
  /** What the second stage's outputs are multiplied by. */
  factor: string;
}

function forward(letter: string, role: Role, factor: string): Transform {
  return { id: `fft-${letter}`, title: `FFT(${letter})`, letter, role, isInverse: false, factor };
}

function inverse(letter: string, role: Role): Transform {
  const title = `IFFT for ${letter}`;
  return { id: `ifft-${letter}`, title, letter, role, isInverse: true, factor: "1/N" };
}

export const TRANSFORMS: Transform[] = [
  forward("X", "x", "1"),
  forward("Y", "y", "FFT(X)"),
  inverse("T", "sum"),
  forward("t", "sum", "FFT(M′)"),
  inverse("U", "quotient"),
  forward("u", "quotient", "FFT(M)"),
  inverse("W", "sum"),
];

/** One stage of a transform: all its columns, or all its rows. */
export interface Pass {
  number: number;
  transform: Transform;
  isSecond: boolean;
  byColumn: boolean;
  lineName: "column" | "row";
}

export const PASSES: Pass[] = TRANSFORMS.flatMap((transform, index) =>
  [false, true].map((isSecond): Pass => {
    const byColumn = isSecond === transform.isInverse;
    const lineName = byColumn ? "column" : "row";
    return { number: 2 * index + Number(isSecond), transform, isSecond, byColumn, lineName };
  }),
);

export function passesOf(transform: Transform): [first: Pass, second: Pass] {
  const first = 2 * TRANSFORMS.indexOf(transform);
  return [at(PASSES, first), at(PASSES, first + 1)];
}

/** How many beats a run has sent through the multipliers before a pass. */
export function beatsBefore({ radix, isSquare }: Sizes, passNumber: number): number {
  return (passNumber - (isSquare ? 2 : 0)) * radix * BEATS;
}

/** The signals that name the present pass, for `passNumber`. */
export const PASS_SIGNALS = ["on_x", "product", "inverse", "second_stage"];

export function passNumber(values: readonly number[]): number {
  const transform = at(values, 0) ? 0 : 1 + 2 * at(values, 1) + at(values, 2);
  return 2 * transform + at(values, 3);
}

/** Undefined outside the transforms. */
export function passIn(frame: Frame): Pass | undefined {
  if (!frame.isHigh("forward") && !frame.isHigh("inverse")) return undefined;
  return PASSES[passNumber(PASS_SIGNALS.map((signal) => frame.number(signal)))];
}

/** 0, 1 or 2 for T, U and W, even after a fault. */
export function productIn(frame: Frame): number {
  return Math.min(frame.number("product"), 2);
}

/** The transform under way, or else the one before; the first while the host loads. */
export function latestTransform(frame: Frame, { isSquare }: Sizes): Transform {
  const latest = frame.state === "IDLE" ? Number(isSquare) : 2 + 2 * productIn(frame);
  return passIn(frame)?.transform ?? at(TRANSFORMS, latest);
}

export function beatIn(frame: Frame, ticket: Ticket): { line: number; beat: number } | undefined {
  if (!frame.isHigh(`${ticket}.valid`)) return undefined;
  return { line: frame.number(`${ticket}.line`), beat: frame.number(`${ticket}.beat`) };
}

/** "column 5" or "row 5". */
export function lineLabel(frame: Frame, line: number): string {
  return `${frame.isHigh("by_column") ? "column" : "row"} ${line}`;
}

/** "G(lo) of column 5". */
export function describeUse(ticket: Ticket): (frame: Frame) => string {
  return (frame) => {
    const slot = beatIn(frame, ticket);
    return slot ? `${USES[slot.beat]} of ${lineLabel(frame, slot.line)}` : "empty";
  };
}

/** Which output of the butterfly a multiplier gets in a beat, as in `strassen_pkg.sv`. */
export function outputIndex({ lanes }: Sizes, beat: number, lane: number): number {
  return 2 * (lanes * (beat & 1) + lane) + (beat >> 1);
}

/** "output 2", "outputs 1, 3" or "outputs 0, 2, …, 14". */
export function outputsLabel(sizes: Sizes, beat: number): string {
  const indices = range(sizes.lanes).map((lane) => outputIndex(sizes, beat, lane));
  const named = indices.length > 4 ? [...indices.slice(0, 2), "…", indices.at(-1)] : indices;
  return `${indices.length > 1 ? "outputs" : "output"} ${named.join(", ")}`;
}

export function slotOf({ lanes }: Sizes, index: number): { beat: number; lane: number } {
  const k = index >> 1;
  return { beat: 2 * (index & 1) + Math.floor(k / lanes), lane: k % lanes };
}

/** How far a PE turns an input to the left, as in `strassen_pe.sv`. */
export function rotationOf(
  { shift, ringBits }: Sizes,
  pe: number,
  input: number,
  { isOdd, isInverse }: { isOdd: boolean; isInverse: boolean },
): number {
  const amount = (shift * input * (2 * pe + Number(isOdd))) % ringBits;
  return isInverse ? (ringBits - amount) % ringBits : amount;
}

/** The condition, from anywhere in the design, that a stage holds a beat. */
export function holds(ticket: Ticket): string {
  return `/${ticket}.valid`;
}

export function peSignal(pe: number, name: string): string {
  return `butterfly.slice[${pe}].pe.${name}`;
}
