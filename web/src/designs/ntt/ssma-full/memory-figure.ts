// The lanes' banks, in which every pass moves the positions to where the next one wants them.
import { at, range } from "../../../math/arrays.ts";
import { rememberAll } from "../../../math/memo.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Hardware, MemoryName } from "../radix4/hardware.ts";
import { banksFigure, type Tenancy } from "../radix4/memory-figure.ts";
import type { Probes } from "../radix4/probes.ts";
import { cellOf, readerPlace } from "./layout.ts";

interface Arrival {
  position: number;
  /** The cycle of the write. */
  cycle: number;
}

/** A cell holds the position whose checkpoint last sent a word there. */
function tenancyOf({ field, storage }: Hardware, { stored }: Probes, start: Frame): Tenancy {
  const arrivalsIn = rememberAll((memory: MemoryName) => {
    const arrivals = range(field.points).map((): Arrival[] => []);
    for (const { tap, writer } of stored[memory]) {
      for (const position of range(field.points)) {
        const made = start.eventCycle(...tap.eventOf(position)) ?? Infinity;
        const { bank, address } = cellOf(field.points, readerPlace(field.points, writer), position);
        const cycle = made + storage.delayOf(position, writer);
        at(arrivals, address * storage.banks + bank).push({ position, cycle });
      }
    }
    return arrivals;
  });
  return (memory, bank, address) => (frame) => {
    const arrivals = at(arrivalsIn(memory), address * storage.banks + bank);
    // An empty cell is named after the digit that the host will bring.
    return (arrivals.findLast(({ cycle }) => cycle < frame.cycle) ?? at(arrivals, 0)).position;
  };
}

export function memoryFigure(hardware: Hardware, probes: Probes): Figure {
  return banksFigure(
    hardware,
    "Each lane reads a bank of its own, so a pass stores every position where the next pass wants it.",
    (start) => tenancyOf(hardware, probes, start),
  );
}
