// Finds what drives each net, and what is wrong with that.
import { CompileError, type Diagnostic } from "../diagnostic.ts";
import {
  type Bits,
  bitsOf,
  type Cell,
  FIRST_NET,
  FLOATING,
  type Netlist,
  portOf,
  UNKNOWN,
  type Wire,
} from "./rtlil.ts";

const NONE = -1;

export function outputPortOf({ type, ports }: Cell): string {
  if (type === "$memrd_v2") return "DATA";
  return "Q" in ports ? "Q" : "Y";
}

export function outputOf(cell: Cell): Bits {
  return portOf(cell, outputPortOf(cell));
}

export function inputsOf(cell: Cell): Bits[] {
  const output = outputPortOf(cell);
  return Object.entries(cell.ports).flatMap(([name, bits]) => (name === output ? [] : [bits]));
}

/** A netlist without its plain connections: each cell's inputs are the nets at their far ends. */
export class Nets {
  readonly cells: Cell[] = [];
  readonly warnings: Diagnostic[] = [];
  private readonly named: Wire[];
  /** The net that each is connected to, or itself where a cell or an input drives it. */
  private readonly sources: Int32Array;

  constructor({ wires, cells, netCount }: Netlist) {
    this.named = [...wires.values()].filter(({ name }) => !name.startsWith("$"));
    this.sources = new Int32Array(netCount).fill(NONE);
    for (let constant = 0; constant < FIRST_NET; constant++) this.sources[constant] = constant;

    for (const wire of this.named) {
      if (wire.direction === "inout")
        this.refuse(wire, "is an inout port, which cannot be simulated.");
      if (wire.direction === "input") this.drive(bitsOf(wire), bitsOf(wire));
    }
    for (const cell of cells) {
      const output = outputOf(cell);
      this.drive(output, cell.type === "$buf" ? portOf(cell, "A") : output, cell);
      if (cell.type !== "$buf") this.cells.push(cell);
    }
    this.warnOfUndriven();
    for (const cell of this.cells) this.connect(cell);
  }

  /** The nets that drive these. One that nothing drives is unknown. */
  resolve(bits: Bits): Bits {
    return bits.map((bit) => this.sourceOf(bit));
  }

  /** The name of a signal that carries one of these nets. */
  nameOf(bits: Bits): string | undefined {
    const wanted = new Set(this.resolve(bits));
    const carries = (wire: Wire): boolean =>
      bitsOf(wire).some((bit) => wanted.has(this.sourceOf(bit)));
    return (this.ownerOf(bits[0] ?? NONE) ?? this.named.find(carries))?.name;
  }

  private ownerOf(bit: number): Wire | undefined {
    return this.named.find(({ first, width }) => first <= bit && bit < first + width);
  }

  private refuse(wire: Wire | undefined, problem: string, cell?: Cell): never {
    const message = `${wire?.name ?? "This signal"} ${problem}`;
    throw new CompileError([
      { severity: "error", message, signal: wire?.name, place: cell?.place },
    ]);
  }

  private drive(bits: Bits, from: Bits, cell?: Cell): void {
    for (const [index, bit] of bits.entries()) {
      if (bit < FIRST_NET) continue;
      if (this.sources[bit] !== NONE) {
        this.refuse(this.ownerOf(bit), "has several drivers. Assign it in one place only.", cell);
      }
      this.sources[bit] = from[index] ?? UNKNOWN;
    }
  }

  private sourceOf(bit: number): number {
    const { sources } = this;
    let end = bit;
    for (let steps = 0; end !== NONE && sources[end] !== end; steps++) {
      if (steps > sources.length) {
        this.refuse(this.ownerOf(end), "is connected to itself, so nothing gives it a value.");
      }
      end = sources[end] ?? NONE;
    }
    const source = end === NONE ? UNKNOWN : end;
    if (sources[bit] !== NONE) sources[bit] = source;
    return source;
  }

  private warnOfUndriven(): void {
    for (const wire of this.named) {
      const sources = this.sources.subarray(wire.first, wire.first + wire.width);
      if (!sources.every((source) => source === NONE || source === UNKNOWN)) continue;
      const message = `Nothing gives ${wire.name} a value, so it reads as 0.`;
      this.warnings.push({ severity: "warning", message, signal: wire.name });
    }
  }

  private connect(cell: Cell): void {
    const output = outputPortOf(cell);
    for (const [name, bits] of Object.entries(cell.ports)) {
      if (name === output) continue;
      const sources = this.resolve(bits);
      cell.ports[name] = sources;
      if (sources.includes(FLOATING) && !/^\$(eqx|nex)$/.test(cell.type)) {
        this.refuse(undefined, "can be z, and tristate logic cannot be simulated.", cell);
      }
    }
  }
}
