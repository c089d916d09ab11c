// Switching activity: how many stored bits each clock edge changes.

import type { Circuit } from "./circuit.ts";
import type { SignalKind } from "./manifest.ts";
import type { Run } from "./run.ts";
import { elementsOf } from "./signals.ts";

/** Entry c counts the bits that differ between cycle c and cycle c + 1. */
export interface Toggles {
  registers: Uint32Array;
  /** Arrays that the clock writes: RAMs, queues and register files. */
  memories: Uint32Array;
}

/** A 32-bit word of the state, and the bits of it that count. */
interface MaskedWord {
  offset: number;
  mask: number;
}

/** The state also holds wires and the simulator's own variables, which the masks leave out. */
function maskedWords({ signals }: Circuit, kind: SignalKind): MaskedWord[] {
  const masks = new Map<number, number>();
  const stored = signals.variables.filter((signal) => signal.kind === kind).flatMap(elementsOf);
  for (const { offset, type } of stored) {
    for (let low = 0; low < type.width; low += 8) {
      const byte = offset + low / 8;
      const bits = (1 << Math.min(8, type.width - low)) - 1;
      const word = byte & ~3;
      masks.set(word, (masks.get(word) ?? 0) | (bits << (8 * (byte - word))));
    }
  }
  return [...masks].map(([offset, mask]) => ({ offset, mask }));
}

/** Adds neighbouring bits, then pairs, then all four bytes at once. */
function countOnes(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function countDifferences(words: MaskedWord[], before: DataView, after: DataView): number {
  let count = 0;
  for (const { offset, mask } of words) {
    count += countOnes((before.getInt32(offset, true) ^ after.getInt32(offset, true)) & mask);
  }
  return count;
}

/** Finds a circuit's stored bits once, and then measures any number of its runs. */
export function toggleCounter(circuit: Circuit): (run: Run) => Toggles {
  const registerWords = maskedWords(circuit, "register");
  const memoryWords = maskedWords(circuit, "memory");
  return (run) => {
    const registers = new Uint32Array(run.lastCycle);
    const memories = new Uint32Array(run.lastCycle);
    let before: DataView | undefined;
    for (const { cycle, view } of run.scan()) {
      if (before) {
        registers[cycle - 1] = countDifferences(registerWords, before, view);
        memories[cycle - 1] = countDifferences(memoryWords, before, view);
      }
      before = view;
    }
    return { registers, memories };
  };
}
