// Where things are in a design built on `ring_shell.sv`: p PEs that take turns at the iterations.

import { at, range } from "../../../math/arrays.ts";
import { rememberAll } from "../../../math/memo.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Mapping } from "../mapping.ts";
import type { Pe } from "../pe.ts";
import type { RingSizes } from "../words.ts";

export const SUBTRACTOR = "shell.subtractor";

export interface RingPe extends Pe {
  /** The full name of a signal of the PE's own module. */
  own(name: string): string;
}

export interface RingShape {
  /** The words of one iteration. */
  words: number;
  /** The cycles that a word takes to pass all the PEs. */
  lap: number;
  /** The instance of `speculative_pe.sv` within a PE, if it has one. */
  adder?: string;
  /** The PE's own name for a signal that `speculative_pe.sv` names so. */
  rename(name: string): string;
  /** Whether carries have checkpoints of their own; else they share the word's. */
  splitsCarries?: boolean;
}

export interface Ring {
  sizes: RingSizes;
  words: number;
  queueDepth: number;
  pes: RingPe[];
  /** The PE that runs the last iteration. */
  exit: RingPe;
  place: Mapping["place"];
}

const PLAIN_NAMES: Record<string, string> = {
  active_i: "tag_i.valid",
  x_i: "x",
  q_i: "q",
  word_o: "sum_q.word",
  carry_o: "sum_q.carry",
};

/** For a PE that holds its adder itself. */
export function plainName(name: string): string {
  return PLAIN_NAMES[name] ?? name;
}

export function ringOf(sizes: RingSizes, shape: RingShape): Ring {
  const { words, lap, adder, rename, splitsCarries } = shape;
  const { n, p } = sizes;
  const pes = range(p).map((index): RingPe => {
    const path = `pe[${index}].core`;
    const own = rememberAll((name: string) => `${path}.${name}`);
    return {
      index,
      path,
      adderPath: adder ? own(adder) : path,
      own,
      signal: (name) => own(rename(name)),
      fresh: own("tag_q.valid"),
      sums: `sum ${index}`,
      carries: `${splitsCarries ? "carry" : "sum"} ${index}`,
      taskAfter: (count) => ({
        iteration: index + p * Math.floor(count / words),
        word: count % words,
      }),
    };
  });
  return {
    sizes,
    words,
    queueDepth: Math.max(0, words - lap),
    pes,
    exit: at(pes, (n - 1) % p),
    place: ({ iteration, word }) => ({
      pe: at(pes, iteration % p),
      turn: Math.floor(iteration / p) * words + word,
    }),
  };
}

export function queueStage(queue: string, stage: number): string {
  return `${queue}.line.stage_q[${stage}]`;
}

/** A stage holds a word if any of its markers is high. */
export function isQueued(frame: Frame, stage: number): boolean {
  return frame.isHigh(queueStage("shell.tag_queue", stage));
}

export function queueFill(frame: Frame, { queueDepth }: Ring): number {
  return range(queueDepth).filter((stage) => isQueued(frame, stage)).length;
}
