// One stage of a transform: each line's butterfly, as four uses of the unit and a radix-2 layer.

import { at, range } from "../../../math/arrays.ts";
import { type Factor, factorSymbol } from "../../../scene/butterfly-marks.ts";
import {
  type Diagram,
  type Inspection,
  type Paint,
  selectedIndices,
  wholeDiagram,
} from "../../../scene/figure.ts";
import type { Frame, RecordedValue } from "../../../scene/frame.ts";
import { type Box, box, centered, indicesWithin, type Point } from "../../../scene/geometry.ts";
import { bus, type Mark, readout, symbol, type Tone, text } from "../../../scene/marks.ts";
import { eventTone, toneAround } from "../../../scene/tones.ts";
import { stageKey, type Tap } from "./checkpoints.ts";
import { across, along, note } from "./common-marks.ts";
import { BEATS, beatIn, type Pass, passIn, slotOf, USES } from "./hardware.ts";
import { cycleOfBeat, eventValue, replayer } from "./history.ts";
import { isHandSized, type Sizes } from "./sizes.ts";
import { pointLabel } from "./square-diagram.ts";
import { factorLabel } from "./story.ts";
import { positionOf } from "./transform.ts";
import { shiftsOf } from "./twiddles.ts";

const WIDTH = 900;
/** Where things are across a butterfly. */
const X = { input: 116, bus: 190, unit: 232, lo: 300, hi: 396, output: 490, times: 582, end: 770 };
const CELL_WIDTH = 66;
const HEADER = 17;
const PITCH = 19.5;
/** Too many rows would be too small to read, so a large butterfly opens on its upper half. */
const OPENING_HEIGHT = 400;
const CHARACTER_WIDTH = 7.2;

/** Draws the butterflies of one pass. A toy's are stacked; larger ones stand side by side. */
class PassDrawing {
  readonly height: number;
  private readonly pass: Pass;
  private readonly sizes: Sizes;
  private readonly shifts: Map<number, number>;
  private readonly frameAt: (cycle: number) => Frame;

  constructor(pass: Pass, sizes: Sizes, start: Frame) {
    this.pass = pass;
    this.sizes = sizes;
    this.height = 2 * HEADER + sizes.radix * PITCH + 6;
    this.shifts = shiftsOf(sizes);
    this.frameAt = replayer(start);
  }

  marks(line: number): Mark[] {
    const { radix } = this.sizes;
    const title = `${this.pass.lineName} ${line}`;
    const tone = (frame: Frame): Tone =>
      this.lineTone(frame, line) === "active" ? "active" : "idle";
    const [x, y] = this.origin(line);
    return [
      symbol("region", box(x + 2, y + 1, WIDTH - 4, this.height - 3), { tone }),
      text([x + 8, y + 12], title, { anchor: "start", size: "heading" }),
      ...range(BEATS).flatMap((beat) => this.beatMarks(line, beat)),
      ...range(radix).flatMap((row) => [
        ...this.inputMarks(line, row),
        ...this.outputMarks(line, row),
      ]),
    ];
  }

  lineTone(frame: Frame, line: number): Tone {
    const first = this.cycleOf(frame, line, 0, "rotate_q");
    return toneAround(frame, first, this.cycleOf(frame, line, BEATS - 1, "write_q"));
  }

  inspect(selection: string, frame: Frame): Inspection | undefined {
    const { radix } = this.sizes;
    const { lineName, transform } = this.pass;
    const [usedLine, beat] = selectedIndices(selection, "use", [radix, BEATS]) ?? [];
    if (usedLine !== undefined && beat !== undefined) {
      const cycle = this.cycleOf(frame, usedLine, beat, "combine_q");
      return { title: `${USES[beat]} of ${lineName} ${usedLine}`, cycle, values: [] };
    }
    const [line, index] = selectedIndices(selection, "output", [radix, radix]) ?? [];
    if (line === undefined || index === undefined) return undefined;
    const output = this.event(frame, "outputs", line, index);
    const factor =
      output && frame.at(output.cycle).read(`factors[${slotOf(this.sizes, index).lane}]`);
    return {
      title: `${transform.title}, ${lineName} ${line}, output ${index}`,
      cycle: output?.cycle,
      values: [
        { label: "output", value: output?.actual, role: transform.role },
        { label: factorLabel(this.pass, this.sizes, line, index), value: factor, role: "twiddle" },
        { label: "product", value: this.event(frame, "products", line, index)?.actual },
      ],
    };
  }

  private origin(line: number): Point {
    return isHandSized(this.sizes) ? [0, line * this.height] : [line * WIDTH, 0];
  }

  private x(line: number, place: number): number {
    return this.origin(line)[0] + place;
  }

