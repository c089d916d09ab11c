// The dataflow graph of a two-level loop: one task per iteration (column) and word (row).
import { range } from "../math/arrays.ts";
import {
  type Diagram,
  GRID_ROOM,
  type Inspection,
  type Overview,
  selectedIndices,
} from "./figure.ts";
import type { Frame } from "./frame.ts";
import {
  type Box,
  box,
  center,
  centered,
  contains,
  indicesWithin,
  offset,
  type Point,
  pitchToFill,
  towards,
} from "./geometry.ts";
import { type Mark, type Role, readout, symbol, type Tone, text, wire } from "./marks.ts";

export interface Task {
  iteration: number;
  word: number;
}

/** A value that tasks hand on. */
export interface TaskEdge {
  /** The receiver, relative to the sender. */
  to: Task;
  role: Role;
  dashed?: boolean;
  /** How far down it is moved, where two edges join the same tasks. */
  aside?: number;
  /** Which tasks send it, if not all. */
  sentBy?(sender: Task): boolean;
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
  /** Where the iterations are those of several products in a row: how many each has. */
  iterationsEach?: number;
  words: number;
  edges: readonly TaskEdge[];
  /** What one unit runs from end to end. Each such line of tasks lies on a band. */
  cut: keyof Task;
  columnLabel(iteration: number): string;
  rowLabel(word: number): string;
  letter(task: Task): string;
  /** The cycle in which the RTL ran the task, if it did. */
  cycleOf(frame: Frame, task: Task): number | undefined;
  isWrong(frame: Frame, task: Task): boolean;
  inspect(frame: Frame, task: Task): Omit<Inspection, "cycle">;
}

const HOME_COLUMNS = 6.4;
const HOME_ROWS = 4;
/** What a column needs besides the value between two tasks: when set closely, and at ease. */
const BESIDE_VALUE = { close: 44, roomy: 70 };
const LEAST_ROW = { close: 60, roomy: 80 };
/** Among more bands than this, outlines would be taken for wires. */
const MOST_OUTLINED_BANDS = { iterations: 7, words: 5 };
const MARGIN = 20;

/** The distances between tasks, and where things stand round one. */
interface Grid {
  column: number;
  row: number;
  radius: number;
  /** Of the label with its cycle. */
  cycleAt: Point;
  /** From the first task of a band to its top left corner, and from the last to the opposite one. */
  band: [Point, Point];
}

const ROOMY: Omit<Grid, "column" | "row"> = {
  radius: 17,
  cycleAt: [13, 25],
  band: [
    [-30, -30],
    [56, 38],
  ],
};
const CLOSE: typeof ROOMY = {
  radius: 12,
  cycleAt: [12, 19],
  band: [
    [-20, -19],
    [54, 30],
  ],
};

function widestValue({ edges }: TaskGraph): number {
  return Math.max(...edges.map(({ label }) => label?.width ?? 0));
}

/** Too large to be whole, however closely it is set. */
function isLarge(graph: TaskGraph): boolean {
  const width = graph.iterations * (widestValue(graph) + BESIDE_VALUE.close) + MARGIN;
  return width > GRID_ROOM.foldedWidth || graph.words * LEAST_ROW.close > GRID_ROOM.height;
}

/** A small graph spreads out to fill the view, and a middling one closes up to fit it. */
function gridOf(graph: TaskGraph): Grid {
  const { iterations, words } = graph;
  const column = pitchToFill(820, iterations, 132, 200);
  const row = pitchToFill(430, words, 88, 150);
  if (isLarge(graph)) return { column, row, ...ROOMY };
  const roomyColumn = widestValue(graph) + BESIDE_VALUE.roomy;
  const isNarrow = iterations * roomyColumn + MARGIN <= GRID_ROOM.width;
  const width = isNarrow ? GRID_ROOM.width : GRID_ROOM.foldedWidth;
  const fitting = {
    column: Math.min(column, Math.floor((width - MARGIN) / iterations)),
    row: Math.min(row, Math.floor(GRID_ROOM.height / words)),
  };
  const isClose = fitting.column < Math.min(column, roomyColumn) || fitting.row < LEAST_ROW.roomy;
  return { ...fitting, ...(isClose ? CLOSE : ROOMY) };
}

function position(grid: Grid, { iteration, word }: Task): Point {
  return [iteration * grid.column + 42, (word + 0.5) * grid.row];
}

type Progress = "idle" | "active" | "done" | "wrong";

