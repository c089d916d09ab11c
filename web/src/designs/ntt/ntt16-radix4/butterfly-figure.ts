// Algorithm 2's four stages, which the generic module takes two at a time.
import { at } from "../../../math/arrays.ts";
import { butterflyDiagram } from "../../../scene/butterflies/diagram.ts";
import type { ButterflyGraph, InPipeline } from "../../../scene/butterflies/graph.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { TRANSFORM_LEGEND } from "../common.ts";
import { forwardSchedule, inverseSchedule } from "../ntt16-radix2/reference.ts";
import { radix2Graph } from "../radix2-graph.ts";
import { presentTransform } from "../radix4/butterfly-figure.ts";
import { type Hardware, TRANSFORMS, type Transform, ticketIn } from "../radix4/hardware.ts";
import { digitOf, passPlaces, positionsOf } from "../radix4/positions.ts";
import type { Probes } from "../radix4/probes.ts";
import { digitInLane, LAYERS, POINTS, pairOf, UNIT } from "./hardware.ts";

/** What a layer does in each of its three stages. The second layer begins in the first's last. */
const LAYER_STEPS = ["multiply", "reduce", "add"];

function graphOf({ field }: Hardware, probes: Probes, transform: Transform): ButterflyGraph {
  const { id, op, role } = transform;
  const places = passPlaces(POINTS, id === "inverse");
  const inLayer = (frame: Frame, layer: number): InPipeline[] =>
    LAYER_STEPS.flatMap((label, step) => {
      const ticket = ticketIn(frame, at(UNIT.stages, 2 * layer + step).ticket);
      const stage = 2 * places.indexOf(ticket.place) + layer;
      const rows = ticket.op === op ? positionsOf(ticket.base, ticket.place) : [];
      return rows.map((row) => ({ stage, row, label }));
    });
  return radix2Graph(field, {
    id,
    role,
    schedule: id === "inverse" ? inverseSchedule(POINTS) : forwardSchedule(POINTS),
    isUnscaled: false,
    stageTitle: (stage) => `Stage ${stage + 1}: layer ${(stage % 2) + 1}`,
    instanceOf: (stage, a) => {
      const lane = digitInLane(op, digitOf(a, at(places, stage >> 1)));
      return `${pairOf(stage % 2, lane >> (stage % 2))}.butterfly`;
    },
    columns: probes.columns[id],
    pipeline: (frame) => LAYERS.flatMap((layer) => inLayer(frame, layer)),
  });
}

export function butterflyFigure(hardware: Hardware, probes: Probes): Figure {
  return {
    id: "butterflies",
    title: "Butterflies",
    caption:
      "The same four stages as at radix 2, but a pass does two of them: four points go through two " +
      "butterflies in each layer, and only stages 2 and 4 reach the memory. Click one for its values.",
    legend: TRANSFORM_LEGEND,
    parts: {
      label: "Transform",
      choices: Object.values(TRANSFORMS).map(({ id, title }) => ({ id, label: title })),
      initial: (frame) => presentTransform(hardware, frame),
    },
    draw: (part, start) =>
      butterflyDiagram(graphOf(hardware, probes, TRANSFORMS[part as Transform["id"]]), start),
  };
}
