// Registers, latches and memories: how they are read, and what is written to them when.
import type { Layout, MemoryPlace, Slot } from "./layout.ts";
import {
  type Bits,
  bitsOf,
  type Cell,
  isSet,
  memoryOf,
  type Netlist,
  ONE,
  portOf,
  UNKNOWN,
  ZERO,
} from "./rtlil.ts";
import type { NetValues } from "./values.ts";
import type { Vector } from "./wide.ts";
import { isZero, type Location, type Node, WORD_BITS } from "./words.ts";

export interface Write extends Location {
  value: Node;
  mask: Node;
}

/** Writes that happen together, `offset` bytes further on, if `guard` is 1. */
export interface Update {
  guard: Node;
  offset: Node;
  writes: Write[];
}

function isSame(a: Bits, b: Bits): boolean {
  return a.every((bit, index) => bit === b[index]);
}

export class Storage {
  private readonly netlist: Netlist;
  private readonly layout: Layout;
  private readonly w: NetValues;
  /** For each net that keeps its value, the slot in which it lives. */
  private readonly homes: Int32Array;
  /** For each net that a wide multiplexer drives, that cell. */
  private readonly muxes: Int32Array;

  constructor(netlist: Netlist, layout: Layout, w: NetValues) {
    this.netlist = netlist;
    this.layout = layout;
    this.w = w;
    this.homes = new Int32Array(netlist.netCount);
    for (const [index, slot] of layout.slots.entries()) {
      for (const bit of slot.held) this.homes[bit] = index;
      if (slot.held.length > 0) w.define(slot.held, [w.load(slot, slot.held.length)]);
    }
    this.muxes = new Int32Array(netlist.netCount).fill(-1);
    for (const [index, cell] of netlist.cells.entries()) {
      const output = portOf(cell, "Y");
      if (cell.type !== "$mux" || output.length <= WORD_BITS) continue;
      for (const bit of output) this.muxes[bit] = index;
    }
  }

  /** Whether a control port such as `EN` is active. */
  isActive(cell: Cell, port: string): Node {
    const level = this.w.readWord(portOf(cell, port));
    return isSet(cell, `${port}_POLARITY`) ? level : this.w.not(level);
  }

  /** Puts `values` into the held nets `target`. */
  assign(guard: Node, target: Bits, values: Bits): Update {
    const parts = new Map<Slot, { value: Bits; mask: Bits }>();
    for (const [index, bit] of target.entries()) {
      const slot = this.layout.slots[this.homes[bit] as number] as Slot;
      const part = parts.get(slot) ?? {
        value: slot.held.map(() => ZERO),
        mask: slot.held.map(() => ZERO),
      };
      parts.set(slot, part);
      const position = slot.held.indexOf(bit);
      part.value[position] = values[index] ?? ZERO;
      part.mask[position] = ONE;
    }
    const writes = [...parts].map(([slot, { value, mask }]) => this.write(slot, value, mask));
    return { guard, offset: this.w.zero, writes };
  }

  /** Like `assign`, but only if that changes something, so that settling can end. */
  follow(guard: Node, target: Bits, values: Bits): Update {
    const { w } = this;
    const differs = w.not(w.isEqual(w.read(target), w.read(values)));
    return this.assign(w.apply("and", guard, differs), target, values);
  }

  clockRegister(edge: Node, cell: Cell): Update {
    const { w } = this;
    const target = portOf(cell, "Q");
    const { guard, values } = this.skipHolding(target, portOf(cell, "D"));
    const conditions = [edge, guard];
    if ("EN" in cell.ports) conditions.push(this.isActive(cell, "EN"));
    if ("ALOAD" in cell.ports) conditions.push(w.not(this.isActive(cell, "ALOAD")));
    const all = conditions.reduce((a, b) => w.apply("and", a, b));
    return this.assign(all, target, values);
  }

  /** A row that does not exist reads as 0. */
  readMemory(cell: Cell): void {
    const { w } = this;
    const { isInside, offset, pieces } = this.rowOf(cell, portOf(cell, "ADDR"));
    for (const piece of pieces) {
      const word = w.load(piece, piece.width, [offset]);
      const bits = portOf(cell, "DATA").slice(piece.low, piece.low + piece.width);
      w.define(bits, [w.select(isInside, word, w.zero)]);
    }
  }

  writeMemory(edge: Node, cell: Cell): Update {
    return this.writeRow(edge, cell, portOf(cell, "DATA"), this.w.zero);
  }

