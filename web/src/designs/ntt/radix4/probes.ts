// Every vector of a product: where the RTL shows it, and what the reference says it must be.
import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at } from "../../../math/arrays.ts";
import { recordedVector, storedVector, type Vector } from "../../../scene/vector.ts";
import type { Dataflow } from "../dataflow-figure.ts";
import {
  type Machine,
  type MemoryName,
  memoryWord,
  TRANSFORMS,
  type Transform,
  type Unit,
} from "./hardware.ts";
import { passPlaces } from "./positions.ts";
import { lastOf, type ProductTrace } from "./reference.ts";
import { carryTap, loadTap, type Outlet, passTap, type Tap, type TapName } from "./taps.ts";

export interface Probe {
  tap: Tap;
  /** Whether the vector is written to its transform's memory. */
  isStored: boolean;
}

/** The outputs of each transform's stages. The inverse's list begins with its input. */
export type StageProbes = Record<Transform["id"], Probe[]> & {
  /** The pointwise product, where it is not the inverse's input. */
  products?: Tap;
};

export interface Probes {
  checkpoints(trace: ProductTrace): Checkpoint[];
  /** Each transform's input, and the output of each of its stages. */
  columns: Record<Transform["id"], Vector[]>;
  flow: Omit<Dataflow, "middle">;
}

export const PRODUCT_NAME: TapName = {
  id: "pointwise",
  label: (position) => `Pointwise product [${position}]`,
};

export function stageName({ id, title }: Transform, stage: string): TapName {
  return { id: `${id} ${stage}`, label: (position) => `${title}, ${stage} [${position}]` };
}

export function unitOutlet({ path, enable }: Unit): Outlet {
  return { ticket: `${path}.write_q`, value: (lane) => `${path}.data_o[${lane}]`, enable };
}

/** `value` names the convolution unit's signal for a lane. */
export function convolutionTap(machine: Machine, name: TapName, value: Outlet["value"]): Tap {
  const path = `${machine.prefix}convolution`;
  const outlet = { ticket: `${path}.write_q`, value: (lane: number) => `${path}.${value(lane)}` };
  return passTap(name, machine.field.points, { op: "OP_POINTWISE", place: 0 }, [outlet]);
}

/** The stages of a design made of CTFNT modules. A unit that can stall feeds registers, not RAM. */
export function ctfntStages(machine: Machine): StageProbes {
  const { field, isFused, unitsOf } = machine;
  const passes = (transform: Transform): Probe[] =>
    passPlaces(field.points, transform.id === "inverse").map((place) => {
      const units = unitsOf(transform, place);
      const name = stageName(transform, `pass ${place}`);
      const tap = passTap(name, field.points, { op: transform.op, place }, units.map(unitOutlet));
      return { tap, isStored: units.every(({ enable }) => enable === undefined) };
    });
  const [x, y, inverse] = [passes(TRANSFORMS.x), passes(TRANSFORMS.y), passes(TRANSFORMS.inverse)];
  if (!isFused) {
    const tap = convolutionTap(machine, PRODUCT_NAME, (lane) => `data_o[${lane}]`);
    return { x, y, inverse: [{ tap, isStored: true }, ...inverse] };
  }

  // The spectrum of y exists only between the butterflies and the multipliers.
  const lastPass = { op: TRANSFORMS.y.op, place: 0 };
  const butterflies = machine.units.map(({ path }) => ({
    ticket: `${path}.multiply_q`,
    value: (lane: number) => `${path}.transformed[${lane}]`,
  }));
  const spectrum = passTap(stageName(TRANSFORMS.y, "pass 0"), field.points, lastPass, butterflies);
  const products = passTap(PRODUCT_NAME, field.points, lastPass, machine.units.map(unitOutlet));
  return {
    x,
    y: y.with(-1, { tap: spectrum, isStored: false }),
    inverse: [{ tap: products, isStored: true }, ...inverse],
  };
}

/** `probes` are all that happens to one memory's vector, in order. */
function vectorsOf(machine: Machine, memory: MemoryName, probes: Probe[]): Vector[] {
  return probes.map(({ tap, isStored }, index) => {
    if (!isStored) return recordedVector(tap.eventOf);
    const next = probes.slice(index + 1).find((later) => later.isStored)?.tap.eventOf;
    return storedVector(tap.eventOf, next, (position) => memoryWord(machine, memory, position));
  });
}

export function probesOf(machine: Machine, stages: StageProbes): Probes {
  const loaded = (memory: MemoryName): Probe[] => [
    { tap: loadTap(machine, memory), isStored: true },
    ...stages[memory],
  ];
  const probes = { x: loaded("x"), y: loaded("y"), inverse: stages.inverse };
  const digits = carryTap(machine, { id: "digit", label: (index) => `Digit ${index}` }, "digit");
  const carryName = { id: "carry", label: (index: number) => `Carry out of digit ${index}` };
  const carries = carryTap(machine, carryName, "carry_out");

  const x = vectorsOf(machine, "x", probes.x);
  const inMemoryY = vectorsOf(machine, "y", [...probes.y, ...probes.inverse]);
  const [y, inverse] = [inMemoryY.slice(0, probes.y.length), inMemoryY.slice(probes.y.length)];

  const ofTransform = (id: Transform["id"], trace: ProductTrace): Checkpoint[] =>
    probes[id].flatMap(({ tap }, column) => tap.checkpoints(at(trace[id], column)));
  return {
    checkpoints: (trace) => [
      ...ofTransform("x", trace),
      ...ofTransform("y", trace),
      ...(stages.products?.checkpoints(trace.products) ?? []),
      ...ofTransform("inverse", trace),
      ...digits.checkpoints(trace.digits),
      ...carries.checkpoints(trace.carries),
    ],
    columns: { x, y, inverse },
    flow: {
      x: [at(x, 0), lastOf(x)],
      y: [at(y, 0), lastOf(y)],
      products: stages.products ? recordedVector(stages.products.eventOf) : at(inverse, 0),
      coefficients: lastOf(inverse),
      carries: recordedVector(carries.eventOf),
      digits: recordedVector(digits.eventOf),
    },
  };
}
