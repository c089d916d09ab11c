// From a netlist to a simulator in WebAssembly.
import { CompileError, type Diagnostic, type SourcePlace } from "../diagnostic.ts";
import { COMBINATIONAL_TYPES, computeCell } from "./cells.ts";
import { addClocking, IDLE } from "./clocking.ts";
import { MemoryImage } from "./image.ts";
import { Layout, type Variable } from "./layout.ts";
import type { Port, Simulator } from "./machine.ts";
import { Nets, outputOf } from "./nets.ts";
import { type Order, orderCells } from "./order.ts";
import { Program } from "./program.ts";
import {
  bitsOf,
  type Cell,
  isSet,
  memoryOf,
  type Netlist,
  ONE,
  portOf,
  UNKNOWN,
  type Wire,
  ZERO,
} from "./rtlil.ts";
import { Storage, type Update } from "./storage.ts";
import { NetValues } from "./values.ts";
import { assemble, Functions } from "./wasm.ts";
import type { Location, Node } from "./words.ts";

export interface BuiltSimulator {
  simulator: Simulator;
  /** Where each variable lies in the state. One that the netlist lacks is left out. */
  offsets: ReadonlyMap<string, number>;
  /** The names of the registers, latches and memories. */
  stored: ReadonlySet<string>;
  /** The registers and memories that have no initial value. */
  unset: string[];
  /** Where it divides by anything but a power of two. */
  dividers: SourcePlace[];
  warnings: Diagnostic[];
}

const FLIP_FLOP = /^\$(al)?dffe?$/;
/** Printing changes no signal, and initial values are read apart. */
const PASSED_OVER = /^\$(print|scopeinfo|meminit_v2)$/;
/** A loop may take a pass for each of its bits, and these besides. */
const SPARE_PASSES = 100;
const CLOCK_NAME = /cl(oc)?k(?!_?en)/i;
const LATCH = "is a latch: on some path nothing assigns it, so it keeps its old value.";
const LOOP = "depends on itself with no register between: a loop of logic.";

interface Cells {
  logic: Cell[];
  flipFlops: Cell[];
  latches: Cell[];
  writePorts: Cell[];
}

function sortCells(all: readonly Cell[]): Cells {
  const cells: Cells = { logic: [], flipFlops: [], latches: [], writePorts: [] };
  for (const cell of all) {
    const { type, place } = cell;
    const isClocked = isSet(cell, "CLK_ENABLE");
    if (COMBINATIONAL_TYPES.includes(type) || (type === "$memrd_v2" && !isClocked))
      cells.logic.push(cell);
    else if (FLIP_FLOP.test(type)) cells.flipFlops.push(cell);
    else if (type === "$dlatch") cells.latches.push(cell);
    else if (type === "$memwr_v2" && isClocked) cells.writePorts.push(cell);
    else if (!PASSED_OVER.test(type)) {
      const kind = type === "$tribuf" ? "tristate logic" : `a ${type} cell`;
      const message = `This becomes ${kind}, which cannot be simulated.`;
      throw new CompileError([{ severity: "error", message, place }]);
    }
  }
  return cells;
}

function remark(nets: Nets, cells: Cell[], problem: string): Diagnostic {
  const signal = nets.nameOf(cells.flatMap(outputOf));
  const message = `${signal ?? "This logic"} ${problem}`;
  return { severity: "warning", message, signal, place: cells.find(({ place }) => place)?.place };
}

/** A missing `else` in an `always_comb` makes a loop of multiplexers that passes its value round. */
function onlyHolds(loop: Cell[]): boolean {
  const own = new Set(loop.flatMap(outputOf));
  return loop.every(
    (cell) => cell.type.endsWith("mux") && !portOf(cell, "S").some((bit) => own.has(bit)),
  );
}

/** The netlist has a latch for each bit; a few are enough to point at the mistake. */
function latchWarnings(nets: Nets, latches: Cell[]): Diagnostic[] {
  const warnings = latches.map((latch) => remark(nets, [latch], LATCH));
  return [...new Map(warnings.map((warning) => [warning.signal, warning])).values()];
}

/** Gives a cell that is read before it is computed new nets, which a latch copies to the old. */
function cutLoops({ loops }: Order, netlist: Netlist): Cell[] {
  return [...loops.keys()].map((cell) => {
    const output = outputOf(cell);
    const fresh = bitsOf({ first: netlist.netCount, width: output.length });
    netlist.netCount += output.length;
    cell.ports = { ...cell.ports, [cell.type === "$memrd_v2" ? "DATA" : "Y"]: fresh };
    return { type: "$dlatch", parameters: {}, ports: { D: fresh, Q: output } };
  });
}

