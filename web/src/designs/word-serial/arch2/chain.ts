// Where things are in `rtl/word-serial/arch2.sv`.
import type { Frame } from "../../../scene/frame.ts";
import type { Tone } from "../../../scene/marks.ts";

export interface Pe {
  index: number;
  type: "D" | "E" | "F";
  /** The full name of one of its adder's signals. */
  signal(name: string): string;
  /** The ids of its checkpoints. */
  sums: string;
  carries: string;
}

export function peAt(index: number, count: number): Pe {
  const type = index === 0 ? "D" : index === count - 1 ? "F" : "E";
  const path = { D: "pe_d.core", E: `pe[${index}].core`, F: "pe_f" }[type];
  return {
    index,
    type,
    signal: (name) => `${path}.${name}`,
    sums: `sum ${index}`,
    carries: `carry ${index}`,
  };
}

export function isWorking(frame: Frame, pe: Pe): boolean {
  return frame.isHigh(pe.signal("active_i"));
}

/** High in the cycle after a task, when its sum has been selected. */
export function holdsSumSignal(pe: Pe): string {
  return `active_q[${pe.index + 1}]`;
}

/** The iteration on a working PE's inputs is the number of sums it has delivered. */
export function iterationOf(frame: Frame, pe: Pe): number {
  return frame.eventCount(pe.sums);
}

/** A task's sum is seen one cycle after the task, behind the register. */
export function taskCycle(frame: Frame, pe: Pe, iteration: number): number | undefined {
  const seenAt = frame.eventCycle(pe.sums, iteration);
  return seenAt === undefined ? undefined : seenAt - 1;
}

/** For an output of a PE: lit while fresh, and marked if its checkpoint failed. */
export function outputTone(pe: Pe, checkpoint: string): (frame: Frame) => Tone {
  return (frame) => {
    if (!frame.isHigh(holdsSumSignal(pe))) return "idle";
    return frame.isWrong(checkpoint, frame.eventCount(checkpoint) - 1) ? "wrong" : "active";
  };
}

export function taskStatus(frame: Frame, pe: Pe): string {
  return isWorking(frame, pe) ? `i = ${iterationOf(frame, pe)}` : "idle";
}
