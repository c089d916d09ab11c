// One transform as a constant-geometry graph: every stage has the same wiring.

import { at } from "../../../math/arrays.ts";
import { reverseBits } from "../../../math/bits.ts";
import {
  butterflyInspector,
  butterflySelection,
  DIFFERENCE_SIGN_WIDTH,
  differenceSign,
  factorMarks,
  valueTitle,
} from "../../../scene/butterfly-marks.ts";
import type { Diagram, Figure, Inspection, Overview } from "../../../scene/figure.ts";
import type { Frame, RecordedValue } from "../../../scene/frame.ts";
import {
  type Box,
  box,
  centered,
  indicesWithin,
  type Point,
  route,
} from "../../../scene/geometry.ts";
import { type Mark, readout, symbol, type Tone, text, wire } from "../../../scene/marks.ts";
import { eventTone } from "../../../scene/tones.ts";
import { isInverse, type TransformKind, twiddleExponent } from "../ring.ts";
import { hasRoot2, type Sizes, stageCount } from "../sizes.ts";
import { columnPlace } from "./checkpoints.ts";
import { type Hardware, pipelineTickets, TICKETS, ticketIn } from "./hardware.ts";
import { hasBegun, hasCome } from "./recorded.ts";
import { DOMAIN_LEGEND, DOMAIN_ROLES, flatText, kindName, type TransformStep } from "./steps.ts";

const MARGIN = 44;
const HEADER = 34;
const VALUE_WIDTH = 66;
const VIEW = { width: 900, height: 420 };

/** The cycles from a butterfly's inputs to its outputs. */
const BUTTERFLY_DEPTH = 6;

/** A twiddle as the hardware applies it: the bits of a shift, where half a bit is a factor √2. */
export function twiddleLabel(sizes: Sizes, kind: TransformKind, stage: number, k: number): string {
  const shift = (twiddleExponent(kind, sizes.points, stage, k) * sizes.ringBits) / sizes.points;
  return `${Math.floor(shift)}${Number.isInteger(shift) ? "" : "½"}`;
}

class TransformGraph {
  private readonly hardware: Hardware;
  private readonly step: TransformStep;
  private readonly ordinal: number;
  private readonly stages: number;
  /** Too long to see whole, so that its long wires would only be a tangle. */
  private readonly isLong: boolean;
  private readonly rowPitch: number;
  private readonly stagePitch: number;
  private readonly tickets: string[];

  constructor(hardware: Hardware, ordinal: number) {
    this.hardware = hardware;
    this.ordinal = ordinal;
    this.step = at(hardware.transforms, ordinal);
    this.stages = stageCount(hardware);
    this.rowPitch = Math.max(23, 432 / hardware.points);
    this.isLong = hardware.points > 16;
    this.stagePitch = this.isLong ? 216 : (VIEW.width - 2 * MARGIN - VALUE_WIDTH) / this.stages;
    this.tickets = pipelineTickets(hardware).map(({ signal }) => signal);
  }

  diagram(): Diagram {
    const { points } = this.hardware;
    const width = this.columnX(this.stages) + VALUE_WIDTH + MARGIN;
    const bounds = box(0, 0, width, HEADER + points * this.rowPitch + 4);
    const inspect = butterflyInspector([this.stages, points / 2], (frame, stage, k) =>
      this.inspect(frame, stage, k),
    );
    if (!this.isLong) return { bounds, marks: () => this.marks(bounds), inspect };
    return {
      bounds,
      home: box(0, 0, VIEW.width, VIEW.height),
      marks: (area) => this.marks(area),
      overview: this.overview(bounds),
      axes: {
        columns: {
          origin: this.columnX(0.5) + VALUE_WIDTH / 2,
          pitch: this.stagePitch,
          count: this.stages,
          label: (stage) => `Stage ${stage + 1}`,
        },
        rows: { origin: this.rowY(0), pitch: this.rowPitch, count: points, label: String },
      },
      follow: (frame, visible) => this.follow(frame, visible),
      inspect,
    };
  }

  private columnX(column: number): number {
    return MARGIN + column * this.stagePitch;
  }

  private rowY(position: number): number {
    return HEADER + (position + 0.5) * this.rowPitch;
  }

  /** The input lies in a RAM from the start, though it is recorded only as it is read. */
  private value(frame: Frame, column: number, position: number): RecordedValue | undefined {
    const place = columnPlace(this.hardware, this.ordinal, column, position);
    const isThere = column === 0 ? hasBegun(frame, this.step.state) : hasCome(frame, place);
    return isThere ? frame.event(...place) : undefined;
  }

