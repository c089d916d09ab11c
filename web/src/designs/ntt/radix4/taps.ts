// A tap watches one whole vector go by. A checkpoint takes one value a cycle, so a tap has a
// checkpoint for each of the ports that its vector comes through.
import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at, range } from "../../../math/arrays.ts";
import type { Pass } from "../../../scene/vector.ts";
import type { Hardware, MemoryName, PassName } from "./hardware.ts";
import { basesAt, LANES, withDigit } from "./positions.ts";

interface Port {
  strobe: Checkpoint["strobe"];
  value: string;
  /** The signal that says which of the port's values this is. */
  key: string;
  slots: { key: number; position: number }[];
}

export interface Tap {
  eventOf: Pass;
  checkpoints(expected: readonly bigint[]): Checkpoint[];
}

export interface TapName {
  id: string;
  label(position: number): string;
}

function tap({ id, label }: TapName, ports: Port[]): Tap {
  const events: ReturnType<Pass>[] = [];
  const watchers = ports.map(({ strobe, value, key, slots }, port) => {
    const checkpoint = `${id} ${port}`;
    const slotOf = new Map(slots.map((slot, index) => [slot.key, index]));
    for (const [index, { position }] of slots.entries()) events[position] = [checkpoint, index];
    return (expected: readonly bigint[]): Checkpoint => ({
      id: checkpoint,
      label: (index) => label(at(slots, index).position),
      strobe,
      index: { signals: [key], decode: ([found = 0]) => slotOf.get(found) ?? -1 },
      signals: [value],
      expected: slots.map(({ position }) => at(expected, position)),
    });
  });
  return {
    eventOf: (position) => at(events, position),
    checkpoints: (expected) => watchers.map((watch) => watch(expected)),
  };
}

/** Where the four values of a butterfly can be seen beside their ticket. */
export interface Outlet {
  ticket: string;
  value(lane: number): string;
  enable?: string;
}

export interface PassOf extends PassName {
  /** The digit of the position in a lane, if it is not the lane's number. */
  digitOf?(lane: number): number;
}

/** The outlets take the pass's butterflies in turn. */
export function passTap(name: TapName, points: number, pass: PassOf, outlets: Outlet[]): Tap {
  const { op, place, digitOf = (lane) => lane } = pass;
  const ports = outlets.flatMap(({ ticket, value, enable }, turn) => {
    const bases = basesAt(points, place).filter((_, index) => index % outlets.length === turn);
    const strobe = { [`${ticket}.op`]: op, [`${ticket}.place`]: place };
    return LANES.map((lane) => ({
      strobe: enable ? { ...strobe, [enable]: 1 } : strobe,
      value: value(lane),
      key: `${ticket}.base`,
      slots: bases.map((base) => ({ key: base, position: withDigit(base, place, digitOf(lane)) })),
    }));
  });
  return tap(name, ports);
}

/** The signals of the host's write. */
interface HostWrite {
  strobe: string;
  position: string;
  /** The digit, and the zero that pads it. */
  values: string[];
}

export function loadTap(memory: MemoryName, points: number, write: HostWrite): Tap {
  const half = points / 2;
  const ports = write.values.map((value, upper) => ({
    strobe: { [write.strobe]: 1 },
    value,
    key: write.position,
    slots: range(half).map((key) => ({ key, position: key + upper * half })),
  }));
  return tap({ id: `${memory} load`, label: (position) => `${memory}_{${position}}` }, ports);
}

export function carryTap({ prefix, field }: Hardware, name: TapName, signal: string): Tap {
  const bases = basesAt(field.points, 0);
  const ports = LANES.map((lane) => ({
    strobe: { [`${prefix}carries.valid_i`]: 1 },
    value: `${prefix}carries.lane[${lane}].${signal}`,
    key: `${prefix}carries.base_i`,
    slots: bases.map((base) => ({ key: base, position: base + lane })),
  }));
  return tap(name, ports);
}
