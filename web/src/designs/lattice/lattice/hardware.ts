// Where things are in `lattice.sv`, and which checkpoint holds which value.
import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at, range } from "../../../math/arrays.ts";
import type { TransformRing } from "../../../math/polynomial.ts";
import type { Role } from "../../../scene/marks.ts";
import { recordedVector, type Vector } from "../../../scene/vector.ts";
import {
  type Butterfly,
  finalTerms,
  productTerms,
  scheduleOf,
  transformLayers,
} from "./reference.ts";

export interface Machine extends TransformRing {
  units: number;
  /** Of a pass. */
  steps: number;
  bits: number;
}

export interface Transform {
  id: "x" | "y" | "inverse";
  state: string;
  title: string;
  /** The name of its memory. */
  letter: string;
  role: Role;
}

/** In the order of their memories. */
export const TRANSFORMS: readonly Transform[] = [
  { id: "x", state: "NTT_X", title: "Transform of x", letter: "X", role: "x" },
  { id: "y", state: "NTT_Y", title: "Transform of y", letter: "Y", role: "y" },
  { id: "inverse", state: "INVERSE", title: "Inverse transform", letter: "Z", role: "sum" },
];

/** From the cycle in which a butterfly takes its operands to that in which it gives its results. */
export const BUTTERFLY_LATENCY = 4;

export function scheduleFor(machine: Machine, { id }: Transform): Butterfly[][] {
  return scheduleOf(machine, id === "inverse");
}

export function bankOf(position: number, { units }: Machine): number {
  const ones = Math.floor(position / units)
    .toString(2)
    .replaceAll("0", "").length;
  return (position % units) + (ones % 2) * units;
}

function inputVector(machine: Machine, { id }: Transform): Vector {
  if (id !== "inverse") return recordedVector((position) => [`input ${id}`, position]);
  return recordedVector((position) => {
    const pair = position >> 1;
    const term = at(finalTerms(machine), position % 2);
    return [
      `term ${pair % machine.units}`,
      term * machine.steps + Math.floor(pair / machine.units),
    ];
  });
}

/** A transform's input, and the output of each layer, as the RTL made them. */
export function vectorsOf(machine: Machine, transform: Transform): Vector[] {
  const { units, steps } = machine;
  const outputs = scheduleFor(machine, transform).map((butterflies, layer) => {
    const events: [string, number][] = [];
    for (const [index, { upper, lower }] of butterflies.entries()) {
      for (const [side, position] of [upper, lower].entries()) {
        const lane = 2 * (index % units) + side;
        events[position] = [`${transform.id} ${lane}`, layer * steps + Math.floor(index / units)];
      }
    }
    return recordedVector((position) => at(events, position));
  });
  return [inputVector(machine, transform), ...outputs];
}

function transformCheckpoints(
  machine: Machine,
  transform: Transform,
  layers: readonly (readonly bigint[])[],
): Checkpoint[] {
  const schedule = scheduleFor(machine, transform);
  return range(2 * machine.units).map((lane) => {
    const places = schedule.flatMap((butterflies, layer) =>
      butterflies
        .filter((_, index) => index % machine.units === lane >> 1)
        .map(({ upper, lower }) => ({ layer, position: lane % 2 ? lower : upper })),
    );
    return {
      id: `${transform.id} ${lane}`,
      label: (index) => {
        const { layer = 0, position = 0 } = places[index] ?? {};
        return `${transform.letter}[${position}], layer ${layer + 1}`;
      },
      strobe: { "written.op": transform.state },
      signals: [`units[${lane >> 1}].core.${lane % 2 ? "lower" : "upper"}`],
      expected: places.map(({ layer, position }) => at(at(layers, layer), position)),
    };
  });
}

function termCheckpoints({ units, steps }: Machine, terms: bigint[][]): Checkpoint[] {
  return range(units).map((unit) => {
    const pairOf = (index: number): number => (index % steps) * units + unit;
    const termOf = (index: number): number => Math.floor(index / steps);
    return {
      id: `term ${unit}`,
      label: (index) => `Term ${termOf(index) + 1} of pair ${pairOf(index)}`,
      strobe: { "written.op": "MULTIPLY" },
      signals: [`units[${unit}].core.term`],
      expected: range(at(terms, 0).length * steps).map((index) =>
        at(at(terms, pairOf(index)), termOf(index)),
      ),
    };
  });
}

export function checkpointsOf(machine: Machine, x: bigint[], y: bigint[]): Checkpoint[] {
  const last = machine.layers - 1;
  const [ofX, ofY] = [transformLayers(x, machine, false), transformLayers(y, machine, false)];
  const terms = productTerms(at(ofX, last), at(ofY, last), machine);
  const product = terms.flatMap((ofPair) => finalTerms(machine).map((term) => at(ofPair, term)));
  const layers = [ofX, ofY, transformLayers(product, machine, true)];
  const inputs = Object.entries({ x, y }).map(
    ([name, expected], region): Checkpoint => ({
      id: `input ${name}`,
      label: (degree) => `${name}_{${degree}}`,
      strobe: { [`memories[${region}].loads`]: 1 },
      signals: ["host_wdata_i"],
      expected,
    }),
  );
  return [
    ...inputs,
    ...TRANSFORMS.flatMap((transform, index) =>
      transformCheckpoints(machine, transform, at(layers, index)),
    ),
    ...termCheckpoints(machine, terms),
  ];
}
