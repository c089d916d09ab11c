import { InputError } from "../input/errors.ts";
import type { BitType, IndexRange, SignalKind } from "./manifest.ts";

/** A place in a circuit's state. With `dimensions` left it is an array, not yet a value. */
export interface Signal {
  name: string;
  kind: SignalKind;
  type: BitType;
  dimensions: readonly IndexRange[];
  /** In bytes, of the variable that holds the bits. */
  offset: number;
  /** Where a member or an element begins inside that variable. */
  lsb: number;
  file: string;
  line: number;
}

/** The signal of that name, if there is one and it has a single value. */
export type LookUp = (name: string) => Signal | undefined;

/** Verilator stores a value in 1, 2, 4 or 8 bytes, and a wider one in 32-bit words. */
function storageBytes(width: number): number {
  if (width <= 8) return 1;
  if (width <= 16) return 2;
  return 4 * Math.ceil(width / 32);
}

/** The bytes that a whole variable occupies. */
export function sizeOf({ type, dimensions }: Pick<Signal, "type" | "dimensions">): number {
  return dimensions.reduce((size, { count }) => size * count, storageBytes(type.width));
}

function indicesOf({ type, dimensions }: Signal): IndexRange {
  return dimensions[0] ?? { low: type.low ?? 0, count: type.width / (type.element?.width ?? 1) };
}

function selectElement(parent: Signal, index: number): Signal {
  const { low, count } = indicesOf(parent);
  if (index < low || index >= low + count) {
    throw new InputError(`${parent.name} has indices ${low} to ${low + count - 1}, not ${index}.`);
  }
  const name = `${parent.name}[${index}]`;
  if (parent.dimensions.length > 0) {
    const element = { ...parent, name, dimensions: parent.dimensions.slice(1) };
    return { ...element, offset: parent.offset + (index - low) * sizeOf(element) };
  }
  const type = parent.type.element ?? { width: 1 };
  const position = parent.type.ascending ? low + count - 1 - index : index - low;
  return { ...parent, name, type, lsb: parent.lsb + position * type.width };
}

function selectMember(parent: Signal, member: string): Signal | undefined {
  const members = parent.type.members ?? {};
  const type = Object.hasOwn(members, member) ? members[member] : undefined;
  if (!type || parent.dimensions.length > 0) return undefined;
  return { ...parent, name: `${parent.name}.${member}`, type, lsb: parent.lsb + type.lsb };
}

/** The values in an array, or the signal itself if it is none. */
export function elementsOf(signal: Signal): Signal[] {
  const [outer] = signal.dimensions;
  if (!outer) return [signal];
  return Array.from({ length: outer.count }, (_, index) =>
    elementsOf(selectElement(signal, outer.low + index)),
  ).flat();
}

/** Finds signals by their path below the top module: `pe[3].core.low_q`, `read_q.op`, `z[2]`. */
export class SignalTable {
  /** Every declared variable, in the order of the source. */
  readonly variables: readonly Signal[];
  private readonly circuitName: string;
  private readonly byName: Map<string, Signal>;

  constructor(circuitName: string, variables: readonly Signal[]) {
    this.circuitName = circuitName;
    this.variables = variables;
    this.byName = new Map(this.variables.map((signal) => [signal.name, signal]));
  }

  /** A signal that has a single value. */
  get(name: string): Signal {
    const signal = this.find(name);
    if (!signal) throw new InputError(`${this.circuitName} has no signal named "${name}".`);
    const [outer] = signal.dimensions;
    if (outer) {
      throw new InputError(`${name} is an array: name one element, such as ${name}[${outer.low}].`);
    }
    return signal;
  }

  /** Like `get`, for a name that no user typed: what `get` refuses is simply not there. */
  lookUp(name: string): Signal | undefined {
    try {
      const signal = this.find(name);
      return signal?.dimensions.length === 0 ? signal : undefined;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** A signal or a whole array. */
  find(name: string): Signal | undefined {
    const known = this.byName.get(name);
    if (known) return known;
    const [, parentName, index, member] = /^(.+)(?:\[(\d+)\]|\.(\w+))$/.exec(name) ?? [];
    const parent = parentName === undefined ? undefined : this.find(parentName);
    if (!parent) return undefined;
    const signal = member ? selectMember(parent, member) : selectElement(parent, Number(index));
    if (signal) this.byName.set(name, signal);
    return signal;
  }
}
