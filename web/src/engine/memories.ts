import { sameBits } from "./bits.ts";
import type { Frame } from "./frame.ts";
import { hierarchyOf } from "./hierarchy.ts";
import type { Model } from "./model.ts";
import { elementsOf, type Signal } from "./signals.ts";

interface Port {
  address: string;
  /** Undefined for a port that is always on. */
  enable: string | undefined;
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
function portsBeside(model: Model, memory: Signal, direction: "r" | "w"): Port[] {
  const owner = hierarchyOf(model).ownerOf(memory.name);
  const find = (name: string): string | undefined =>
    owner.signals.find((signal) => new RegExp(`(^|\\.)${name}(_i)?$`).test(signal.name))?.name;
  const address = find(`${direction}?addr`);
  return address ? [{ address, enable: find(`${direction}e`) }] : [];
}

/** The largest first: small arrays are mostly pipeline registers. */
export function memoriesOf(model: Model): Memory[] {
  const memories = new Map<string, Bank[]>();
  for (const variable of model.signals.variables.filter(({ kind }) => kind === "memory")) {
    const name = variable.name.replace(/\[\d+\](?=[^[]*$)/, "[*]");
    const bank = {
      name: variable.name,
      words: elementsOf(variable),
      readPorts: portsBeside(model, variable, "r"),
      writePorts: portsBeside(model, variable, "w"),
    };
    memories.set(name, [...(memories.get(name) ?? []), bank]);
  }
  const bitsIn = (banks: Bank[]): number =>
    banks.flatMap(({ words }) => words).reduce((sum, { type }) => sum + type.width, 0);
  return [...memories]
    .sort((a, b) => bitsIn(b[1]) - bitsIn(a[1]))
    .map(([name, banks]) => ({ name, banks }));
}

/** The addresses in use in a cycle. Without ports to go by, a word is written if it then changes. */
export function accessesIn(bank: Bank, frame: Frame): { reads: number[]; writes: number[] } {
  const addressed = (ports: Port[]): number[] =>
    ports
      .filter(({ enable }) => enable === undefined || frame.isHigh(enable))
      .map(({ address }) => frame.number(address));
  const reads = addressed(bank.readPorts);
  if (bank.writePorts.length > 0) return { reads, writes: addressed(bank.writePorts) };

  const next = frame.at(Math.min(frame.cycle + 1, frame.run.lastCycle));
  const changing = bank.words.flatMap((word, address) =>
    sameBits(frame.view, next.view, word) ? [] : address,
  );
  return { reads, writes: changing };
}
