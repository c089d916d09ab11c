// A processing element as the figures see it, whichever design it belongs to.
import type { Frame } from "../../scene/frame.ts";
import type { Tone } from "../../scene/marks.ts";
import type { Pen } from "../../scene/schematic/pen.ts";
import { iterationName, type Task } from "../../scene/task-graph.ts";
import type { Units } from "../design.ts";

export interface Pe {
  index: number;
  /** Its instance in the RTL, and that of its adder, which may be the same. */
  path: string;
  adderPath: string;
  /** The full name of one of its adder's signals, by the name that `speculative_pe.sv` gives it. */
  signal(name: string): string;
  /** High in the cycle after a task, when its sum is at the output. */
  fresh: string;
  /** The ids of the checkpoints that hold its words and its carries. They may be the same. */
  sums: string;
  carries: string;
  /** The task that it runs after so many others. */
  taskAfter(count: number): Task;
  /** As in a task graph, for a PE that may run several products in a row. */
  iterationsEach?: number;
}

export function isWorking(frame: Frame, pe: Pe): boolean {
  return frame.isHigh(pe.signal("active_i"));
}

export function asUnits(pes: readonly Pe[]): Units {
  const signals = pes.map((pe) => pe.signal("active_i"));
  return { name: "PEs", isBusy: signals.map((signal) => (frame) => frame.isHigh(signal)) };
}

/** The task on a working PE's inputs follows from the number of sums it has delivered. */
export function presentTask(frame: Frame, pe: Pe): Task {
  return pe.taskAfter(frame.eventCount(pe.sums));
}

export function iterationOf({ iterationsEach }: Pe, { iteration }: Task): string {
  return iterationName(iteration, iterationsEach);
}

/** The task whose sum is at the output. */
export function latestTask(frame: Frame, pe: Pe): Task {
  return pe.taskAfter(Math.max(0, frame.eventCount(pe.sums) - 1));
}

/** For an output of a PE: lit while fresh, and marked if its checkpoint failed. */
export function outputTone(pe: Pe, checkpoint: string): (frame: Frame) => Tone {
  return (frame) => {
    if (!frame.isHigh(pe.fresh)) return "idle";
    return frame.isWrong(checkpoint, frame.eventCount(checkpoint) - 1) ? "wrong" : "active";
  };
}

/** The sum that assumes a value for the missing bits, before or in its register. */
export function guessSignal(guess: number, digitBits: number, side: "d" | "q"): string {
  return digitBits === 1 ? `${guess ? "odd" : "even"}_${side}` : `branch_${side}[${guess}]`;
}

/** Lit while the PE works. It names signals as `Pe.signal` does, and knows `fresh` too. */
export function penFor(pen: Pen, pe: Pe): Pen {
  const rename = (name: string): string => `/${name === "fresh" ? pe.fresh : pe.signal(name)}`;
  return pen.inside(`/${pe.adderPath}`, rename).as("sum").lit("active_i");
}
