// All the word-serial designs run one graph of tasks. They differ in how they cut it among PEs.
import type { InspectedValue } from "../../scene/figure.ts";
import { type Frame, reached } from "../../scene/frame.ts";
import { iterationName, type Task, type TaskEdge, type TaskGraph } from "../../scene/task-graph.ts";
import { iterationOf, type Pe } from "./pe.ts";

export interface Mapping {
  pes: readonly Pe[];
  iterations: number;
  iterationsEach?: number;
  words: number;
  /** What a PE owns. */
  cut: TaskGraph["cut"];
  /** The PE that runs a task, and how many tasks it runs before that one. */
  place(task: Task): { pe: Pe; turn: number };
  letter(task: Task): string;
  edges: readonly TaskEdge[];
  /** What goes into a task, from the cycle in which it runs, and what comes out in the next. */
  values(pe: Pe, task: Task, during: Frame, after: Frame): InspectedValue[];
}

export type TaskValue = (frame: Frame, task: Task) => bigint | undefined;

/** Reads what the RTL produced for a task, once the run has come that far. */
export function recorded(
  place: Mapping["place"],
  checkpoint: "sums" | "carries",
  pick: (value: bigint) => bigint = (value) => value,
): TaskValue {
  return (frame, task) => {
    const { pe, turn } = place(task);
    const event = reached(frame, pe[checkpoint], turn);
    return event && pick(event.actual);
  };
}

export function sumEdge(value: TaskValue, w: number): TaskEdge {
  const label = { width: w > 16 ? 92 : w > 4 ? 54 : 40, bits: w, value };
  return { to: { iteration: 1, word: 0 }, role: "sum", leavesGraph: true, label };
}

export function carryEdge(value: TaskValue, bits: number): TaskEdge {
  const label = { width: 8 + 8 * bits, bits, value };
  return { to: { iteration: 0, word: 1 }, role: "carry", label };
}

/** The low bits of a word, which the right shift makes the top bits of the word below. */
export function shiftEdge(word: TaskValue, bits: number, isGuessed: boolean): TaskEdge {
  const value: TaskValue = (frame, task) => {
    const whole = word(frame, task);
    return whole === undefined ? undefined : BigInt.asUintN(bits, whole);
  };
  const label = { width: 12 + 8 * bits, bits, value };
  return { to: { iteration: 1, word: -1 }, role: "select", dashed: isGuessed, label };
}

/** The operands that every kind of task has. */
export function operandValues(pe: Pe, task: Task, during: Frame): InspectedValue[] {
  const [i, j] = [iterationOf(pe, task), task.word];
  return [
    { label: `x_{${i}}`, value: during.read(pe.signal("x_i")), role: "x" },
    { label: `Y^{(${j})}`, value: during.read(pe.signal("y_i")), role: "y" },
    { label: `q_{${i}}`, value: during.read(pe.signal("q_i")), role: "quotient" },
    { label: `M^{(${j})}`, value: during.read(pe.signal("m_i")), role: "m" },
  ];
}

/** The values of a task whose sum is a binary word and a carry. */
export function binaryTaskValues(guesses: (pe: Pe) => boolean): Mapping["values"] {
  return (pe, task, during, after) => {
    const guess = guesses(pe) ? [after.read(pe.signal("select_i"))] : [];
    return [
      ...operandValues(pe, task, during),
      { label: "S in", value: during.read(pe.signal("s_i")), role: "sum" },
      ...guess.map((value) => ({ label: "late top", value, role: "select" as const })),
      { label: "C in", value: during.read(pe.signal("carry_i")), role: "carry" },
      { label: "→ S", value: after.read(pe.signal("word_o")), role: "sum" },
      { label: "C", value: after.read(pe.signal("carry_o")), role: "carry" },
    ];
  };
}

export function taskGraphOf(mapping: Mapping): TaskGraph {
  const { iterations, iterationsEach, words, cut, edges, letter, place } = mapping;
  // A task's sum is seen one cycle after the task, behind the register.
  const cycleOf: TaskGraph["cycleOf"] = (frame, task) => {
    const { pe, turn } = place(task);
    const seenAt = frame.eventCycle(pe.sums, turn);
    return seenAt === undefined ? undefined : seenAt - 1;
  };
  const owner = (task: Task): string => `PE ${place(task).pe.index}`;

  return {
    iterations,
    iterationsEach,
    words,
    cut,
    edges,
    letter,
    cycleOf,
    columnLabel: (iteration) =>
      cut === "iteration"
        ? `i = ${iteration}: ${owner({ iteration, word: 0 })}`
        : `i = ${iterationName(iteration, iterationsEach)}`,
    rowLabel: (word) => (cut === "word" ? owner({ iteration: 0, word }) : `j = ${word}`),
    isWrong: (frame, task) => {
      const { pe, turn } = place(task);
      return frame.isWrong(pe.sums, turn) || frame.isWrong(pe.carries, turn);
    },
    inspect: (frame, task) => {
      const i = iterationName(task.iteration, iterationsEach);
      const title = `Task ${letter(task)} on ${owner(task)}: i = ${i}, word ${task.word}`;
      const cycle = cycleOf(frame, task);
      if (cycle === undefined || cycle < 0) return { title: `${title} never ran`, values: [] };
      const values = mapping.values(place(task).pe, task, frame.at(cycle), frame.at(cycle + 1));
      return { title, values };
    },
  };
}