  /** What the declarations and `initial` blocks set. All of it is constant. */
  initialUpdates(): Update[] {
    const { w, netlist } = this;
    const registers = [...netlist.wires.values()].flatMap((wire) => {
      const isHeld = (bit: number): boolean =>
        this.layout.slots[this.homes[bit] as number]?.held.includes(bit) ?? false;
      if (!wire.initial) return [];
      const values = wire.initial.filter((_, index) => isHeld(wire.first + index));
      return this.assign(w.one, bitsOf(wire).filter(isHeld), values);
    });
    const fills = netlist.cells.filter(({ type }) => type === "$meminit_v2");
    fills.sort((a, b) => Number(a.parameters.PRIORITY) - Number(b.parameters.PRIORITY));
    const rows = fills.flatMap((cell) => {
      const { width } = memoryOf(netlist, cell);
      return Array.from({ length: Number(cell.parameters.WORDS) }, (_, row) => {
        const data = portOf(cell, "DATA").slice(row * width, (row + 1) * width);
        return this.writeRow(w.one, cell, data, w.constant(row));
      });
    });
    return [...registers, ...rows];
  }

  private write({ address, bytes }: Location, value: Bits, mask: Bits): Write {
    const { w } = this;
    const isWhole = mask.every((bit) => bit === ONE);
    return {
      address,
      bytes,
      value: w.readWord(value),
      mask: isWhole ? w.allOnes : w.readWord(mask),
    };
  }

  private writeRow(edge: Node, cell: Cell, data: Bits, rowsOn: Node): Update {
    const { w } = this;
    const enables = portOf(cell, "EN");
    const { isInside, offset, pieces } = this.rowOf(cell, portOf(cell, "ADDR"), rowsOn);
    const isEnabled = w.isNonZero(w.read(enables));
    const isUniform = enables.every((bit) => bit === enables[0]);
    const writes = pieces.map((piece) => {
      const part = (bits: Bits): Bits => bits.slice(piece.low, piece.low + piece.width);
      return this.write(piece, part(data), isUniform ? [ONE] : part(enables));
    });
    const guard = w.apply("and", edge, w.apply("and", isEnabled, isInside));
    return { guard, offset, writes: writes.filter(({ mask }) => !isZero(mask)) };
  }

  private rowOf(cell: Cell, address: Bits, rowsOn = this.w.zero) {
    const { w } = this;
    const memory = memoryOf(this.netlist, cell);
    const { pieces, rowBytes } = this.layout.memories.get(memory) as MemoryPlace;
    const signs = memory.offset < 0 ? Math.max(0, WORD_BITS - address.length) : 0;
    const wide: Vector = w.read(address.concat(new Array(signs).fill(address.at(-1) ?? UNKNOWN)));
    const row = w.apply("add", w.apply("sub", w.saturate(wide), memory.offset), rowsOn);
    const isInside = w.apply("lt", row, memory.size);
    return { isInside, offset: w.apply("mul", w.select(isInside, row, w.zero), rowBytes), pieces };
  }

  /** A wide register mostly keeps its value. The multiplexers before it say when it does not. */
  private skipHolding(target: Bits, values: Bits): { guard: Node; values: Bits } {
    const { w } = this;
    if (isSame(target, values)) return { guard: w.zero, values };
    const mux = this.netlist.cells[this.muxes[values[0] as number] as number];
    const low = mux ? portOf(mux, "Y").indexOf(values[0] as number) : 0;
    const part = (port: string): Bits => portOf(mux as Cell, port).slice(low, low + values.length);
    if (!mux || !isSame(values, part("Y"))) return { guard: w.one, values };

    const [ifSet, ifClear] = [
      this.skipHolding(target, part("B")),
      this.skipHolding(target, part("A")),
    ];
    // Not a select, of which each is its own: the registers of one block should share their guard.
    const choice = w.readWord(portOf(mux, "S"));
    const [taken, passed] = [
      w.apply("and", choice, ifSet.guard),
      w.apply("and", w.not(choice), ifClear.guard),
    ];
    const guard = ifSet.guard === ifClear.guard ? ifSet.guard : w.apply("or", taken, passed);
    if (isZero(ifClear.guard)) return { guard, values: ifSet.values };
    return { guard, values: isZero(ifSet.guard) ? ifClear.values : values };
  }
}
