// One 16-point block of a Cooley–Tukey transform: two passes of four radix-4 butterflies.
import { at, range } from "../../../math/arrays.ts";
import { butterflyDiagram } from "../../../scene/butterflies/diagram.ts";
import type { Butterfly, ButterflyGraph, Edge, Factor } from "../../../scene/butterflies/graph.ts";
import type { Figure, InspectedValue } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Role } from "../../../scene/marks.ts";
import type { Vector } from "../../../scene/vector.ts";
import { TRANSFORM_LEGEND } from "../common.ts";
import { powerLabel, rootNote, shiftOf } from "../twiddles.ts";
import { oneButterflyPart } from "./ctfnt-figure.ts";
import {
  type Block,
  blockId,
  decompositionDiagram,
  passesOf,
  positionIn,
  SIDE,
} from "./decomposition-diagram.ts";
import {
  frameOfStage,
  type Hardware,
  TRANSFORMS,
  type Transform,
  ticketIn,
  transformOf,
  type Unit,
  unitOfButterfly,
} from "./hardware.ts";
import { basesAt, LANES, placesOf, positionsOf, reverseDigits } from "./positions.ts";
import type { Probes } from "./probes.ts";
import { exponentAfter } from "./reference.ts";

function factorAfter(
  { field, isFused }: Hardware,
  { id }: Transform,
  place: number,
  position: number,
): Factor | undefined {
  const { points, bits } = field;
  if (isFused && id === "inverse" && place === placesOf(points) - 1) {
    return { label: `1/${points} = 2^{${3 * bits - Math.log2(points)}}`, isShift: true };
  }
  const exponent = exponentAfter(points, id === "inverse", place, position);
  if (exponent === 0) return undefined;
  const shift = shiftOf(field, exponent);
  const power = shift === undefined ? "" : ` = 2^{${shift}}`;
  return { label: powerLabel(exponent) + power, isShift: shift !== undefined };
}

function valuesOf(unit: Unit, positions: number[], role: Role, leaving: Frame): InspectedValue[] {
  const entering = frameOfStage(unit, leaving, 0);
  const inputs = LANES.map((lane) => ({
    label: "abcd".charAt(lane),
    value: entering.read(`${unit.path}.data_i[${lane}]`),
    role,
  }));
  const outputs = positions.map((position, lane) => ({
    label: `${lane === 0 ? "→ " : ""}[${position}]`,
    value: leaving.read(`${unit.path}.data_o[${lane}]`),
    role,
  }));
  return [...inputs, ...outputs];
}

/** The labels of a transform's column: its digits, its spectrum, or mere positions between. */
function edgeOf(hardware: Hardware, block: Block, column: number): Edge {
  const places = placesOf(hardware.field.points);
  const isInverse = block.transform.id === "inverse";
  const letter = block.transform.letter;
  const position = (row: number): number => positionIn(block, row);
  if (column === (isInverse ? places : 0)) {
    return {
      caption: "natural order",
      label: (row) => `${letter.toLowerCase()}_{${position(row)}}`,
    };
  }
  if (column === (isInverse ? 0 : places)) {
    const label = (row: number): string => `${letter}_{${reverseDigits(position(row), places)}}`;
    return { caption: "digit-reversed", label };
  }
  return { caption: "position", label: (row) => `[${position(row)}]` };
}

function graphOf(hardware: Hardware, { columns }: Probes, block: Block): ButterflyGraph {
  const { field, units } = hardware;
  const { transform } = block;
  const passes = passesOf(block, field.points);
  const firstColumn = at(passes, 0).pass;
  const blockPositions = range(SIDE).map((row) => positionIn(block, row));
  const inBlock =
    (vector: Vector): Vector =>
    (frame, row) =>
      vector(frame, at(blockPositions, row));
  const butterflyOf = (place: number, rows: number[]): Butterfly => {
    const positions = rows.map((row) => at(blockPositions, row));
    const unit = unitOfButterfly(hardware, transform, place, at(positions, 0));
    // The unit writes the fused product, and not the spectrum of y.
    const isFused = hardware.isFused && transform.id === "y" && place === 0;
    return {
      title: `Pass ${place}${isFused ? " times X" : ""}, positions ${positions.join(", ")}`,
      instance: unit.path,
      inputs: rows,
      outputFactors: positions.map((position) => factorAfter(hardware, transform, place, position)),
      unit: {
        label: "4-point",
        title: "Show the inside of this butterfly",
        opens: { figure: "pe", part: oneButterflyPart(unit) },
      },
      result: isFused ? inBlock(at(columns.inverse, 0)) : undefined,
      values: (leaving) => valuesOf(unit, positions, transform.role, leaving),
    };
  };
  const unitStages = units.flatMap(({ stages }) => stages);
  return {
    rows: SIDE,
    bits: field.bits,
    role: transform.role,
    note: rootNote(field),
    input: edgeOf(hardware, block, firstColumn),
    output: edgeOf(hardware, block, firstColumn + 2),
    columns: columns[transform.id]
      .slice(firstColumn, firstColumn + 3)
      .map((vector) => ({ vector: inBlock(vector) })),
    stages: passes.map(({ place }) => ({
      titles: [`Pass ${place}: positions ${4 ** place} apart`],
      shape: "block",
      butterflies: basesAt(SIDE, place % 2).map((base) =>
        butterflyOf(place, positionsOf(base, place % 2)),
      ),
    })),
    pipeline: (frame) =>
      unitStages.flatMap(({ ticket, label }) => {
        const { op, place, base } = ticketIn(frame, ticket);
        const stage = passes.findIndex((pass) => pass.place === place);
        return op === transform.op ? { stage, row: blockPositions.indexOf(base), label } : [];
      }),
  };
}

function blocksOf(transform: Transform): Block[] {
  return (["column", "row"] as const).flatMap((kind) =>
    range(SIDE).map((index) => ({ transform, kind, index })),
  );
}

function blockTitle({ transform, kind, index }: Block): string {
  return `${transform.title.replace(" NTT", "")}, ${kind} ${index}`;
}

export function ctfntButterflies(hardware: Hardware, probes: Probes): Figure {
  const isOneBlock = hardware.field.points === 16;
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
      initial: (frame) => presentTransform(hardware, frame),
    },
    draw: (part, start) => {
      const transform = TRANSFORMS[part as Transform["id"]];
      const block: Block | undefined = isOneBlock
        ? { transform, kind: "row", index: 0 }
        : blocks.find((candidate) => blockId(candidate) === part);
      if (!block) return decompositionDiagram({ hardware, probes, start }, transform);
      return butterflyDiagram(graphOf(hardware, probes, block), start);
    },
  };
}

/** The transform that is being written, or else the one that the controller is at. */
export function presentTransform({ units }: Hardware, frame: Frame): Transform["id"] {
  const written = transformOf(frame.name(`${at(units, 0).path}.write_q.op`));
  if (written) return written.id;
  if (frame.state === "IDLE" || frame.state === "NTT_X") return "x";
  return frame.state === "NTT_Y" || frame.state === "POINTWISE" ? "y" : "inverse";
}