  private y(line: number, row: number): number {
    const headers = row < this.sizes.half ? 1 : 2;
    return this.origin(line)[1] + 2 + headers * HEADER + (row + 0.5) * PITCH;
  }

  private cell(line: number, place: number, row: number): Box {
    return box(this.x(line, place), this.y(line, row) - PITCH / 2 + 0.5, CELL_WIDTH, PITCH - 1);
  }

  private cycleOf(
    frame: Frame,
    line: number,
    beat: number,
    ticket: Parameters<typeof cycleOfBeat>[3],
  ): number | undefined {
    return cycleOfBeat(frame, this.sizes, { pass: this.pass, line, beat }, ticket);
  }

  private event(frame: Frame, tap: Tap, line: number, index: number): RecordedValue | undefined {
    return frame.event(...stageKey(this.sizes, tap, this.pass, line, index));
  }

  /** The point's name at either end of the transform, and its place in between. */
  private nameOf(line: number, index: number, isOutput: boolean): string {
    const position = positionOf(this.sizes.radix, this.pass.byColumn, line, index);
    if (isOutput !== this.pass.isSecond) return `[${position}]`;
    const label = pointLabel(this.pass, this.sizes, position);
    // After the pointwise product, the points are those that the inverse transform calls Z.
    return this.pass.transform.factor === "1" ? label : label.replace("A", "Z");
  }

  private inputMarks(line: number, row: number): Mark[] {
    const { half, residueBits } = this.sizes;
    const { role } = this.pass.transform;
    const beat = Number(row >= half);
    const value = (frame: Frame): bigint | undefined => {
      const passBegins = this.cycleOf(frame, 0, 0, "rotate_q");
      const cycle = this.cycleOf(frame, line, beat, "rotate_q");
      if (cycle === undefined || frame.cycle + 1 < (passBegins ?? cycle)) return undefined;
      return this.frameAt(cycle).read(`butterfly.half[${row % half}]`);
    };
    const tone = (frame: Frame): Tone => (value(frame) === undefined ? "idle" : "normal");
    const y = this.y(line, row);
    return [
      note([this.x(line, X.input) - 4, y], this.nameOf(line, row, false), "end"),
      readout(this.cell(line, X.input, row), value, {
        look: "cell",
        role,
        bits: residueBits,
        tone,
        selects: `use:${line},${beat}`,
      }),
      across(this.x(line, X.input + CELL_WIDTH), this.x(line, X.bus), y, { arrow: false, role }),
    ];
  }

  /** One use of the unit: the bus from a half of the line to F or G, and the results. */
  private beatMarks(line: number, beat: number): Mark[] {
    const { half, residueBits } = this.sizes;
    const { role } = this.pass.transform;
    const [from, to] = [(beat & 1) * half, (beat >> 1) * half];
    const middle = (first: number): number => this.y(line, first + (half - 1) / 2);
    const resultCycle = (frame: Frame): number | undefined =>
      this.cycleOf(frame, line, beat, "combine_q");
    const tone = (frame: Frame): Tone => toneAround(frame, resultCycle(frame));
    const place = beat & 1 ? X.hi : X.lo;
    const entry = middle(to) + ((beat & 1) - 0.5) * half * PITCH * 0.4;
    const selects = `use:${line},${beat}`;
    const results = range(half).map((k) => {
      const value = (frame: Frame): bigint | undefined => {
        const cycle = resultCycle(frame);
        if (cycle === undefined || frame.cycle < cycle) return undefined;
        return this.frameAt(cycle).read(`butterfly.slice[${k}].result`);
      };
      const options = { look: "cell", role, bits: residueBits, tone, selects } as const;
      return readout(this.cell(line, place, to + k), value, options);
    });
    const headerY = this.y(line, to) - PITCH / 2 - HEADER / 2;
    const course: Point[] = [
      [this.x(line, X.bus), middle(from)],
      [this.x(line, X.unit), entry],
    ];
    return [
      bus(course, { role, tone, selects }),
      note([this.x(line, place + CELL_WIDTH / 2), headerY], at(USES, beat)),
      ...results,
      ...(beat & 1 ? this.unitMarks(line, beat, headerY) : []),
    ];
  }

