// The dataflow graph of a two-level loop: one task per iteration (column) and word (row).
import { type Diagram, type Inspection, type Paint, selectedIndices } from "./figure.ts";
import type { Frame } from "./frame.ts";
import {
  type Box,
  box,
  center,
  centered,
  indicesWithin,
  offset,
  type Point,
  towards,
} from "./geometry.ts";
import { type Mark, type Role, readout, symbol, type Tone, text, wire } from "./marks.ts";

export interface Task {
  iteration: number;
  word: number;
}

/** A value that every task hands on. */
export interface TaskEdge {
  /** The receiver, relative to the sender. */
  to: Task;
  role: Role;
  dashed?: boolean;
  /** Draw it also where there is no receiver, since the value is a result. */
  leavesGraph?: boolean;
  label?: {
    width: number;
    bits: number;
    /** As the RTL produced it; undefined until then. */
    value(frame: Frame, sender: Task): bigint | undefined;
  };
}

export interface TaskGraph {
  iterations: number;
  words: number;
  edges: readonly TaskEdge[];
  rowLabel(word: number): string;
  letter(task: Task): string;
  /** The cycle in which the RTL ran the task, if it did. */
  cycleOf(frame: Frame, task: Task): number | undefined;
  isWrong(frame: Frame, task: Task): boolean;
  inspect(frame: Frame, task: Task): Omit<Inspection, "cycle">;
}

const COLUMN_PITCH = 132;
const ROW_PITCH = 88;
const RADIUS = 17;
const HOME_COLUMNS = 6.4;
const HOME_ROWS = 4;

function position({ iteration, word }: Task): Point {
  return [iteration * COLUMN_PITCH + 42, word * ROW_PITCH + 44];
}

type Progress = "idle" | "active" | "done" | "wrong";

function progress(graph: TaskGraph, frame: Frame, task: Task): Progress {
  const cycle = graph.cycleOf(frame, task) ?? Number.POSITIVE_INFINITY;
  if (cycle > frame.cycle) return "idle";
  if (cycle === frame.cycle) return "active";
  return graph.isWrong(frame, task) ? "wrong" : "done";
}

function taskTone(graph: TaskGraph, frame: Frame, task: Task): Tone {
  const stage = progress(graph, frame, task);
  return stage === "done" ? "normal" : stage;
}

function edgeMarks(graph: TaskGraph, sender: Task, edge: TaskEdge): Mark[] {
  const { role, dashed, label } = edge;
  const receiver = {
    iteration: sender.iteration + edge.to.iteration,
    word: sender.word + edge.to.word,
  };
  const exists =
    receiver.iteration < graph.iterations && receiver.word >= 0 && receiver.word < graph.words;
  if (!exists && !edge.leavesGraph) return [];

  const from = position(sender);
  const to = position(receiver);
  const tone = (frame: Frame): Tone => {
    const receiving = taskTone(graph, frame, exists ? receiver : sender);
    if (receiving === "active") return exists ? "active" : "idle";
    return receiving === "idle" ? "idle" : "normal";
  };
  const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const end = exists ? towards(to, from, RADIUS + 1) : middle;
  const marks: Mark[] = [wire([towards(from, to, RADIUS), end], { role, dashed, tone })];
  if (label) {
    const place = centered(towards(middle, from, 4), label.width, 20);
    marks.push(
      readout(place, (frame) => label.value(frame, sender), {
        role,
        bits: label.bits,
        selects: selectionOf(sender),
        tone: (frame) => {
          if (label.value(frame, sender) === undefined) return "hidden";
          return graph.isWrong(frame, sender) ? "wrong" : "normal";
        },
      }),
    );
  }
  return marks;
}

function selectionOf({ iteration, word }: Task): string {
  return `task:${iteration},${word}`;
}

function taskMarks(graph: TaskGraph, task: Task): Mark[] {
  const at = position(task);
  const tone = (frame: Frame): Tone => taskTone(graph, frame, task);
  const when = (frame: Frame): string => `t = ${graph.cycleOf(frame, task) ?? "–"}`;
  return [
    ...graph.edges.flatMap((edge) => edgeMarks(graph, task, edge)),
    symbol("operator", centered(at, 2 * RADIUS), {
      label: graph.letter(task),
      tone,
      selects: selectionOf(task),
      title: `Iteration ${task.iteration}, word ${task.word}`,
    }),
    text(offset(at, 15, 24), when, { anchor: "start", size: "small", tone }),
  ];
}

