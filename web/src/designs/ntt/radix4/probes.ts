// Every vector of a product: where the RTL shows it, and what the reference says it must be.
import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at } from "../../../math/arrays.ts";
import { recordedVector, storedVector, type Vector } from "../../../scene/vector.ts";
import type { Dataflow } from "../dataflow-figure.ts";
import {
  type Hardware,
  type MemoryName,
  memoryWord,
  TRANSFORMS,
  type Transform,
  type Unit,
} from "./hardware.ts";
import { passPlaces } from "./positions.ts";
import { lastOf, type ProductWorking } from "./reference.ts";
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
  checkpoints(working: ProductWorking): Checkpoint[];
  /** Each transform's input, and the output of each of its stages. */
  columns: Record<Transform["id"], Vector[]>;
  flow: Dataflow;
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
export function convolutionTap(hardware: Hardware, name: TapName, value: Outlet["value"]): Tap {
  const path = `${hardware.prefix}convolution`;
  const outlet = { ticket: `${path}.write_q`, value: (lane: number) => `${path}.${value(lane)}` };
  return passTap(name, hardware.field.points, { op: "OP_POINTWISE", place: 0 }, [outlet]);
}

/** The stages of a design made of CTFNT modules. A unit that can stall feeds registers, not RAM. */
export function ctfntStages(hardware: Hardware): StageProbes {
  const { field, isFused, unitsOf } = hardware;
  const passes = (transform: Transform): Probe[] =>
    passPlaces(field.points, transform.id === "inverse").map((place) => {
      const units = unitsOf(transform, place);
      const name = stageName(transform, `pass ${place}`);
      const tap = passTap(name, field.points, { op: transform.op, place }, units.map(unitOutlet));
      return { tap, isStored: units.every(({ enable }) => enable === undefined) };
    });
  const [x, y, inverse] = [passes(TRANSFORMS.x), passes(TRANSFORMS.y), passes(TRANSFORMS.inverse)];
  if (!isFused) {
    const tap = convolutionTap(hardware, PRODUCT_NAME, (lane) => `data_o[${lane}]`);
    return { x, y, inverse: [{ tap, isStored: true }, ...inverse] };
  }

  // The spectrum of y exists only between the butterflies and the multipliers.
  const lastPass = { op: TRANSFORMS.y.op, place: 0 };
  const butterflies = hardware.units.map(({ path }) => ({
    ticket: `${path}.multiply_q`,
    value: (lane: number) => `${path}.transformed[${lane}]`,
  }));
  const spectrum = passTap(stageName(TRANSFORMS.y, "pass 0"), field.points, lastPass, butterflies);
  const products = passTap(PRODUCT_NAME, field.points, lastPass, hardware.units.map(unitOutlet));
  return {
    x,
    y: y.with(-1, { tap: spectrum, isStored: false }),
    inverse: [{ tap: products, isStored: true }, ...inverse],
  };
}

/** `probes` are all that happens to one memory's vector, in order. */
function vectorsOf(hardware: Hardware, memory: MemoryName, probes: Probe[]): Vector[] {
  return probes.map(({ tap, isStored }, index) => {
    if (!isStored) return recordedVector(tap.eventOf);
    const next = probes.slice(index + 1).find((later) => later.isStored)?.tap.eventOf;
    return storedVector(tap.eventOf, next, (position) => memoryWord(hardware, memory, position));
  });
}

export function probesOf(hardware: Hardware, stages: StageProbes): Probes {
  const loaded = (memory: MemoryName): Probe[] => [
    { tap: loadTap(hardware, memory), isStored: true },
    ...stages[memory],
  ];
  const probes = { x: loaded("x"), y: loaded("y"), inverse: stages.inverse };
  const digits = carryTap(hardware, { id: "digit", label: (index) => `Digit ${index}` }, "digit");
  const carryName = { id: "carry", label: (index: number) => `Carry out of digit ${index}` };
  const carries = carryTap(hardware, carryName, "carry_out");

  const x = vectorsOf(hardware, "x", probes.x);
  const inMemoryY = vectorsOf(hardware, "y", [...probes.y, ...probes.inverse]);
  const [y, inverse] = [inMemoryY.slice(0, probes.y.length), inMemoryY.slice(probes.y.length)];

  const ofTransform = (id: Transform["id"], working: ProductWorking): Checkpoint[] =>
    probes[id].flatMap(({ tap }, column) => tap.checkpoints(at(working[id], column)));
  return {
    checkpoints: (working) => [
      ...ofTransform("x", working),
      ...ofTransform("y", working),
      ...(stages.products?.checkpoints(working.products) ?? []),
      ...ofTransform("inverse", working),
      ...digits.checkpoints(working.digits),
      ...carries.checkpoints(working.carries),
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
