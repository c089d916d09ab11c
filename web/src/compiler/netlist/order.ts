// Puts combinational cells in an order in which each comes after those that it reads.
import { inputsOf, outputOf } from "./nets.ts";
import { type Cell, portOf } from "./rtlil.ts";

export interface Order {
  cells: Cell[];
  /** Each of these is read before it is computed, and so closes a loop: the cells that follow it. */
  loops: Map<Cell, Cell[]>;
}

const BITWISE = /^\$(not|and|or|xor|xnor|bwmux|mux|pmux)$/;

function driversOf(cells: readonly Cell[], netCount: number): (cell: Cell) => Cell[] {
  const drivers = new Int32Array(netCount).fill(-1);
  for (const [index, cell] of cells.entries()) {
    for (const bit of outputOf(cell)) drivers[bit] = index;
  }
  return (cell) => {
    const indices = new Set<number>();
    for (const bits of inputsOf(cell)) {
      for (const bit of bits) indices.add(drivers[bit] ?? -1);
    }
    return [...indices].flatMap((index) => cells[index] ?? []);
  };
}

/** Depth first, on a stack of its own, since a carry chain is thousands of cells deep. */
function sort(cells: readonly Cell[], netCount: number): Order {
  const drivers = driversOf(cells, netCount);
  const order: Order = { cells: [], loops: new Map() };
  const seen = new Set<Cell>();
  const depths = new Map<Cell, number>();
  const path: { cell: Cell; waitsFor: Cell[] }[] = [];

  function enter(cell: Cell): void {
    const depth = depths.get(cell);
    if (depth !== undefined && !order.loops.has(cell)) {
      const loop = path.slice(depth).map((step) => step.cell);
      order.loops.set(cell, loop);
    }
    if (seen.has(cell)) return;
    seen.add(cell);
    depths.set(cell, path.length);
    path.push({ cell, waitsFor: drivers(cell).reverse() });
  }

  for (const root of cells) {
    enter(root);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = step.waitsFor.pop();
      if (next) enter(next);
      else {
        path.pop();
        depths.delete(step.cell);
        order.cells.push(step.cell);
      }
    }
  }
  return order;
}

function canSplit(cell: Cell): boolean {
  const width = portOf(cell, "Y").length;
  const isEven = (port: string): boolean => portOf(cell, port).length % width === 0;
  const fits = portOf(cell, "A").length === width && isEven("B");
  return BITWISE.test(cell.type) && width > 1 && fits;
}

function splitIntoBits(cell: Cell): Cell[] {
  const output = portOf(cell, "Y");
  return output.map((_, index) => {
    const ports = Object.entries(cell.ports).map(([name, bits]) => {
      const isShared = name === "S" && cell.type !== "$bwmux";
      return [name, isShared ? bits : bits.filter((_, at) => at % output.length === index)];
    });
    return { ...cell, ports: Object.fromEntries(ports) };
  });
}

/** In `c = g | p & {c, cin}` a cell reads itself, yet no bit does: taken apart, it has no loop. */
export function orderCells(cells: readonly Cell[], netCount: number): Order {
  const order = sort(cells, netCount);
  const wide = new Set([...order.loops.values()].flat().filter(canSplit));
  if (wide.size === 0) return order;
  const parts = cells.flatMap((cell) => (wide.has(cell) ? splitIntoBits(cell) : cell));
  return orderCells(parts, netCount);
}
