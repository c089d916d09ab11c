import type { Circuit } from "./circuit.ts";
import type { Frame } from "./frame.ts";
import { hierarchyOf } from "./hierarchy.ts";
import { bitsIn, hasChanged } from "./recording.ts";
import { elementsOf, type Signal } from "./signals.ts";

interface Port {
  address: Signal;
  /** Undefined for a port that is always on. */
  enable: Signal | undefined;
}

export interface Bank {
  name: string;
  words: Signal[];
  readPorts: Port[];
  writePorts: Port[];
}

/** One RAM, or the like RAMs of a generate loop side by side. */
export interface Memory {
  /** With `[*]` for the index of a bank. */
  name: string;
  banks: Bank[];
}

/** A RAM's module names its ports `raddr_i` with `re_i` and `waddr_i` with `we_i`, or shares an `addr`. */
function portsBeside(circuit: Circuit, memory: Signal, direction: "r" | "w"): Port[] {
  const owner = hierarchyOf(circuit).ownerOf(memory.name);
  const find = (name: string): Signal | undefined =>
    owner.signals.find((signal) => new RegExp(`(^|\\.)${name}(_i)?$`).test(signal.name));
  const address = find(`${direction}?addr`);
  return address ? [{ address, enable: find(`${direction}e`) }] : [];
}

/** The largest first: small arrays are mostly pipeline registers. */
export function memoriesOf(circuit: Circuit): Memory[] {
  const memories = new Map<string, Bank[]>();
  for (const variable of circuit.signals.variables.filter(({ kind }) => kind === "memory")) {
    const name = variable.name.replace(/\[\d+\](?=[^[]*$)/, "[*]");
    const bank = {
      name: variable.name,
      words: elementsOf(variable),
      readPorts: portsBeside(circuit, variable, "r"),
      writePorts: portsBeside(circuit, variable, "w"),
    };
    memories.set(name, [...(memories.get(name) ?? []), bank]);
  }
  const capacityOf = (banks: Bank[]): number =>
    banks.flatMap(({ words }) => words).reduce((sum, { type }) => sum + type.width, 0);
  return [...memories]
    .sort((a, b) => capacityOf(b[1]) - capacityOf(a[1]))
    .map(([name, banks]) => ({ name, banks }));
}

/** The addresses in use in a cycle. Without ports to go by, a word is written if it then changes. */
export function accessesIn(bank: Bank, frame: Frame): { reads: number[]; writes: number[] } {
  const addressed = (ports: Port[]): number[] =>
    ports
      .filter(({ enable }) => enable === undefined || bitsIn(frame, enable))
      .flatMap(({ address }) => bitsIn(frame, address) ?? [])
      .map(Number);
  const reads = addressed(bank.readPorts);
  if (bank.writePorts.length > 0) return { reads, writes: addressed(bank.writePorts) };

  const next = frame.at(Math.min(frame.cycle + 1, frame.run.lastCycle));
  const changing = bank.words.flatMap((word, address) =>
    hasChanged(frame, next, word) ? address : [],
  );
  return { reads, writes: changing };
}
