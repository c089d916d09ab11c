// One 16-point block of a Cooley–Tukey transform: two passes of four radix-4 butterflies.

import { at, range } from "../../../math/arrays.ts";
import {
  type Butterfly,
  type ButterflyGraph,
  butterflyDiagram,
} from "../../../scene/butterflies.ts";
import type { Factor } from "../../../scene/butterfly-marks.ts";
import type { Figure, Inspection } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { TRANSFORM_LEGEND } from "../common.ts";
import { powerLabel, rootNote, shiftOf } from "../twiddles.ts";
import { type Block, blockId, blocksOf, blockTitle, passesOf, positionIn } from "./blocks.ts";
import { oneButterflyPart } from "./ctfnt-figure.ts";
import { decompositionDiagram } from "./decomposition-diagram.ts";
import {
  frameOfStage,
  type Machine,
  stageHolding,
  TRANSFORMS,
  type Transform,
  transformOf,
  unitOfButterfly,
} from "./hardware.ts";
import { basesAt, LANES, placesOf, positionsOf, reverseDigits } from "./positions.ts";
import type { Probes } from "./probes.ts";
import { exponentAfter } from "./reference.ts";

function factorAfter(
  { field }: Machine,
  { id }: Transform,
  place: number,
  position: number,
): Factor | undefined {
  const { points, bits } = field;
  if (id === "inverse" && place === placesOf(points) - 1) {
    return { label: `1/${points} = 2^{${3 * bits - Math.log2(points)}}`, isShift: true };
  }
  const exponent = exponentAfter(points, id === "inverse", place, position);
  if (exponent === 0) return undefined;
  const shift = shiftOf(field, exponent);
  const power = shift === undefined ? "" : ` = 2^{${shift}}`;
  return { label: powerLabel(exponent) + power, isShift: shift !== undefined };
}

function inspectButterfly(
  machine: Machine,
  { columns }: Probes,
  frame: Frame,
  {
    transform,
    pass,
    place,
    base,
  }: { transform: Transform; pass: number; place: number; base: number },
): Inspection {
  const positions = positionsOf(base, place);

  // The unit writes the fused product, and not the spectrum of y.
  const isFusedPass = machine.isFused && transform.id === "y" && place === 0;
  const title = `Pass ${place}${isFusedPass ? " times X" : ""}, positions ${positions.join(", ")}`;
  const written = isFusedPass ? at(columns.inverse, 0) : at(columns[transform.id], pass + 1);
  const cycle = frame.eventCycle(...written.eventOf(base));
  if (cycle === undefined) return { title: `${title}: never ran`, values: [] };
  const unit = unitOfButterfly(machine, transform, place, base);
  const leaving = frame.at(cycle);
  const entering = frameOfStage(unit, leaving, 0);
  const inputs = LANES.map((lane) => ({
    label: "abcd".charAt(lane),
    value: entering.read(`${unit.path}.data_i[${lane}]`),
    role: transform.role,
  }));
  const outputs = positions.map((position, lane) => ({
    label: `${lane === 0 ? "→ " : ""}[${position}]`,
    value: leaving.read(`${unit.path}.data_o[${lane}]`),
    role: transform.role,
  }));
  return { title, cycle, values: [...inputs, ...outputs] };
}

/** The labels of a transform's column: its digits, its spectrum, or mere positions between. */
function edgeOf(machine: Machine, block: Block, column: number): ButterflyGraph["input"] {
  const places = placesOf(machine.field.points);
  const isInverse = block.transform.id === "inverse";
  const letter = block.transform.letter;
  const position = (row: number): number => positionIn(block, row);
  if (column === (isInverse ? places : 0)) {
    return { order: "natural order", label: (row) => `${letter.toLowerCase()}_{${position(row)}}` };
  }
  if (column === (isInverse ? 0 : places)) {
    const label = (row: number): string => `${letter}_{${reverseDigits(position(row), places)}}`;
    return { order: "digit-reversed", label };
  }
  return { order: "position", label: (row) => `[${position(row)}]` };
}

