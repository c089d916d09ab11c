// Where things are in `rtl/ntt/ssma_full.sv`.
import { range } from "../../../math/arrays.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Field } from "../field.ts";
import {
  ctfntUnit,
  type Hardware,
  type Storage,
  ticketIn,
  transformOf,
} from "../radix4/hardware.ts";
import { withDigit } from "../radix4/positions.ts";
import { loadTap } from "../radix4/taps.ts";
import { cellOf, isTransposed, lineOf, modulePlace, modulesOf, readerPlace } from "./layout.ts";

/** The modules keep step, so the first speaks for all. */
export const LEADER = "modules[0].unit";

/** The ticket of the results that left the multipliers `age` cycles ago. */
export function delayedTicket(age: number): string {
  return `writes.leaving[${age}]`;
}

/** The position of the word that has waited `age` cycles in a module's delay line, if any has. */
export function delayedPosition(
  { points }: Field,
  frame: Frame,
  { module, line, age }: { module: number; line: number; age: number },
): number | undefined {
  const ticket = ticketIn(frame, delayedTicket(age));
  if (!transformOf(ticket.op)) return undefined;
  const [lane, source] = isTransposed(points, ticket) ? [module, line] : [line, module];
  const base = ticket.base | withDigit(0, modulePlace(ticket.place), source);
  return withDigit(base, ticket.place, lane);
}

function laneBanks(points: number): Storage {
  return {
    banks: 4 * modulesOf(points),
    banksOf: (memory) => `${memory}_memory`,
    // The first two lanes' banks are offered the host's digit, and the other two its padding.
    load: (memory) =>
      loadTap(memory, points, {
        strobe: `loader.loads_${memory}`,
        position: "loader.position",
        values: ["wdata[0]", "wdata[2]"],
      }),
    wordOf(memory, position, writer) {
      const { bank, address } = cellOf(points, readerPlace(points, writer), position);
      return `${memory}_memory.bank[${bank}].ram.words_q[${address}]`;
    },
    delayOf: (position, writer) => (writer ? lineOf(points, writer, position) : 0),
  };
}

export function fullHardware(field: Field): Hardware {
  const units = range(modulesOf(field.points)).map((index) =>
    ctfntUnit(`module-${index}`, `Module ${index}`, `modules[${index}].unit`, { addStages: 1 }),
  );
  const storage = laneBanks(field.points);
  return { field, prefix: "", storage, units, unitsOf: () => units, isFused: true };
}