/** The usual design: all is clocked by the rising edge of one input, and nothing stored reads that. */
function hasOneEdge(
  { flipFlops, latches, writePorts }: Cells,
  order: Order,
  clock: number,
): boolean {
  const fromClock = new Set([clock]);
  const readsClock = ({ ports }: Cell): boolean =>
    Object.entries(ports).some(
      ([name, bits]) => name !== "CLK" && bits.some((bit) => fromClock.has(bit)),
    );
  for (const cell of order.cells) {
    if (readsClock(cell)) for (const bit of outputOf(cell)) fromClock.add(bit);
  }
  const clocked = [...flipFlops, ...writePorts];
  const isUsual = (cell: Cell): boolean =>
    portOf(cell, "CLK")[0] === clock && isSet(cell, "CLK_POLARITY");
  return (
    clocked.every(isUsual) && ![...latches, ...clocked, ...order.loops.keys()].some(readsClock)
  );
}

/** Edges of any signal: each fires if its level is active, and was not when last looked at. */
class Edges {
  readonly updates: Update[] = [];
  readonly fired: Node[] = [];
  private readonly armed = new Map<string, Location>();

  constructor(cells: readonly Cell[], image: MemoryImage) {
    for (const key of new Set(cells.map(Edges.keyOf))) {
      this.armed.set(key, { address: image.allocate(1), bytes: 1 });
    }
  }

  of(cell: Cell, w: NetValues, storage: Storage): Node {
    const armed = this.armed.get(Edges.keyOf(cell)) as Location;
    const level = storage.isActive(cell, "CLK");
    const edge = w.apply("and", level, w.load(armed, 1));
    if (!this.fired.includes(edge)) {
      this.fired.push(edge);
      const writes = [{ ...armed, value: w.not(level), mask: w.allOnes }];
      this.updates.push({ guard: w.one, offset: w.zero, writes });
    }
    return edge;
  }

  private static keyOf(cell: Cell): string {
    return `${portOf(cell, "CLK")} ${isSet(cell, "CLK_POLARITY")}`;
  }
}

/** The words of a wide register are separate cells, and are cheaper under one guard. */
function mergeByGuard(updates: readonly Update[]): Update[] {
  const merged: Update[] = [];
  const byGuard = new Map<Node, Update>();
  for (const update of updates) {
    const like = update.guard.op === "const" ? undefined : byGuard.get(update.guard);
    if (like) like.writes.push(...update.writes);
    else byGuard.set(update.guard, merged[merged.push(update) - 1] as Update);
  }
  return merged;
}

function storedNames(netlist: Netlist, { flipFlops, latches, writePorts }: Cells): Set<string> {
  const isStored = new Uint8Array(netlist.netCount);
  for (const cell of [...flipFlops, ...latches]) {
    for (const bit of outputOf(cell)) isStored[bit] = 1;
  }
  const wires = [...netlist.wires.values()].filter(({ first, width }) =>
    isStored.subarray(first, first + width).includes(1),
  );
  const memories = writePorts.map((cell) => memoryOf(netlist, cell));
  return new Set([...wires, ...memories].map(({ name }) => name));
}

/** The input that clocks most. Empty if none clocks anything. */
function findClock(inputs: readonly Wire[], { flipFlops, writePorts }: Cells): string {
  const clocks = [...flipFlops, ...writePorts].map((cell) => portOf(cell, "CLK")[0]);
  const counts = inputs.map(({ name, first }) => ({
    name,
    count: clocks.filter((net) => net === first).length,
  }));
  counts.sort((a, b) => b.count - a.count);
  // A gated clock reaches no register directly.
  const named =
    clocks.length > 0
      ? inputs.find(({ name, width }) => width === 1 && CLOCK_NAME.test(name))
      : undefined;
  const busy = counts.filter(({ count }) => count > 0);
  return (busy.find(({ name }) => CLOCK_NAME.test(name)) ?? named ?? busy[0])?.name ?? "";
}

function unsetNames(netlist: Netlist, stored: ReadonlySet<string>): string[] {
  const filled = netlist.cells
    .filter(({ type }) => type === "$meminit_v2")
    .map((cell) => memoryOf(netlist, cell).name);
  return [...stored].filter(
    (name) =>
      !filled.includes(name) &&
      (netlist.wires.get(name)?.initial ?? []).every((bit) => bit === UNKNOWN),
  );
}

function dividersIn(logic: readonly Cell[]): SourcePlace[] {
  const isPowerOfTwo = (bits: number[]): boolean =>
    bits.filter((bit) => bit !== ZERO).join() === `${ONE}`;
  const dividers = logic.filter(
    (cell) => /^\$(div|mod)$/.test(cell.type) && !isPowerOfTwo(portOf(cell, "B")),
  );
  return dividers.map(({ place = { file: "", line: 1, column: 1 } }) => place);
}

