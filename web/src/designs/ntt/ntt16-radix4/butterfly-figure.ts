// Algorithm 2's four stages, which the generic module takes two at a time.
import { at } from "../../../math/arrays.ts";
import { type ButterflyGraph, butterflyDiagram } from "../../../scene/butterflies.ts";
import type { Figure, Inspection } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { TRANSFORM_LEGEND } from "../common.ts";
import { forwardSchedule, inverseSchedule } from "../ntt16-radix2/reference.ts";
import { inspectRadix2, radix2Graph } from "../radix2-graph.ts";
import { presentTransform } from "../radix4/butterfly-figure.ts";
import { type Machine, stageHolding, TRANSFORMS, type Transform } from "../radix4/hardware.ts";
import { digitOf, passPlaces, withDigit } from "../radix4/positions.ts";
import type { Probes } from "../radix4/probes.ts";
import { digitInLane, POINTS, pairOf, UNIT } from "./hardware.ts";

/** What a layer does in each of its three stages. */
const LAYER_STEPS = [
  { label: "multiply", tone: "near" },
  { label: "reduce", tone: "near" },
  { label: "add", tone: "active" },
] as const;

function graphOf({ field }: Machine, probes: Probes, transform: Transform): ButterflyGraph {
  const { id, op, role } = transform;
  const schedule = id === "inverse" ? inverseSchedule(POINTS) : forwardSchedule(POINTS);
  const places = passPlaces(POINTS, id === "inverse");
  const columns = probes.columns[id];

  const inspect = (frame: Frame, stage: number, index: number): Inspection => {
    const butterfly = at(at(schedule, stage), index);
    const lane = digitInLane(op, digitOf(butterfly.a, at(places, stage >> 1)));
    const layer = stage % 2;
    const path = `${pairOf(layer, lane >> layer)}.butterfly`;
    const cycle = frame.eventCycle(...at(columns, stage + 1).eventOf(butterfly.a));
    return inspectRadix2(frame, { ...butterfly, stage, role, path, cycle });
  };
  return {
    ...radix2Graph(
      field,
      { id, role, schedule },
      {
        stageTitle: (stage) => `Stage ${stage + 1}: layer ${(stage % 2) + 1}`,
        isUnscaled: false,
      },
    ),
    value: (frame, column, position) => at(columns, column).value(frame, position),
    inUnit: (frame, stage, index) => {
      const place = at(places, stage >> 1);
      const base = withDigit(at(at(schedule, stage), index).a, place, 0);
      const found = stageHolding(UNIT, frame, { op, place, base });
      return found && LAYER_STEPS[UNIT.stages.indexOf(found) - 2 * (stage % 2)];
    },
    inspect,
  };
}

export function butterflyFigure(machine: Machine, probes: Probes): Figure {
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
      initial: (frame) => presentTransform(machine, frame),
    },
    draw: (part) => butterflyDiagram(graphOf(machine, probes, TRANSFORMS[part as Transform["id"]])),
  };
}
