// Gives every variable its place in the state, laid out as `engine/signals.ts` reads it.
import type { IndexRange } from "../../engine/manifest.ts";
import { sizeOf } from "../../engine/signals.ts";
import { range } from "../../math/arrays.ts";
import type { MemoryImage } from "./image.ts";
import type { Nets } from "./nets.ts";
import { type Bits, bitsOf, type Memory, type Netlist, UNKNOWN, type Wire } from "./rtlil.ts";
import { type Location, WORD_BITS } from "./words.ts";

export interface Dimension extends IndexRange {
  /** As in `[0:7]` and `[8]`. The netlist has the left index in its highest bits. */
  isAscending: boolean;
}

export interface Variable {
  name: string;
  width: number;
  dimensions: readonly Dimension[];
}

/** Up to a word of a variable: `width` of its bits in the netlist, from `low` up. */
export interface Piece extends Location {
  low: number;
  width: number;
}

/** A piece of a wire, with the nets that drive it. */
export interface Slot extends Location {
  bits: Bits;
  /** Those that live here and keep their value, with `UNKNOWN` in place of the others. */
  held: Bits;
}

export interface MemoryPlace {
  /** Of the first row. */
  pieces: Piece[];
  rowBytes: number;
}

function bytesOf({ width, dimensions }: Omit<Variable, "name">): number {
  return sizeOf({ type: { width }, dimensions });
}

function widthOf({ width, dimensions }: Omit<Variable, "name">): number {
  return dimensions.reduce((bits, { count }) => bits * count, width);
}

function piecesOf(shape: Omit<Variable, "name">, address: number, low = 0): Piece[] {
  const [outer, ...dimensions] = shape.dimensions;
  if (!outer) {
    return range(Math.ceil(shape.width / WORD_BITS)).map((word) => ({
      address: address + 8 * word,
      bytes: Math.min(8, bytesOf(shape) - 8 * word),
      low: low + WORD_BITS * word,
      width: Math.min(WORD_BITS, shape.width - WORD_BITS * word),
    }));
  }
  const element = { width: shape.width, dimensions };
  return range(outer.count).flatMap((index) => {
    const position = outer.isAscending ? outer.count - 1 - index : index;
    const start = address + index * bytesOf(element);
    return piecesOf(element, start, low + position * widthOf(element));
  });
}

/** Runs of consecutive nets, which tell two wires apart in few characters. */
function keyOf(bits: Bits): string {
  let key = `${bits.length}`;
  for (let index = 0; index < bits.length; index++) {
    if (bits[index] !== (bits[index - 1] ?? -2) + 1) key += ` ${index}:${bits[index]}`;
  }
  return key;
}

export class Layout {
  readonly offsets = new Map<string, number>();
  readonly slots: Slot[] = [];
  readonly memories = new Map<Memory, MemoryPlace>();
  private readonly image: MemoryImage;
  private readonly nets: Nets;
  private readonly addresses = new Map<string, number>();

  /** `isHeld` marks the nets that keep their value. Each lives in the variable that declares it. */
  constructor(
    { wires, memories }: Netlist,
    nets: Nets,
    variables: readonly Variable[],
    isHeld: Uint8Array,
    image: MemoryImage,
  ) {
    this.image = image;
    this.nets = nets;
    const declared = new Map(variables.map((variable) => [variable.name, variable]));
    const variableOf = (name: string, width: number): Variable | undefined => {
      const variable = declared.get(name);
      return variable && widthOf(variable) === width ? variable : undefined;
    };
    const holds = ({ first, width }: Wire): boolean =>
      isHeld.subarray(first, first + width).includes(1);

    const others: [Wire, Variable][] = [];
    for (const wire of wires.values()) {
      const variable = variableOf(wire.name, wire.width);
      if (holds(wire)) {
        const held = bitsOf(wire).map((bit) => (isHeld[bit] ? bit : UNKNOWN));
        const address = this.place(wire, variable ?? { ...wire, dimensions: [] }, held);
        if (variable) this.offsets.set(wire.name, address);
      } else if (variable) others.push([wire, variable]);
    }
    // Arrays first, so that a port that is wired to an element needs no copy.
    others.sort(([, a], [, b]) => b.dimensions.length - a.dimensions.length);
    for (const [wire, variable] of others) this.offsets.set(wire.name, this.place(wire, variable));
    for (const memory of memories.values()) {
      this.placeMemory(memory, variableOf(memory.name, memory.width * memory.size));
    }
  }

  /** Wires that carry the same nets share their place. */
  private place(wire: Wire, variable: Variable, held: Bits = []): number {
    const bits = this.nets.resolve(bitsOf(wire));
    const { dimensions } = variable;
    const key = (dimensions.length > 0 ? JSON.stringify(dimensions) : "") + keyOf(bits);
    const known = this.addresses.get(key);
    if (known !== undefined && held.length === 0) return known;

    // With whole words to itself, a wide value can be indexed where it lies.
    const isPadded = dimensions.length === 0 && wire.width > WORD_BITS;
    const shape = isPadded ? { dimensions, width: 64 * Math.ceil(wire.width / 64) } : variable;
    const address = this.image.allocate(bytesOf(shape));
    this.addresses.set(key, address);
    for (const { address: at, bytes, low, width } of piecesOf(shape, address)) {
      const part = (all: Bits): Bits => all.slice(low, low + width);
      const slot = { address: at, bytes, bits: part(bits), held: part(held) };
      this.slots.push(slot);
      if (!this.addresses.has(keyOf(slot.bits))) this.addresses.set(keyOf(slot.bits), at);
    }
    return address;
  }

  private placeMemory(memory: Memory, variable: Variable | undefined): void {
    const row = variable
      ? { width: variable.width, dimensions: variable.dimensions.slice(1) }
      : { width: memory.width, dimensions: [] };
    const rowBytes = bytesOf(row);
    const address = this.image.allocate(rowBytes * memory.size);
    this.memories.set(memory, { pieces: piecesOf(row, address), rowBytes });
    if (variable) this.offsets.set(memory.name, address);
  }
}
