// The vectors that a run goes through, for figures that show earlier values beside present ones.
import { type Diagram, type Inspection, wholeDiagram } from "./figure.ts";
import type { Frame } from "./frame.ts";
import { type Box, box } from "./geometry.ts";
import type { Role, Tone } from "./marks.ts";
import { toneAround } from "./marks.ts";
import type { Part } from "./schematic/parts.ts";
import { drawing, type Pen } from "./schematic/pen.ts";

/** A value of the RTL. One that no checkpoint checks has nothing `expected`, and matches. */
export interface Entry {
  cycle: number;
  actual: bigint;
  expected?: bigint;
  matches: boolean;
}

/** The entry at a position, whenever in the run it is made; undefined if it never is. */
export type Vector = (frame: Frame, position: number) => Entry | undefined;

/** The checkpoint value that one pass over a vector makes for a position. */
export type Pass = (position: number) => [checkpoint: string, index: number];

/** A vector that only ever passes through the datapath. */
export function recordedVector(pass: Pass): Vector {
  return (frame, position) => frame.event(...pass(position));
}

/** Read from the memory until the `next` pass overwrites it, so that a fault there shows. */
export function storedVector(
  pass: Pass,
  next: Pass | undefined,
  wordOf: (position: number) => string,
): Vector {
  return (frame, position) => {
    const written = frame.event(...pass(position));
    if (!written || frame.cycle <= written.cycle) return written;
    const overwrittenAt = next && frame.eventCycle(...next(position));
    if (frame.cycle > (overwrittenAt ?? Infinity)) return written;
    const { cycle, expected } = written;
    const actual = frame.read(wordOf(position));
    return { cycle, actual, expected, matches: actual === expected };
  };
}

/** Undefined until it is made. */
export function valueAt(vector: Vector, frame: Frame, position: number): bigint | undefined {
  const entry = vector(frame, position);
  return entry && entry.cycle <= frame.cycle ? entry.actual : undefined;
}

/** Whether the hardware has made a value, or makes it now. */
export function progressOf(vector: Vector, frame: Frame, position: number): Tone {
  return toneAround(frame, vector(frame, position)?.cycle);
}

/** Its progress, or `wrong` once it is made and differs from the reference. */
export function toneOf(vector: Vector, frame: Frame, position: number): Tone {
  const entry = vector(frame, position);
  const tone = toneAround(frame, entry?.cycle);
  return tone !== "idle" && !entry?.matches ? "wrong" : tone;
}

export function inspectValue(
  vector: Vector,
  frame: Frame,
  position: number,
  { title, role }: { title: string; role: Role },
): Inspection {
  const entry = vector(frame, position);
  return {
    title: `${title}, position ${position}`,
    cycle: entry && entry.cycle >= 0 ? entry.cycle : undefined,
    values: [
      { label: "RTL", value: entry?.actual, role },
      { label: "Expected", value: entry?.expected },
    ],
  };
}

/** Some of a vector's values, as a grid of cells. */
export interface VectorWindow {
  title: string;
  vector: Vector;
  role: Role;
  bits: number;
  /** Row by row. */
  positions: readonly (readonly number[])[];
  /** The room round each cell. */
  margin?: number;
}

/** What a drawing of vectors adds to a pen: their windows, and what a click on a mark shows. */
export interface Sheet {
  window(place: Box, window: VectorWindow): Part;
  /** Returns the selection, for the mark. */
  explain(selection: string, inspect: (frame: Frame) => Inspection): string;
}

/** A cell of the n-th window selects `KIND:n,POSITION`. */
export function vectorDiagram(
  kind: string,
  bounds: Box,
  draw: (pen: Pen, sheet: Sheet) => void,
): Diagram {
  const inspectors = new Map<string, (frame: Frame) => Inspection>();
  const explain: Sheet["explain"] = (selection, inspect) => {
    inspectors.set(selection, inspect);
    return selection;
  };
  let windows = 0;
  const drawWindow = (pen: Pen, place: Box, window: VectorWindow): Part => {
    const { vector, role, bits, positions, margin = 0 } = window;
    const index = windows++;
    for (const [row, line] of positions.entries()) {
      const [width, height] = [place.width / line.length, place.height / positions.length];
      for (const [column, position] of line.entries()) {
        const [x, y] = [place.x + column * width + margin, place.y + row * height + margin];
        const cell = box(x, y, width - 2 * margin, height - 2 * margin);
        const inspect = (frame: Frame): Inspection => inspectValue(vector, frame, position, window);
        pen.value(cell, (frame) => valueAt(vector, frame, position), {
          look: "cell",
          role,
          bits,
          title: `Position ${position}`,
          selects: explain(`${kind}:${index},${position}`, inspect),
          tone: (frame) => toneOf(vector, frame, position),
        });
      }
    }
    return pen.outline({ ...place, x: place.x + margin, width: place.width - 2 * margin });
  };
  const marks = drawing((pen) =>
    draw(pen, { explain, window: (place, window) => drawWindow(pen, place, window) }),
  );
  return wholeDiagram(bounds, marks, (selection, frame) => inspectors.get(selection)?.(frame));
}
