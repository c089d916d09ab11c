// Every vector of a product: where the RTL shows it, and what the reference says it must be.
import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at } from "../../../math/arrays.ts";
import { rememberAll } from "../../../math/memo.ts";
import { recordedVector, storedVector, type Vector } from "../../../scene/vector.ts";
import type { Dataflow } from "../dataflow-figure.ts";
import {
  type Hardware,
  type MemoryName,
  type PassName,
  TRANSFORMS,
  type Transform,
  type Unit,
} from "./hardware.ts";
import { passPlaces } from "./positions.ts";
import { lastOf, type ProductWorking } from "./reference.ts";
import { carryTap, type Outlet, passTap, type Tap, type TapName } from "./taps.ts";

export interface Probe {
  tap: Tap;
  /** Whether the vector is written to its transform's memory. */
  isStored: boolean;
  /** The pass that makes it, where a memory's layout depends on that. */
  writer?: PassName;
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
  /** All that is written to each memory, in order. */
  stored: Record<MemoryName, Probe[]>;
  flow: Dataflow;
}

const PRODUCT_NAME: TapName = {
  id: "pointwise",
  label: (position) => `Pointwise product [${position}]`,
};

export function stageName({ id, title }: Transform, stage: string): TapName {
  return { id: `${id} ${stage}`, label: (position) => `${title}, ${stage} [${position}]` };
}

export function unitOutlet({ path, enable }: Unit): Outlet {
  return { ticket: `${path}.write_q`, value: (lane) => `${path}.data_o[${lane}]`, enable };
}

/** Adds the convolution unit's work to a design's passes: it multiplies, and then divides. */
export function withConvolution({ field, prefix }: Hardware, passes: StageProbes): StageProbes {
  const path = `${prefix}convolution`;
  const tapOf = (name: TapName, value: Outlet["value"]): Tap => {
    const outlet = { ticket: `${path}.write_q`, value: (lane: number) => `${path}.${value(lane)}` };
    return passTap(name, field.points, { op: "OP_POINTWISE", place: 0 }, [outlet]);
  };
  const label = (position: number): string => `Product / ${field.points} [${position}]`;
  const divided = tapOf({ id: "divided", label }, (lane) => `data_o[${lane}]`);
  return {
    ...passes,
    products: tapOf(PRODUCT_NAME, (lane) => `lane[${lane}].residue`),
    inverse: [{ tap: divided, isStored: true }, ...passes.inverse],
  };
}

/** The stages of a design made of CTFNT modules. A unit that can stall feeds registers, not RAM. */
export function ctfntStages(hardware: Hardware): StageProbes {
  const { field, isFused, unitsOf } = hardware;
  const passes = (transform: Transform): Probe[] =>
    passPlaces(field.points, transform.id === "inverse").map((place) => {
      const units = unitsOf(transform, place);
      const name = stageName(transform, `pass ${place}`);
      const writer = { op: transform.op, place };
      const tap = passTap(name, field.points, writer, units.map(unitOutlet));
      return { tap, writer, isStored: units.every(({ enable }) => enable === undefined) };
    });
  const [x, y, inverse] = [passes(TRANSFORMS.x), passes(TRANSFORMS.y), passes(TRANSFORMS.inverse)];
  if (!isFused) return withConvolution(hardware, { x, y, inverse });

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
    inverse: [{ tap: products, isStored: true, writer: lastPass }, ...inverse],
  };
}

/** `probes` are all that happens to one memory's vector, in order. */
function vectorsOf({ storage }: Hardware, memory: MemoryName, probes: Probe[]): Vector[] {
  return probes.map(({ tap, isStored, writer }, index): Vector => {
    const recorded = recordedVector(tap.eventOf);
    if (!isStored) return recorded;
    const next = probes.slice(index + 1).find((later) => later.isStored)?.tap.eventOf;
    const wordOf = rememberAll((position: number) => storage.wordOf(memory, position, writer));
    const stored = storedVector(tap.eventOf, next, wordOf);
    return (frame, position) => {
      const made = frame.eventCycle(...tap.eventOf(position)) ?? Infinity;
      const hasLanded = frame.cycle > made + storage.delayOf(position, writer);
      return (hasLanded ? stored : recorded)(frame, position);
    };
  });
}

export function probesOf(hardware: Hardware, stages: StageProbes): Probes {
  const loaded = (memory: MemoryName): Probe[] => [
    { tap: hardware.storage.load(memory), isStored: true },
    ...stages[memory],
  ];
  const probes = { x: loaded("x"), y: loaded("y"), inverse: stages.inverse };
  const digits = carryTap(hardware, { id: "digit", label: (index) => `Digit ${index}` }, "digit");
  const carryName = { id: "carry", label: (index: number) => `Carry out of digit ${index}` };
  const carries = carryTap(hardware, carryName, "carry_out");

  const x = vectorsOf(hardware, "x", probes.x);
  const inMemoryY = vectorsOf(hardware, "y", [...probes.y, ...probes.inverse]);
  const [y, inverse] = [inMemoryY.slice(0, probes.y.length), inMemoryY.slice(probes.y.length)];

  const storedOf = (all: Probe[]): Probe[] => all.filter(({ isStored }) => isStored);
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
    stored: { x: storedOf(probes.x), y: storedOf([...probes.y, ...probes.inverse]) },
    flow: {
      x: [at(x, 0), lastOf(x)],
      y: [at(y, 0), lastOf(y)],
      products: stages.products ? recordedVector(stages.products.eventOf) : at(inverse, 0),
      divided: stages.products && at(inverse, 0),
      coefficients: lastOf(inverse),
      carries: recordedVector(carries.eventOf),
      digits: recordedVector(digits.eventOf),
    },
  };
}