  private holds(frame: Frame, signal: string, stage: number, k: number): boolean {
    const ticket = ticketIn(frame, signal);
    return ticket?.stage === stage && ticket.first === k - (k % this.hardware.butterflies);
  }

  private tone(frame: Frame, stage: number, k: number): Tone {
    const isDone = hasCome(frame, columnPlace(this.hardware, this.ordinal, stage + 1, k));
    if (frame.state !== this.step.state) return isDone ? "normal" : "idle";
    if (this.holds(frame, TICKETS.result, stage, k)) return "active";
    if (isDone) return "normal";
    return this.tickets.some((signal) => this.holds(frame, signal, stage, k)) ? "near" : "idle";
  }

  private butterflyMarks(stage: number, k: number): Mark[] {
    const start = this.columnX(stage) + VALUE_WIDTH;
    const end = this.columnX(stage + 1);
    const node: Point = [start + 64, this.rowY(2 * k + 0.5)];
    const tone = (frame: Frame): Tone => this.tone(frame, stage, k);
    const options = {
      role: DOMAIN_ROLES[this.step.domain],
      tone,
      selects: butterflySelection(stage, k),
    };
    // Only the butterfly that is finishing lights its long wires, or the graph would be all gold.
    const outputTone = (frame: Frame): Tone => {
      const present = tone(frame);
      if (present !== "active" && this.isLong) return "hidden";
      return present === "near" ? "idle" : present;
    };
    const partner = k + this.hardware.points / 2;
    const targets = text([node[0] + 13, node[1]], `to ${k}, ${partner}`, {
      anchor: "start",
      size: "small",
    });
    const input = (position: number): Mark =>
      wire(route([start, this.rowY(position)], { x: node[0] - 14 }, node), {
        ...options,
        arrow: false,
      });
    const output = (position: number): Mark => {
      const join: Point = [end - DIFFERENCE_SIGN_WIDTH, this.rowY(position)];
      return wire(route(node, { x: node[0] + 13 }, join, { x: end }), {
        ...options,
        tone: outputTone,
      });
    };
    const signTone = (frame: Frame): Tone => (outputTone(frame) === "hidden" ? "hidden" : "normal");
    const twiddle = { label: twiddleLabel(this.hardware, this.step.kind, stage, k), isShift: true };
    return [
      input(2 * k),
      input(2 * k + 1),
      output(k),
      output(partner),
      differenceSign([end, this.rowY(partner)], signTone),
      ...(this.isLong ? [targets] : []),
      symbol("operator", centered(node, 20), { ...options, label: "±" }),
      ...factorMarks(twiddle, [start + 11, this.rowY(2 * k + 1)], options.selects),
    ];
  }

  private valueMark(column: number, position: number): Mark {
    const k = column === 0 ? position >> 1 : position % (this.hardware.points / 2);
    const stage = Math.max(0, column - 1);
    const isDigits = column === (isInverse(this.step.kind) ? this.stages : 0);
    const place = centered(
      [this.columnX(column) + VALUE_WIDTH / 2, this.rowY(position)],
      VALUE_WIDTH,
      20,
    );
    return readout(place, (frame) => this.value(frame, column, position)?.actual, {
      look: "cell",
      role: DOMAIN_ROLES[isDigits ? "time" : this.step.domain],
      bits: this.hardware.ringBits + 1,
      title: valueTitle(column, position),
      selects: butterflySelection(stage, k),
      tone: (frame) => {
        const value = this.value(frame, column, position);
        if (column > 0 || !value) return eventTone(frame, value);
        return value.matches ? "normal" : "wrong";
      },
    });
  }

