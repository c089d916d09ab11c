// What the PEs of the chain and of the ring share when they are drawn small, flowing downwards.
import { range } from "../../math/arrays.ts";
import type { Box, Facing } from "../../scene/geometry.ts";
import type { Logic, Part } from "../../scene/schematic/parts.ts";
import type { Pen, Place } from "../../scene/schematic/pen.ts";
import { guessSignal, type Pe } from "./pe.ts";

/** The two products of an iteration: x·Y and q·M. */
export const PRODUCTS = [
  { word: "y", name: "Y", bit: "x", bitRole: "x" },
  { word: "m", name: "M", bit: "q", bitRole: "quotient" },
] as const;

export type ProductKind = (typeof PRODUCTS)[number];

export function drawOutline(pen: Pen, pe: Pe, place: Box): void {
  pen.unit(place, {
    instance: `/${pe.path}`,
    title: `Open PE ${pe.index}`,
    opens: { figure: "pe", part: String(pe.index) },
  });
}

/** A row of AND gates for a bit, a small multiplier for a digit. */
export function drawGate(pen: Pen, place: Place, digitBits: number, facing: Facing): Logic {
  if (digitBits === 1) return pen.gate("and", place, { facing });
  return pen.gate("block", place, { facing, label: "×", title: "0, 1, 2 or 3 times the word" });
}

/** A register for every guess, side by side in `row`, and the multiplexer that picks one. */
export function drawGuesses(
  pen: Pen,
  adder: Logic,
  row: Box,
  muxPlace: Place,
  digitBits: number,
): { mux: Logic; registers: Part[] } {
  const count = 2 ** digitBits;
  const width = row.width / count;
  const mux = pen.lit("fresh").mux(muxPlace, "select_i", { facing: "down", inputs: count });
  const look =
    count === 2 ? ({ radix: "bin" } as const) : ({ radix: "dec", look: "cell" } as const);
  const registers = range(count).map((guess) => {
    const chosen = pen.lit("fresh", pen.is("select_i", guess));
    const place = { ...row, x: row.x + guess * width, width };
    const stored = chosen.register(place, guessSignal(guess, digitBits, "q"), look);
    pen.wire(adder.port("bottom", 0.84), { y: row.y - 11 }, stored.port("top", 0.5));
    chosen.wire(stored, mux.input(guess));
    return stored;
  });
  return { mux, registers };
}

/** The carry of a PE that does not guess, which goes back into its adder by way of `x`. */
export function drawCarryLoop(pen: Pen, adder: Logic, stored: Part, x: number): void {
  pen.as("carry").wire(adder, stored);
  pen.as("carry").wire(stored, { x }, adder.control);
}
