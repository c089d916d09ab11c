// One transform as a constant-geometry graph: every stage has the same wiring.
import { at, range } from "../../../math/arrays.ts";
import { reverseBits } from "../../../math/bits.ts";
import { butterflyDiagram } from "../../../scene/butterflies/diagram.ts";
import type { Butterfly, ButterflyGraph, Column } from "../../../scene/butterflies/graph.ts";
import type { Figure } from "../../../scene/figure.ts";
import { recordedVector, type Vector } from "../../../scene/vector.ts";
import { isInverse, type TransformKind, twiddleExponent } from "../ring.ts";
import { hasRoot2, type Sizes, stageCount } from "../sizes.ts";
import { columnPlace } from "./checkpoints.ts";
import { type Hardware, hardwareIn, pipelineTickets, ticketIn } from "./hardware.ts";
import { hasBegun } from "./recorded.ts";
import {
  DOMAIN_LEGEND,
  DOMAIN_ROLES,
  flatText,
  kindName,
  ordinalOf,
  type TransformStep,
} from "./steps.ts";

/** The cycles from a butterfly's inputs to its outputs. */
const BUTTERFLY_DEPTH = 6;

/** A twiddle as the hardware applies it: the bits of a shift, where half a bit is a factor √2. */
export function twiddleLabel(sizes: Sizes, kind: TransformKind, stage: number, k: number): string {
  const shift = (twiddleExponent(kind, sizes.points, stage, k) * sizes.ringBits) / sizes.points;
  return `${Math.floor(shift)}${Number.isInteger(shift) ? "" : "½"}`;
}

function butterflyOf(hardware: Hardware, step: TransformStep, stage: number, k: number): Butterfly {
  const instance = `transform.lane[${k % hardware.butterflies}].butterfly`;
  const role = DOMAIN_ROLES[step.domain];
  const twiddle = { label: twiddleLabel(hardware, step.kind, stage, k), isShift: true };
  return {
    title: `Stage ${stage + 1}, butterfly ${k}`,
    instance,
    inputs: [2 * k, 2 * k + 1],
    outputs: [k, k + hardware.points / 2],
    inputFactors: [undefined, twiddle],
    values: (leaving) => {
      const entering = leaving.at(Math.max(0, leaving.cycle - BUTTERFLY_DEPTH));
      const detoured = hasRoot2(hardware) && entering.isHigh("transform.half.detour_q[1].valid");
      return [
        { label: "a", value: entering.read(`${instance}.a_i`), role },
        { label: detoured ? "b, times √2" : "b", value: entering.read(`${instance}.b_i`), role },
        { label: "shift", value: entering.read(`${instance}.shift_i`), role: "twiddle" },
        { label: "→ sum", value: leaving.read(`${instance}.sum_q`), role },
        { label: "difference", value: leaving.read(`${instance}.difference_q`), role },
      ];
    },
  };
}

/** A transform that this run leaves out has no recorded values. */
function columnOf(hardware: Hardware, { state, kind }: TransformStep, column: number): Column {
  const ordinal = ordinalOf(hardware.transforms, state);
  const isDigits = column === (isInverse(kind) ? stageCount(hardware) : 0);
  const role = isDigits ? DOMAIN_ROLES.time : undefined;
  if (ordinal < 0) return { role, vector: () => undefined };
  const recorded = recordedVector((row) => columnPlace(hardware, ordinal, column, row));
  // The input lies in a RAM from the start, though it is recorded only as it is read.
  const input: Vector = (frame, row) => {
    const entry = recorded(frame, row);
    return entry && { ...entry, cycle: frame.firstCycleIn(state) ?? entry.cycle };
  };
  return { role, vector: column > 0 ? recorded : input };
}

/** Short values on so many rows can be set closely enough to be whole. */
const CLOSE = { points: 32, mostRingBits: 16 };

function graphOf(hardware: Hardware, step: TransformStep): ButterflyGraph {
  const stages = stageCount(hardware);
  const tickets = pipelineTickets(hardware);
  const lanes = range(hardware.butterflies);
  return {
    rows: hardware.points,
    isClose: hardware.points === CLOSE.points && hardware.ringBits <= CLOSE.mostRingBits,
    bits: hardware.ringBits + 1,
    role: DOMAIN_ROLES[step.domain],
    input: {
      caption: `${step.operand}, bit-reversed`,
      label: (row) => `[${reverseBits(row, stages)}]`,
    },
    output: {
      caption: isInverse(step.kind) ? `${step.result}, unscaled` : step.result,
      label: (row) => `[${row}]`,
    },
    columns: range(stages + 1).map((column) => columnOf(hardware, step, column)),
    stages: range(stages).map((stage) => ({
      titles: [`Stage ${stage + 1}`],
      shape: "node",
      butterflies: range(hardware.points / 2).map((k) => butterflyOf(hardware, step, stage, k)),
    })),
    pipeline: (frame) =>
      (frame.state === step.state ? tickets : [])
        .flatMap(({ signal }) => ticketIn(frame, signal) ?? [])
        .flatMap(({ stage, first }) => lanes.map((lane) => ({ stage, row: 2 * (first + lane) }))),
  };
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
      initial: (frame) => {
        const steps = hardwareIn(hardware, frame).transforms;
        return (steps.findLast(({ state }) => hasBegun(frame, state)) ?? at(steps, 0)).number;
      },
    },
    draw: (part, start) => {
      const step = transforms.find(({ number }) => number === part) ?? at(transforms, 0);
      return butterflyDiagram(graphOf(hardwareIn(hardware, start), step), start);
    },
  };
}