function progress(graph: TaskGraph, frame: Frame, task: Task): Progress {
  const cycle = graph.cycleOf(frame, task) ?? Number.POSITIVE_INFINITY;
  if (cycle > frame.cycle) return "idle";
  if (cycle === frame.cycle) return "active";
  return graph.isWrong(frame, task) ? "wrong" : "done";
}

export function taskTone(graph: TaskGraph, frame: Frame, task: Task): Tone {
  const stage = progress(graph, frame, task);
  return stage === "done" ? "normal" : stage;
}

/** An iteration within its product, with a prime for each product before: 0, 1, 0′, 1′, 0″, 1″. */
export function iterationName(iteration: number, each = Number.POSITIVE_INFINITY): string {
  return `${iteration % each}${["", "′", "″"][Math.floor(iteration / each)] ?? ""}`;
}

/** The first and the last iteration of the product that has this one. */
export function productSpan(graph: TaskGraph, iteration: number): [number, number] {
  const { iterationsEach: each = graph.iterations } = graph;
  const first = iteration - (iteration % each);
  return [first, first + each - 1];
}

/** The task at the far end of an edge, if the sender has that edge and the graph that task. */
export function receiverOf(graph: TaskGraph, sender: Task, edge: TaskEdge): Task | undefined {
  const iteration = sender.iteration + edge.to.iteration;
  const word = sender.word + edge.to.word;
  const [, last] = productSpan(graph, sender.iteration);
  const exists = iteration <= last && word >= 0 && word < graph.words;
  return exists && edge.sentBy?.(sender) !== false ? { iteration, word } : undefined;
}

