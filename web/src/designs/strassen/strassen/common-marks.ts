// Marks that several of the figures use.

import { range } from "../../../math/arrays.ts";
import { type Diagram, type Inspection, selectedIndices } from "../../../scene/figure.ts";
import type { Frame, Live, RecordedValue } from "../../../scene/frame.ts";
import { type Box, box, type Point, route } from "../../../scene/geometry.ts";
import {
  type Mark,
  type Role,
  readout,
  text,
  type WireOptions,
  wire,
} from "../../../scene/marks.ts";
import { eventTone } from "../../../scene/tones.ts";
import { eventValue, type Vector } from "./history.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

/** A horizontal wire. */
export function across(from: number, to: number, y: number, options: WireOptions = {}): Mark {
  return wire(route([from, y], { x: to }), options);
}

/** A vertical wire. */
export function along(x: number, from: number, to: number, options: WireOptions = {}): Mark {
  return wire(route([x, from], { y: to }), options);
}

export function note(at: Point, content: Live<string>, anchor?: "start" | "end"): Mark {
  return text(at, content, { size: "small", anchor });
}

function inspectEvent(title: string, event: RecordedValue | undefined): Inspection {
  return {
    title,
    cycle: event && event.cycle >= 0 ? event.cycle : undefined,
    values: [
      { label: "RTL", value: event?.actual },
      { label: "BigInt", value: event?.expected },
    ],
  };
}

export interface VectorWindow {
  title: string;
  vector: Vector;
  role: Role;
  bits: number;
  area: Box;
}

/** The rows that a window shows: two of the digits, and two of the zeros that pad them. */
export function windowRows({ radix, half }: Sizes): number[] {
  return [0, 1, half, radix - 1];
}

/** Vectors as squares of values: all of a toy's points, or the start of four rows. */
export function windowMarks(
  kind: string,
  windows: readonly VectorWindow[],
  sizes: Sizes,
): { marks: Mark[]; inspect: NonNullable<Diagram["inspect"]> } {
  const rows = windowRows(sizes);
  const columns = isHandSized(sizes) ? sizes.radix : 2;
  const marks = windows.flatMap(({ title, vector, role, bits, area }, index) => {
    const [width, height] = [area.width / columns, area.height / rows.length];
    const cells = rows.flatMap((row, place) =>
      range(columns).map((column) => {
        const position = sizes.radix * row + column;
        const cell = box(area.x + column * width, area.y + place * height, width, height);
        return readout(cell, (frame) => eventValue(frame, vector(frame, position)), {
          look: "cell",
          role,
          bits,
          title: `Row ${row}, column ${column}`,
          selects: `${kind}:${index},${position}`,
          tone: (frame) => eventTone(frame, vector(frame, position)),
        });
      }),
    );
    return [text([area.x + area.width / 2, area.y - 10], title, { role, size: "small" }), ...cells];
  });
  const inspect = (selection: string, frame: Frame): Inspection | undefined => {
    const limits = [windows.length, sizes.points];
    const [index = -1, position = 0] = selectedIndices(selection, kind, limits) ?? [];
    const shown = windows[index];
    return shown && inspectEvent(`${shown.title} [${position}]`, shown.vector(frame, position));
  };
  return { marks, inspect };
}