/** The first iteration of a row that has not run before this cycle. */
function frontOf(graph: TaskGraph, frame: Frame, word: number): number {
  let low = 0;
  let high = graph.iterations;
  while (low < high) {
    const iteration = (low + high) >> 1;
    const cycle = graph.cycleOf(frame, { iteration, word }) ?? Number.POSITIVE_INFINITY;
    if (cycle < frame.cycle) low = iteration + 1;
    else high = iteration;
  }
  return low;
}

/** Keeps to the rows in view while one of them is at work; else goes to the nearest that is. */
function followFront(graph: TaskGraph, frame: Frame, visible: Box): Point | undefined {
  const front = indicesWithin(0, graph.words * ROW_PITCH, ROW_PITCH, graph.words)
    .map((word) => ({ iteration: frontOf(graph, frame, word), word }))
    .filter((task) => task.iteration < graph.iterations)
    .filter((task) => graph.cycleOf(frame, task) === frame.cycle)
    .map(position);
  const isInRows = ([, y]: Point): boolean => y > visible.y && y < visible.y + visible.height;
  const isInColumns = ([x]: Point): boolean => x > visible.x && x < visible.x + visible.width;
  if (front.some((point) => isInRows(point) && isInColumns(point))) return undefined;

  const [, middle] = center(visible);
  const [nearest] = front.sort((a, b) => Math.abs(a[1] - middle) - Math.abs(b[1] - middle));
  return nearest && [nearest[0], isInRows(nearest) ? middle : nearest[1]];
}

function overviewPaint(graph: TaskGraph, frame: Frame, first: Task, last: Task): Paint {
  const earliest = progress(graph, frame, first);
  if (earliest === "idle" || earliest === "active") return earliest;
  const latest = first.iteration === last.iteration ? earliest : progress(graph, frame, last);
  if (latest === "idle" || latest === "active") return "active";
  for (let { iteration } = first; iteration <= last.iteration; iteration++) {
    if (graph.isWrong(frame, { iteration, word: first.word })) return "wrong";
  }
  return "done";
}

export function taskGraphDiagram(graph: TaskGraph): Diagram {
  const { iterations, words } = graph;
  const bounds = box(0, 0, iterations * COLUMN_PITCH + 20, words * ROW_PITCH);
  const isLarge = iterations > HOME_COLUMNS + 1 || words > HOME_ROWS + 1;
  const [columnOrigin, rowOrigin] = position({ iteration: 0, word: 0 });

  const diagram: Diagram = {
    bounds,
    axes: {
      columns: {
        origin: columnOrigin,
        pitch: COLUMN_PITCH,
        count: iterations,
        label: (iteration) => `i = ${iteration}`,
      },
      rows: { origin: rowOrigin, pitch: ROW_PITCH, count: words, label: graph.rowLabel },
    },
    marks: ({ x, y, width, height }) => {
      const columns = indicesWithin(x - COLUMN_PITCH, x + width, COLUMN_PITCH, iterations);
      const rows = indicesWithin(y - ROW_PITCH / 2, y + height + ROW_PITCH / 2, ROW_PITCH, words);
      return columns.flatMap((iteration) =>
        rows.flatMap((word) => taskMarks(graph, { iteration, word })),
      );
    },
    inspect: (selection, frame) => {
      const [iteration, word] = selectedIndices(selection, "task", [iterations, words]) ?? [];
      if (iteration === undefined || word === undefined) return undefined;
      const task = { iteration, word };
      return { ...graph.inspect(frame, task), cycle: graph.cycleOf(frame, task) };
    },
  };
  if (!isLarge) return diagram;
  return {
    ...diagram,
    home: box(0, 0, HOME_COLUMNS * COLUMN_PITCH, Math.min(words, HOME_ROWS) * ROW_PITCH),
    follow: (frame, visible) => followFront(graph, frame, visible),
    overview: {
      area: box(0, 0, iterations * COLUMN_PITCH, bounds.height),
      columns: iterations,
      rows: words,
      paint: (frame, word, first, last) =>
        overviewPaint(graph, frame, { iteration: first, word }, { iteration: last, word }),
    },
  };
}