/** Without `givenClock`, the clock is found. */
export function buildSimulator(
  netlist: Netlist,
  variables: readonly Variable[],
  givenClock: string | undefined,
): BuiltSimulator {
  const nets = new Nets(netlist);
  const cells = sortCells(nets.cells);
  const order = orderCells(cells.logic, netlist.netCount);
  const loops = [...order.loops.values()].map((loop) =>
    remark(nets, loop, onlyHolds(loop) ? LATCH : LOOP),
  );
  const latches = latchWarnings(nets, cells.latches);
  const warnings = [...nets.warnings, ...latches, ...loops];
  const cuts = cutLoops(order, netlist);

  const inputs = [...netlist.wires.values()].filter(({ direction }) => direction === "input");
  const clock = givenClock ?? findClock(inputs, cells);
  const stored = storedNames(netlist, cells);
  const isHeld = new Uint8Array(netlist.netCount);
  const held = [...cells.flipFlops, ...cells.latches, ...cuts].map(outputOf);
  for (const bits of [...inputs.map(bitsOf), ...held]) {
    for (const bit of bits) isHeld[bit] = 1;
  }
  const image = new MemoryImage();
  const layout = new Layout(netlist, nets, variables, isHeld, image);
  const isUsual = hasOneEdge(cells, order, netlist.wires.get(clock)?.first ?? -1);
  const edges = new Edges(isUsual ? [] : [...cells.flipFlops, ...cells.writePorts], image);
  image.closeState();

  const w = new NetValues(image, netlist.netCount);
  const storage = new Storage(netlist, layout, w);
  for (const cell of order.cells) {
    if (cell.type === "$memrd_v2") storage.readMemory(cell);
    else w.define(outputOf(cell), computeCell(w, cell));
  }
  for (const { offset, writes, guard } of storage.initialUpdates()) {
    for (const { address, bytes, value, mask } of guard === w.one ? writes : []) {
      image.preset({ address: address + Number(offset.value), bytes }, value.value, mask.value);
    }
  }

  const edgeOf = (cell: Cell): Node => (isUsual ? w.one : edges.of(cell, w, storage));
  const clocked = [
    ...mergeByGuard(cells.flipFlops.map((cell) => storage.clockRegister(edgeOf(cell), cell))),
    ...cells.writePorts.map((cell) => storage.writeMemory(edgeOf(cell), cell)),
    ...edges.updates,
  ];
  const follow = (cell: Cell, guard: Node, port: string): Update =>
    storage.follow(guard, portOf(cell, "Q"), portOf(cell, port));
  const unclocked = [
    ...cuts.map((cell) => follow(cell, w.one, "D")),
    ...cells.latches.map((cell) => follow(cell, storage.isActive(cell, "EN"), "D")),
    ...cells.flipFlops
      .filter(({ ports }) => "ALOAD" in ports)
      .map((cell) => follow(cell, storage.isActive(cell, "ALOAD"), "AD")),
  ];

  const flag = { address: image.allocate(1), bytes: 1 };
  const any = (guards: Node[]) => ({ to: flag, value: w.reduce("or", guards) });
  const program = new Program(w, image);
  const functions = new Functions();
  const logic = {
    computeWires: functions.sequence(program.computeWires(layout.slots)),
    followLevels: functions.sequence(
      program.update(unclocked, any(unclocked.map(({ guard }) => guard))),
    ),
    takeEdges: functions.sequence(program.update(clocked, isUsual ? undefined : any(edges.fired))),
  };
  const clocking = {
    flagAddress: flag.address,
    idleAddress: image.allocate(IDLE.bytes),
    clockAddress: layout.offsets.get(clock),
    hasOneEdge: isUsual,
    hasLevels: unclocked.length > 0,
    mostPasses: cuts.reduce((passes, cut) => passes + outputOf(cut).length, SPARE_PASSES),
  };
  const memory = image.toBytes();
  const ports = inputs.flatMap(({ name, width }): Port[] => {
    const offset = layout.offsets.get(name);
    return offset === undefined ? [] : [{ name, width, offset }];
  });
  return {
    simulator: {
      ...clocking,
      wasm: assemble(functions, addClocking(functions, clocking, logic), memory.length),
      memory,
      stateSize: image.stateSize,
      ports,
      clock,
      suspect: loops[0] ?? latches[0],
    },
    offsets: layout.offsets,
    stored,
    unset: unsetNames(netlist, stored),
    dividers: dividersIn(cells.logic),
    warnings,
  };
}