function graphOf(machine: Machine, probes: Probes, block: Block): ButterflyGraph {
  const { field } = machine;
  const { transform } = block;
  const passes = passesOf(block, field.points);
  const firstColumn = at(passes, 0).pass;
  const rowsOf = (place: number): number[][] =>
    basesAt(16, place % 2).map((base) => positionsOf(base, place % 2));
  const butterflyAt = (
    stage: number,
    index: number,
  ): { pass: number; place: number; base: number } => {
    const { pass, place } = at(passes, stage);
    return { pass, place, base: positionIn(block, at(at(rowsOf(place), index), 0)) };
  };
  const butterflyOf = (place: number, rows: number[]): Butterfly => {
    const positions = rows.map((row) => positionIn(block, row));
    const unit = unitOfButterfly(machine, transform, place, at(positions, 0));
    return {
      positions: rows,
      outputFactors: positions.map((position) => factorAfter(machine, transform, place, position)),
      opens: { figure: "pe", part: oneButterflyPart(unit) },
    };
  };
  const butterflies = range(2).map((stage) => LANES.map((index) => butterflyAt(stage, index)));
  return {
    points: 16,
    bits: field.bits,
    role: transform.role,
    layout: { rowPitch: 26, stagePitch: 364, valueWidth: 76, hub: "4-point" },
    note: rootNote(field),
    input: edgeOf(machine, block, firstColumn),
    output: edgeOf(machine, block, firstColumn + 2),
    stages: passes.map(({ place }) => ({
      title: `Pass ${place}: positions ${4 ** place} apart`,
      butterflies: rowsOf(place).map((rows) => butterflyOf(place, rows)),
    })),
    value: (frame, column, row) =>
      at(probes.columns[transform.id], firstColumn + column).value(frame, positionIn(block, row)),
    inUnit: (frame, stage, index) => {
      const { place, base } = at(at(butterflies, stage), index);
      const unit = unitOfButterfly(machine, transform, place, base);
      const found = stageHolding(unit, frame, { op: transform.op, place, base });
      return (
        found && { label: found.label, tone: found === unit.stages.at(-1) ? "active" : "near" }
      );
    },
    inspect: (frame, stage, index) =>
      inspectButterfly(machine, probes, frame, { transform, ...at(at(butterflies, stage), index) }),
  };
}

export function ctfntButterflies(machine: Machine, probes: Probes): Figure {
  const isOneBlock = machine.field.points === 16;
  const transforms = Object.values(TRANSFORMS);
  const blocks = isOneBlock ? [] : transforms.flatMap(blocksOf);
  return {
    id: "butterflies",
    title: "Butterflies",
    caption: isOneBlock
      ? "16 points as 4 × 4: four 4-point transforms, the twiddles, and four more. Click a " +
        "butterfly for its values and its cycle, and once more for its inside."
      : "256 points as 16 × 16, and each 16 as 4 × 4. Click a column or a row to open that block, " +
        "a butterfly in it for its values and its cycle, and once more for its inside.",
    legend: TRANSFORM_LEGEND,
    parts: {
      label: "Transform",
      choices: [
        ...transforms.map(({ id, title }) => ({ id, label: title })),
        ...blocks.map((block) => ({ id: blockId(block), label: blockTitle(block) })),
      ],
      initial: (frame) => presentTransform(machine, frame),
    },
    draw: (part) => {
      const block = blocks.find((candidate) => blockId(candidate) === part);
      if (block) return butterflyDiagram(graphOf(machine, probes, block));
      const transform = TRANSFORMS[part as Transform["id"]];
      if (!isOneBlock) return decompositionDiagram(machine, probes, transform);
      return butterflyDiagram(graphOf(machine, probes, { transform, kind: "row", index: 0 }));
    },
  };
}

/** The transform that is being written, or else the one that the controller is at. */
export function presentTransform({ units }: Machine, frame: Frame): Transform["id"] {
  const written = transformOf(frame.name(`${at(units, 0).path}.write_q.op`));
  if (written) return written.id;
  if (frame.state === "IDLE" || frame.state === "NTT_X") return "x";
  return frame.state === "NTT_Y" || frame.state === "POINTWISE" ? "y" : "inverse";
}
