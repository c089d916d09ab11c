import { at } from "../../../math/arrays.ts";
import type { Figure, Inspection } from "../../../scene/figure.ts";
import { type Frame, reached } from "../../../scene/frame.ts";
import { type Task, type TaskGraph, taskGraphDiagram } from "../../../scene/task-graph.ts";
import type { Sizes } from "../sizes.ts";
import { type Pe, taskCycle } from "./chain.ts";

function inspectTask(frame: Frame, pe: Pe, i: number): Inspection {
  const j = pe.index;
  const title = `Task ${pe.type}: iteration ${i}, word ${j}`;
  const cycle = taskCycle(frame, pe, i);
  if (cycle === undefined) return { title: `${title} never ran`, values: [] };
  const during = (name: string): bigint => frame.at(cycle).read(pe.signal(name));
  const after = (name: string): bigint => frame.at(cycle + 1).read(pe.signal(name));
  const guess = pe.type === "F" ? [] : [after("select_i")];
  return {
    title,
    values: [
      { label: `x_{${i}}`, value: during("x_i"), role: "x" },
      { label: `Y^{(${j})}`, value: during("y_i"), role: "y" },
      { label: `q_{${i}}`, value: during("q_i"), role: "quotient" },
      { label: `M^{(${j})}`, value: during("m_i"), role: "m" },
      { label: "S in", value: during(pe.type === "F" ? "shifted" : "s_i"), role: "sum" },
      ...guess.map((value) => ({ label: "guessed bit", value, role: "select" as const })),
      { label: "C in", value: during("carry_i"), role: "carry" },
      { label: "→ S", value: after("word_o"), role: "sum" },
      { label: "C", value: after("carry_o"), role: "carry" },
    ],
  };
}

export function dataflowFigure(chain: Pe[], { n, w, e }: Sizes): Figure {
  const peOf = ({ word }: Task): Pe => at(chain, word);
  const sumOf = (frame: Frame, task: Task): bigint | undefined =>
    reached(frame, peOf(task).sums, task.iteration)?.actual;
  const carryOf = (frame: Frame, task: Task): bigint | undefined =>
    reached(frame, peOf(task).carries, task.iteration)?.actual;

  const graph: TaskGraph = {
    iterations: n,
    words: e,
    rowLabel: (word) => `PE ${word}`,
    letter: (task) => peOf(task).type,
    cycleOf: (frame, task) => taskCycle(frame, peOf(task), task.iteration),
    isWrong: (frame, task) =>
      frame.isWrong(peOf(task).sums, task.iteration) ||
      frame.isWrong(peOf(task).carries, task.iteration),
    edges: [
      {
        to: { iteration: 1, word: 0 },
        role: "sum",
        leavesGraph: true,
        label: { width: w > 4 ? 54 : 40, bits: w, value: sumOf },
      },
      {
        to: { iteration: 0, word: 1 },
        role: "carry",
        label: { width: 24, bits: 2, value: carryOf },
      },
      { to: { iteration: 1, word: -1 }, role: "select", dashed: true },
    ],
    inspect: (frame, task) => inspectTask(frame, peOf(task), task.iteration),
  };

  return {
    id: "dataflow",
    title: "Dataflow",
    caption:
      "One task per iteration i and word; each row is one PE. A dashed arrow joins two tasks of " +
      "the same cycle t, so its bit comes too late and is guessed. Click a task for its values.",
    legend: [
      { role: "sum", label: "word of S" },
      { role: "carry", label: "carry" },
      { role: "select", label: "guessed bit" },
    ],
    draw: () => taskGraphDiagram(graph),
  };
}
