// The family's graph of tasks, as McIvor's design runs it: a whole column in each cycle.
import type { Figure, InspectedValue } from "../../../scene/figure.ts";
import { type Frame, reached } from "../../../scene/frame.ts";
import {
  type Task,
  type TaskEdge,
  type TaskGraph,
  taskGraphDiagram,
} from "../../../scene/task-graph.ts";
import { sumEdge, type TaskValue } from "../mapping.ts";
import type { Sizes } from "../words.ts";

const VECTORS = ["s1", "s2"] as const;

function vectorWord(vector: (typeof VECTORS)[number]): TaskValue {
  return (frame, { iteration, word }) => reached(frame, `${vector} ${word}`, iteration)?.actual;
}

function cycleOf(frame: Frame, { iteration, word }: Task): number | undefined {
  return frame.eventCycle(`s1 ${word}`, iteration);
}

function valuesOf(during: Frame, { iteration, word }: Task): InspectedValue[] {
  const vectors = (side: "q" | "d", label: (name: string) => string): InspectedValue[] =>
    VECTORS.map((vector) => ({
      label: label(vector.toUpperCase()),
      value: during.read(`kernel.${vector}_${side}[${word}]`),
      role: vector === "s1" ? "sum" : "carry",
    }));
  return [
    { label: `x_{${iteration}}`, value: during.read("kernel.x"), role: "x" },
    { label: `q_{${iteration}}`, value: during.read("kernel.q"), role: "quotient" },
    ...vectors("q", (name) => `${name} in`),
    ...vectors("d", (name) => `→ ${name}`),
  ];
}

function graphOf({ n, w, e }: Sizes): TaskGraph {
  const vectorEdge = (vector: (typeof VECTORS)[number]): TaskEdge => sumEdge(vectorWord(vector), w);
  return {
    iterations: n,
    words: e,
    cut: "iteration",
    edges: [
      { ...vectorEdge("s1"), aside: -11 },
      { ...vectorEdge("s2"), aside: 11, role: "carry" },
      { to: { iteration: 1, word: -1 }, role: "select" },
    ],
    columnLabel: (iteration) => `i = ${iteration}`,
    rowLabel: (word) => `j = ${word}`,
    letter: () => "+",
    cycleOf,
    isWrong: (frame, { iteration, word }) =>
      VECTORS.some((vector) => frame.isWrong(`${vector} ${word}`, iteration)),
    inspect: (frame, task) => {
      const title = `The adders of word ${task.word}: i = ${task.iteration}`;
      const cycle = cycleOf(frame, task);
      if (cycle === undefined) return { title: `${title} never ran`, values: [] };
      return { title, values: valuesOf(frame.at(cycle), task) };
    },
  };
}

export function dataflowFigure(sizes: Sizes): Figure {
  return {
    id: "dataflow",
    title: "Dataflow",
    caption:
      "No carry ripples down a column: it moves one bit in each row of adders, and is then saved in " +
      "S2. So all the words of an iteration take the same cycle t, and nothing is guessed.",
    legend: [
      { role: "sum", label: "word of S1" },
      { role: "carry", label: "word of S2" },
      { role: "select", label: "halving" },
    ],
    draw: () => taskGraphDiagram(graphOf(sizes)),
  };
}