  private marks(area: Box): Mark[] {
    const { points } = this.hardware;
    const { operand, result, kind } = this.step;
    const rows = indicesWithin(
      area.y - HEADER,
      area.y + area.height - HEADER,
      this.rowPitch,
      points,
    );
    const columns = indicesWithin(
      area.x - MARGIN,
      area.x + area.width,
      this.stagePitch,
      this.stages + 1,
    );
    const stages = columns.filter((column) => column < this.stages);
    const butterflies = new Set(rows.flatMap((row) => [row >> 1, row % (points / 2)]));
    const end = this.columnX(this.stages) + VALUE_WIDTH;
    const output = isInverse(kind) ? `${result}, unscaled` : result;
    return [
      text([4, HEADER / 2], `${operand}, bit-reversed`, { anchor: "start", size: "small" }),
      text([end + MARGIN - 4, HEADER / 2], output, { anchor: "end", size: "small" }),
      ...(this.isLong ? [] : stages).map((stage) =>
        text([this.columnX(stage + 0.5) + VALUE_WIDTH / 2, HEADER / 2], `Stage ${stage + 1}`, {
          size: "heading",
        }),
      ),
      ...stages.flatMap((stage) => [...butterflies].flatMap((k) => this.butterflyMarks(stage, k))),
      ...rows.flatMap((row) => [
        text([MARGIN - 6, this.rowY(row)], `[${reverseBits(row, this.stages)}]`, {
          anchor: "end",
          size: "small",
        }),
        text([end + 6, this.rowY(row)], `[${row}]`, { anchor: "start", size: "small" }),
        ...columns.map((column) => this.valueMark(column, row)),
      ]),
    ];
  }

  private overview(bounds: Box): Overview {
    const { points } = this.hardware;
    return {
      area: box(MARGIN, HEADER, this.stages * this.stagePitch, bounds.height - HEADER),
      columns: this.stages,
      rows: points / 2,
      paint: (frame, k, stage) => {
        const place = columnPlace(this.hardware, this.ordinal, stage + 1, k);
        if (hasCome(frame, place)) return frame.isWrong(...place) ? "wrong" : "done";
        return this.tone(frame, stage, k) === "idle" ? "idle" : "active";
      },
    };
  }

  private follow(frame: Frame, visible: Box): Point | undefined {
    const ticket = frame.state === this.step.state ? ticketIn(frame, TICKETS.result) : undefined;
    if (!ticket) return undefined;
    const [x, y] = [this.columnX(ticket.stage + 0.5), this.rowY(2 * ticket.first)];
    const isInView =
      this.columnX(ticket.stage) >= visible.x &&
      this.columnX(ticket.stage + 1) + VALUE_WIDTH <= visible.x + visible.width &&
      y >= visible.y &&
      y + 2 * this.rowPitch <= visible.y + visible.height;
    return isInView ? undefined : [x, y + visible.height / 4];
  }

  private inspect(frame: Frame, stage: number, k: number): Inspection {
    const title = `Stage ${stage + 1}, butterfly ${k}`;
    const cycle = frame.eventCycle(...columnPlace(this.hardware, this.ordinal, stage + 1, k));
    if (cycle === undefined) return { title: `${title}: never ran`, values: [] };
    const lane = `transform.lane[${k % this.hardware.butterflies}].butterfly`;
    const entering = frame.at(Math.max(0, cycle - BUTTERFLY_DEPTH));
    const leaving = frame.at(cycle);
    const detoured = hasRoot2(this.hardware) && entering.isHigh("transform.half.detour_q[1].valid");
    const role = DOMAIN_ROLES[this.step.domain];
    return {
      title,
      cycle,
      values: [
        { label: "a", value: entering.read(`${lane}.a_i`), role },
        { label: detoured ? "b, times √2" : "b", value: entering.read(`${lane}.b_i`), role },
        { label: "shift", value: entering.read(`${lane}.shift_i`), role: "twiddle" },
        { label: "→ sum", value: leaving.read(`${lane}.sum_q`), role },
        { label: "difference", value: leaving.read(`${lane}.difference_q`), role },
      ],
    };
  }
}

export function butterflyFigure(hardware: Hardware): Figure {
  const { transforms, ringBits } = hardware;
  const choices = transforms.map(({ number, kind, operand }) => ({
    id: number,
    label: `${number}: ${flatText(`${kindName(kind)} of ${operand}`)}`,
  }));
  const root = hasRoot2(hardware) ? "; half a bit is a factor √2" : "";
  return {
    id: "butterflies",
    title: "Butterflies",
    caption:
      "Butterfly k reads rows 2k and 2k + 1, and writes their sum to row k and their difference " +
      `to k + P/2. A twiddle « s shifts by s bits modulo 2^{${ringBits}} + 1${root}. Click one for its values.`,
    legend: [...DOMAIN_LEGEND, { role: "twiddle", label: "twiddle" }],
    parts: {
      label: "Transform",
      choices,
      initial: (frame) =>
        (transforms.findLast(({ state }) => hasBegun(frame, state)) ?? at(transforms, 0)).number,
    },
    draw: (part) => {
      const ordinal = transforms.findIndex(({ number }) => number === part);
      return new TransformGraph(hardware, Math.max(0, ordinal)).diagram();
    },
  };
}
