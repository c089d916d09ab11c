// Reads the flat netlist that Yosys writes, in its own text format.
import { refuse, type SourcePlace } from "../diagnostic.ts";

/** Nets by number, lowest bit first. The first few numbers are the constants. */
export type Bits = number[];

export const ZERO = 0;
export const ONE = 1;
export const UNKNOWN = 2;
export const FLOATING = 3;
export const FIRST_NET = 4;

export const MOST_NETS = 20_000_000;

export interface Wire {
  /** The path of a signal. The names that Yosys makes up begin with `$`. */
  name: string;
  first: number;
  width: number;
  direction?: string;
  initial?: Bits;
}

export interface Memory {
  name: string;
  width: number;
  size: number;
  /** The address of the first row. */
  offset: number;
}

export interface Cell {
  type: string;
  parameters: Record<string, string>;
  ports: Record<string, Bits>;
  place?: SourcePlace;
}

export interface Netlist {
  wires: Map<string, Wire>;
  memories: Map<string, Memory>;
  /** A plain connection is a `$buf`. */
  cells: Cell[];
  netCount: number;
}

const DIGITS: Record<string, number> = { 0: ZERO, 1: ONE, z: FLOATING };

export function bitsOf({ first, width }: Pick<Wire, "first" | "width">): Bits {
  const bits = new Array<number>(width);
  for (let index = 0; index < width; index++) bits[index] = first + index;
  return bits;
}

export function portOf(cell: Cell, name: string): Bits {
  return cell.ports[name] ?? [];
}

export function isSet(cell: Cell, parameter: string): boolean {
  return cell.parameters[parameter]?.endsWith("1") ?? false;
}

export function memoryOf({ memories }: Netlist, cell: Cell): Memory {
  return memories.get(JSON.parse(cell.parameters.MEMID ?? "").slice(1)) as Memory;
}

function nameOf(token: string): string {
  return token.startsWith("\\") ? token.slice(1) : token;
}

/** A whole number has 32 bits. In `8'x`, the one digit stands for all. */
function readConstant(token: string): Bits {
  const [size = "", sized] = token.split(/'s?/);
  const width = sized === undefined ? 32 : Number(size);
  const digits = sized ?? (Number(size) >>> 0).toString(2).padStart(32, "0");
  const bits = new Array<number>(width);
  for (let index = 0; index < width; index++) {
    bits[index] = DIGITS[digits.charAt(Math.max(0, digits.length - 1 - index))] ?? UNKNOWN;
  }
  return bits;
}

/** Takes one signal off the front of `tokens`, which are in reverse. */
function takeSignal(tokens: string[], wires: Netlist["wires"]): Bits {
  const token = tokens.pop() ?? "";
  if (token === "{") {
    const parts: Bits[] = [];
    while (tokens.at(-1) !== "}") parts.push(takeSignal(tokens, wires));
    tokens.pop();
    return parts.reverse().flat();
  }
  const wire = wires.get(nameOf(token));
  if (!wire) return readConstant(token);
  if (!tokens.at(-1)?.startsWith("[")) return bitsOf(wire);
  const [high = 0, low = high] = (tokens.pop() ?? "").slice(1, -1).split(":").map(Number);
  return bitsOf({ first: wire.first + low, width: high - low + 1 });
}

function readPlace(attribute: string): SourcePlace | undefined {
  const [, file, line, column] = /"(.+?):(\d+)\.(\d+)/.exec(attribute) ?? [];
  return file === undefined ? undefined : { file, line: Number(line), column: Number(column) };
}

function optionOf(tokens: string[], name: string, fallback: number): number {
  return tokens.includes(name) ? Number(tokens[tokens.indexOf(name) + 1]) : fallback;
}

export function readRtlil(text: string): Netlist {
  const netlist: Netlist = {
    wires: new Map(),
    memories: new Map(),
    cells: [],
    netCount: FIRST_NET,
  };
  const { wires, memories, cells } = netlist;
  let bitCount = 0;
  let place: SourcePlace | undefined;
  let initial: Bits | undefined;
  let cell: Cell | undefined;

  function count(bits: number): void {
    bitCount += bits;
    if (bitCount <= MOST_NETS) return;
    refuse(`The design has over ${MOST_NETS / 1e6} million bits of wires and memories, the limit.`);
  }

  for (const line of text.split("\n")) {
    const [keyword, ...tokens] = line.trim().split(/ +/);
    const [first = "", second = ""] = tokens;
    const name = nameOf(tokens.at(-1) ?? "");
    switch (keyword) {
      case "attribute":
        if (first === "\\src") place = readPlace(line);
        if (first === "\\init") initial = readConstant(second);
        continue;
      case "wire": {
        const width = optionOf(tokens, "width", 1);
        const direction = tokens.find((token) => /^(input|output|inout)$/.test(token));
        wires.set(name, { name, first: netlist.netCount, width, direction, initial });
        netlist.netCount += width;
        count(width);
        break;
      }
      case "memory": {
        const [width, size] = [optionOf(tokens, "width", 1), optionOf(tokens, "size", 0)];
        memories.set(name, { name, width, size, offset: optionOf(tokens, "offset", 0) });
        count(width * size);
        break;
      }
      case "cell":
        cell = { type: nameOf(first), parameters: {}, ports: {}, place };
        cells.push(cell);
        break;
      case "parameter":
        if (cell) cell.parameters[nameOf(tokens.at(-2) ?? "")] = tokens.at(-1) ?? "";
        break;
      case "connect": {
        tokens.reverse();
        const port = cell && nameOf(tokens.pop() ?? "");
        const bits = takeSignal(tokens, wires);
        if (cell && port) cell.ports[port] = bits;
        else {
          const ports = { Y: bits, A: takeSignal(tokens, wires) };
          cells.push({ type: "$buf", parameters: {}, ports });
        }
        break;
      }
      case "end":
        cell = undefined;
    }
    place = undefined;
    initial = undefined;
  }
  return netlist;
}