function edgeMarks(graph: TaskGraph, grid: Grid, sender: Task, edge: TaskEdge): Mark[] {
  const { role, dashed, label, aside = 0 } = edge;
  const receiver = receiverOf(graph, sender, edge);
  const isResult = edge.leavesGraph && sender.iteration === productSpan(graph, sender.iteration)[1];
  if (!receiver && !(isResult && edge.sentBy?.(sender) !== false)) return [];

  const from = offset(position(grid, sender), 0, aside);
  const to = offset(from, edge.to.iteration * grid.column, edge.to.word * grid.row);
  const tone = (frame: Frame): Tone => {
    const receiving = taskTone(graph, frame, receiver ?? sender);
    if (receiving === "active") return receiver ? "active" : "idle";
    return receiving === "idle" ? "idle" : "normal";
  };
  const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const end = receiver ? towards(to, from, grid.radius + 1) : middle;
  const marks: Mark[] = [wire([towards(from, to, grid.radius), end], { role, dashed, tone })];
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

export function taskNode(graph: TaskGraph, task: Task, place: Box, label: string): Mark {
  return symbol("operator", place, {
    label,
    tone: (frame) => taskTone(graph, frame, task),
    selects: selectionOf(task),
    title: `Iteration ${iterationName(task.iteration, graph.iterationsEach)}, word ${task.word}`,
  });
}

function taskMarks(graph: TaskGraph, grid: Grid, task: Task): Mark[] {
  const at = position(grid, task);
  const tone = (frame: Frame): Tone => taskTone(graph, frame, task);
  const when = (frame: Frame): string => `t = ${graph.cycleOf(frame, task) ?? "–"}`;
  return [
    ...graph.edges.flatMap((edge) => edgeMarks(graph, grid, task, edge)),
    taskNode(graph, task, centered(at, 2 * grid.radius), graph.letter(task)),
    text(offset(at, ...grid.cycleAt), when, { anchor: "start", size: "small", tone }),
  ];
}

/** The bands under the visible tasks: one for each iteration, or one for each word. */
function bandMarks(graph: TaskGraph, grid: Grid, columns: number[], rows: number[]): Mark[] {
  const isFew =
    graph.iterations <= MOST_OUTLINED_BANDS.iterations && graph.words <= MOST_OUTLINED_BANDS.words;
  const kind = isFew ? "unit" : "region";
  const band = (first: Task, last: Task): Mark => {
    const [left, top] = offset(position(grid, first), ...grid.band[0]);
    const [right, bottom] = offset(position(grid, last), ...grid.band[1]);
    const tone = (frame: Frame): Tone => {
      const hasBegun = progress(graph, frame, first) !== "idle";
      const isOver = (graph.cycleOf(frame, last) ?? 0) < frame.cycle;
      return hasBegun && !isOver ? "active" : "idle";
    };
    return symbol(kind, box(left, top, right - left, bottom - top), { tone });
  };
  const lastWord = graph.words - 1;
  if (graph.cut === "iteration") {
    return columns.map((iteration) => band({ iteration, word: 0 }, { iteration, word: lastWord }));
  }
  const spans = new Map(columns.map((iteration) => productSpan(graph, iteration)));
  return [...spans].flatMap(([first, last]) =>
    rows.map((word) => band({ iteration: first, word }, { iteration: last, word })),
  );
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
export function followTasks(running: Point[], visible: Box): Point | undefined {
  if (running.some((point) => contains(visible, point))) return undefined;
  const [, middle] = center(visible);
  const distance = ([, y]: Point): number => Math.abs(y - middle);
  const [nearest] = running.sort((a, b) => distance(a) - distance(b));
  return nearest && [nearest[0], distance(nearest) < visible.height / 2 ? middle : nearest[1]];
}

function runningTasks(graph: TaskGraph, frame: Frame): Task[] {
  return range(graph.words)
    .map((word) => ({ iteration: frontOf(graph, frame, word), word }))
    .filter((task) => task.iteration < graph.iterations)
    .filter((task) => graph.cycleOf(frame, task) === frame.cycle);
}

/** For each iteration of a row, the first from there on whose task goes wrong in this run. */
function nextWrongIn(graph: TaskGraph, frame: Frame, word: number): Int32Array {
  const next = new Int32Array(graph.iterations);
  let found = graph.iterations;
  for (let iteration = graph.iterations - 1; iteration >= 0; iteration--) {
    if (graph.isWrong(frame, { iteration, word })) found = iteration;
    next[iteration] = found;
  }
  return next;
}

/** It asks the hardware about a row's front alone, since an overview has thousands of cells. */
function overviewPainter(graph: TaskGraph): Overview["paint"] {
  const nextWrong: Int32Array[] = [];
  let row: { frame: Frame; word: number; front: number } | undefined;
  return (frame, word, first, last) => {
    if (row?.frame !== frame || row.word !== word) {
      row = { frame, word, front: frontOf(graph, frame, word) };
    }
    if (first > row.front) return "idle";
    if (first === row.front) return progress(graph, frame, { iteration: first, word });
    if (last >= row.front) return "active";
    nextWrong[word] ??= nextWrongIn(graph, frame, word);
    return (nextWrong[word][first] as number) <= last ? "wrong" : "done";
  };
}

export function inspectTask(
  graph: TaskGraph,
  selection: string,
  frame: Frame,
): Inspection | undefined {
  const limits = [graph.iterations, graph.words];
  const [iteration, word] = selectedIndices(selection, "task", limits) ?? [];
  if (iteration === undefined || word === undefined) return undefined;
  const task = { iteration, word };
  return { ...graph.inspect(frame, task), cycle: graph.cycleOf(frame, task) };
}

export function taskGraphDiagram(graph: TaskGraph): Diagram {
  const { iterations, words } = graph;
  const grid = gridOf(graph);
  const bounds = box(0, 0, iterations * grid.column + MARGIN, words * grid.row);
  const [columnOrigin, rowOrigin] = position(grid, { iteration: 0, word: 0 });

  const diagram: Diagram = {
    bounds,
    axes: {
      columns: {
        origin: columnOrigin,
        pitch: grid.column,
        count: iterations,
        label: graph.columnLabel,
      },
      rows: { origin: rowOrigin, pitch: grid.row, count: words, label: graph.rowLabel },
    },
    marks: ({ x, y, width, height }) => {
      const columns = indicesWithin(x - grid.column, x + width, grid.column, iterations);
      const rows = indicesWithin(y - grid.row / 2, y + height + grid.row / 2, grid.row, words);
      const tasks = columns.flatMap((iteration) =>
        rows.flatMap((word) => taskMarks(graph, grid, { iteration, word })),
      );
      return [...bandMarks(graph, grid, columns, rows), ...tasks];
    },
    follow: (frame, visible) => {
      const running = runningTasks(graph, frame).map((task) => position(grid, task));
      return followTasks(running, visible);
    },
    inspect: (selection, frame) => inspectTask(graph, selection, frame),
  };
  if (!isLarge(graph)) return diagram;
  return {
    ...diagram,
    home: box(0, 0, HOME_COLUMNS * grid.column, Math.min(words, HOME_ROWS) * grid.row),
    overview: {
      area: box(0, 0, iterations * grid.column, bounds.height),
      columns: iterations,
      rows: words,
      paint: overviewPainter(graph),
    },
  };
}