  /** F or G, whichever `beat` completes. */
  private unitMarks(line: number, beat: number, headerY: number): Mark[] {
    const { half } = this.sizes;
    const first = (beat >> 1) * half;
    const [top, bottom] = [this.y(line, first), this.y(line, first + half - 1)];
    const [left, right] = [this.x(line, X.unit), this.x(line, X.unit + 46)];
    const tone = (frame: Frame): Tone =>
      toneAround(
        frame,
        this.cycleOf(frame, line, beat - 1, "combine_q"),
        this.cycleOf(frame, line, beat, "combine_q"),
      );
    const outputs = first === 0 ? "even outputs" : "odd outputs";
    return [
      along(this.x(line, X.bus), top, bottom, { arrow: false, role: this.pass.transform.role }),
      note([this.x(line, X.input + CELL_WIDTH / 2), headerY], first === 0 ? "lo" : "hi"),
      symbol("block", box(left, top - 8, right - left, bottom - top + 16), {
        label: first === 0 ? "F" : "G",
        tone,
        title: `Open the ${half}-point block`,
        opens: { figure: "pe", part: "unit" },
      }),
      note([(left + right) / 2, headerY], "shifts"),
      note([this.x(line, X.output + CELL_WIDTH / 2), headerY], outputs),
      note([this.x(line, X.end + CELL_WIDTH / 2), headerY], "written back"),
    ];
  }

  private factor(line: number, index: number): Factor {
    const { points, ringBits } = this.sizes;
    const label = factorLabel(this.pass, this.sizes, line, index);
    const bits = this.pass.isSecond ? undefined : this.shifts.get((line * index) % points);
    if (!bits) return { label, isShift: bits === 0 };
    const shift = this.pass.transform.isInverse ? ringBits - bits : bits;
    return { label: `${label} = 2^{${shift}}`, isShift: true };
  }

  private outputMarks(line: number, row: number): Mark[] {
    const { half, residueBits } = this.sizes;
    const { role } = this.pass.transform;
    const index = 2 * (row % half) + Number(row >= half);
    const y = this.y(line, row);
    const x = (place: number): number => this.x(line, place);
    const selects = `output:${line},${index}`;
    const toneOf = (tap: Tap) => (frame: Frame) =>
      eventTone(frame, this.event(frame, tap, line, index));
    const cell = (tap: Tap, place: number): Mark =>
      readout(
        this.cell(line, place, row),
        (frame) => eventValue(frame, this.event(frame, tap, line, index)),
        {
          look: "cell",
          role,
          bits: residueBits,
          selects,
          tone: toneOf(tap),
        },
      );
    const flow = { role, selects, tone: toneOf("outputs") };
    const factor = this.factor(line, index);
    const factorEnd =
      x(X.times) + 20 + CHARACTER_WIDTH * factor.label.replace(/[_^{}]/g, "").length;
    return [
      across(x(X.unit + 46), x(X.lo), y, flow),
      across(x(X.lo + CELL_WIDTH), x(X.output), y, flow),
      symbol("operator", centered([x((X.lo + CELL_WIDTH + X.hi) / 2), y], 14), {
        label: row < half ? "+" : "−",
        tone: flow.tone,
      }),
      cell("outputs", X.output),
      across(x(X.output + CELL_WIDTH), x(X.times), y, { ...flow, arrow: false }),
      factorSymbol(factor, [x(X.times), y], { selects }),
      text([x(X.times) + 12, y], factor.label, { anchor: "start", role: "twiddle", selects }),
      across(factorEnd, x(X.end), y, { ...flow, tone: toneOf("products") }),
      cell("products", X.end),
      note([x(X.end + CELL_WIDTH) + 5, y], this.nameOf(line, index, true), "start"),
    ];
  }
}

export function passDiagram(pass: Pass, sizes: Sizes, start: Frame): Diagram {
  const { radix } = sizes;
  const drawing = new PassDrawing(pass, sizes, start);
  const { height } = drawing;
  const inspect: Diagram["inspect"] = (selection, frame) => drawing.inspect(selection, frame);
  if (isHandSized(sizes)) {
    const marks = range(radix).flatMap((line) => drawing.marks(line));
    return wholeDiagram(box(0, 0, WIDTH, radix * height), marks, inspect);
  }

  const bounds = box(0, 0, radix * WIDTH, height);
  const paint = (frame: Frame, _row: number, line: number): Paint => {
    const tone = drawing.lineTone(frame, line);
    return tone === "active" || tone === "idle" ? tone : "done";
  };
  return {
    bounds,
    home: box(0, 0, WIDTH, OPENING_HEIGHT),
    marks: (area) =>
      indicesWithin(area.x, area.x + area.width, WIDTH, radix).flatMap((line) =>
        drawing.marks(line),
      ),
    overview: { area: bounds, columns: radix, rows: 1, rowLabels: [`${pass.lineName}s`], paint },
    follow: (frame, visible) => {
      const slot = passIn(frame) === pass ? beatIn(frame, "combine_q") : undefined;
      if (!slot) return undefined;
      const x = (slot.line + 0.5) * WIDTH;
      const isInView = Math.abs(x - visible.x - visible.width / 2) < WIDTH / 2;
      return isInView ? undefined : [x, visible.y + visible.height / 2];
    },
    inspect,
  };
}
