// The memories of `banked_memory.sv`: four banks each, in which a position never moves.
import { range } from "../../../math/arrays.ts";
import type { MemoryName, Storage } from "./hardware.ts";
import { digitOf, LANES } from "./positions.ts";
import { loadTap } from "./taps.ts";

function banksOf(memory: MemoryName): string {
  return `shell.${memory}_memory.banks`;
}

/** As `bank_of` in the RTL. */
function bankOf(position: number): number {
  return range(4).reduce((sum, place) => sum + digitOf(position, place), 0) % 4;
}

export function positionAt(bank: number, address: number): number {
  return 4 * address + LANES.findIndex((lane) => bankOf(4 * address + lane) === bank);
}

export function memoryWord(memory: MemoryName, position: number): string {
  return `${banksOf(memory)}.bank[${bankOf(position)}].ram.words_q[${position >> 2}]`;
}

export function skewedBanks(points: number): Storage {
  return {
    banks: LANES.length,
    banksOf,
    // Lane 0 writes the host's digit, and lane 1 the zero that pads it.
    load: (memory) =>
      loadTap(memory, points, {
        strobe: `shell.${memory}_memory.loads`,
        position: `${banksOf(memory)}.wposition_i[0]`,
        values: [0, 1].map((lane) => `${banksOf(memory)}.wdata_i[${lane}]`),
      }),
    wordOf: memoryWord,
    delayOf: () => 0,
  };
}
