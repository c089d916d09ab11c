// The tasks of a task graph, placed by the unit that ran them (row) and their cycle (column).
import { range } from "../math/arrays.ts";
import { type Diagram, GRID_ROOM, type Paint } from "./figure.ts";
import type { Frame } from "./frame.ts";
import {
  box,
  centered,
  indicesWithin,
  offset,
  type Point,
  pitchToFill,
  towards,
} from "./geometry.ts";
import { type Mark, symbol, type Tone, text, wire } from "./marks.ts";
import {
  followTasks,
  inspectTask,
  iterationName,
  productSpan,
  receiverOf,
  type Task,
  type TaskGraph,
  taskNode,
  taskTone,
} from "./task-graph.ts";

export interface TaskSchedule {
  graph: TaskGraph;
  units: number;
  unitOf(task: Task): number;
  /** The task that a unit runs after so many others. Past its last, one outside the graph. */
  taskAfter(unit: number, count: number): Task;
  /** The controller's first state after the last task. */
  endState: string;
  /** A queue to show under the units. */
  queue?: { depth: number; fill(frame: Frame): number };
}

const LEFT = 64;
const RIGHT = 6;
const TOP = 8;
const HOME = { columns: 16, rows: 5 };
/** To be drawn whole with tasks numbered by one digit, or by two; and beside the side panels. */
const MOST_CYCLES = { oneDigit: 50, twoDigits: 36, narrow: 20 };
/** A narrower column has no room for the word "idle", or for a fraction. */
const WORD_WIDTH = 34;
const IDLE = -1;

/** What the run's events say about who did what when, and where that is drawn. */
class Timetable {
  readonly schedule: TaskSchedule;
  readonly start: Frame;
  readonly firstCycle: number;
  readonly cycles: number;
  readonly rows: number;
  readonly column: number;
  readonly row: number;
  readonly radius: number;
  readonly isWhole: boolean;
  /** By unit and cycle, how many tasks came before the one that runs. */
  private readonly turns: Int32Array[];

  constructor(schedule: TaskSchedule, start: Frame) {
    this.schedule = schedule;
    this.start = start;
    const { graph, units, queue, endState } = schedule;
    this.firstCycle = graph.cycleOf(start, { iteration: 0, word: 0 }) ?? 0;
    const lastTask = { iteration: graph.iterations - 1, word: graph.words - 1 };
    const end = start.firstCycleIn(endState) ?? (graph.cycleOf(start, lastTask) ?? 0) + 1;
    this.cycles = Math.max(1, end - this.firstCycle);
    this.rows = units + (queue ? 1 : 0);
    const tasksInBand =
      graph.cut === "iteration" ? graph.words : (graph.iterationsEach ?? graph.iterations);
    const mostCycles = tasksInBand > 10 ? MOST_CYCLES.twoDigits : MOST_CYCLES.oneDigit;
    this.isWhole = this.cycles <= mostCycles && this.rows <= HOME.rows;
    const room = this.cycles > MOST_CYCLES.narrow ? GRID_ROOM.foldedWidth : GRID_ROOM.width;
    const fitting = Math.floor((room - LEFT - RIGHT) / this.cycles);
    const roomy = pitchToFill(760, this.cycles, 50, 110);
    this.column = this.isWhole ? Math.min(roomy, fitting) : roomy;
    this.radius = Math.min(15, Math.floor(0.36 * this.column));
    this.row = pitchToFill(400, this.rows, 76, 134);
    this.turns = Array.from({ length: units }, (_, unit) => this.turnsOf(unit));
  }

  private turnsOf(unit: number): Int32Array {
    const { graph, taskAfter } = this.schedule;
    const turns = new Int32Array(this.cycles).fill(IDLE);
    for (let turn = 0; ; turn++) {
      const task = taskAfter(unit, turn);
      const cycle = task.iteration < graph.iterations ? graph.cycleOf(this.start, task) : undefined;
      if (cycle === undefined) return turns;
      turns[cycle - this.firstCycle] = turn;
    }
  }

  taskAt(unit: number, column: number): Task | undefined {
    const turn = this.turns[unit]?.[column] ?? IDLE;
    return turn === IDLE ? undefined : this.schedule.taskAfter(unit, turn);
  }

  busyCycles(unit: number): number {
    return this.turns[unit]?.reduce((count, turn) => count + Number(turn !== IDLE), 0) ?? 0;
  }

  point(row: number, column: number): Point {
    return [LEFT + (column + 0.5) * this.column, TOP + (row + 0.5) * this.row];
  }

  runningAt({ cycle }: Frame): Point[] {
    const column = cycle - this.firstCycle;
    const busy = range(this.schedule.units).filter((unit) => this.taskAt(unit, column));
    return busy.map((unit) => this.point(unit, column));
  }

  pointOf(task: Task): Point | undefined {
    const cycle = this.schedule.graph.cycleOf(this.start, task);
    if (cycle === undefined) return undefined;
    return this.point(this.schedule.unitOf(task), cycle - this.firstCycle);
  }
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** An arrow that goes round the ring would cross all the rest, so it shows only while in use. */
function edgeMarks(table: Timetable, sender: Task, from: Point): Mark[] {
  const { graph, unitOf } = table.schedule;
  return graph.edges.flatMap((edge) => {
    const receiver = receiverOf(graph, sender, edge);
    const to = receiver && table.pointOf(receiver);
    if (!receiver || !to) return [];
    const wraps =
      receiver.iteration > sender.iteration && graph.cut === "iteration" && unitOf(receiver) === 0;
    const tone = (frame: Frame): Tone => {
      const receiving = taskTone(graph, frame, receiver);
      if (receiving === "active") return receiving;
      if (wraps) return "hidden";
      return receiving === "idle" ? receiving : "normal";
    };
    const points = [towards(from, to, table.radius), towards(to, from, table.radius + 1)];
    return wire(points, { role: edge.role, dashed: edge.dashed, tone });
  });
}

/** The band under the tasks that a unit runs from end to end. */
function bandMarks(table: Timetable, task: Task): Mark[] {
  const { graph } = table.schedule;
  const isColumn = graph.cut === "iteration";
  const [first, last] = isColumn ? [0, graph.words - 1] : productSpan(graph, task.iteration);
  const along = isColumn ? "word" : "iteration";
  const from = table.pointOf({ ...task, [along]: first });
  const to = table.pointOf({ ...task, [along]: last });
  if (!from || !to) return [];
  const reach = table.column / 2 - 2;
  return [symbol("unit", box(from[0] - reach, from[1] - 21, to[0] - from[0] + 2 * reach, 42))];
}

/** A task shows its place in its band. The band's name comes again in every screenful. */
function taskMarks(table: Timetable, task: Task, at: Point): Mark[] {
  const { graph } = table.schedule;
  const iteration = iterationName(task.iteration, graph.iterationsEach);
  const [place, label, band] =
    graph.cut === "iteration"
      ? [task.word, String(task.word), `i = ${iteration}`]
      : [task.iteration, iteration, `j = ${task.word}`];
  const name = text(offset(at, 4 - table.column / 2, 31), band, {
    anchor: "start",
    size: "small",
    role: "x",
  });
  const node = label.length > 2 ? centered(at, 38, 24) : centered(at, 2 * table.radius);
  return [
    ...edgeMarks(table, task, at),
    taskNode(graph, task, node, label),
    ...(place % HOME.columns === 0 ? [name] : []),
  ];
}

function unitMarks(
  table: Timetable,
  unit: number,
  columns: number[],
): { under: Mark[]; over: Mark[] } {
  const { graph } = table.schedule;
  const lines = new Map<number, Task>();
  const over = columns.flatMap((column) => {
    const task = table.taskAt(unit, column);
    const at = table.point(unit, column);
    if (!task)
      return text(at, table.column < WORD_WIDTH ? "–" : "idle", { size: "small", tone: "idle" });
    const [firstIteration] = productSpan(graph, task.iteration);
    lines.set(graph.cut === "iteration" ? task.iteration : firstIteration, task);
    return taskMarks(table, task, at);
  });
  const [, y] = table.point(unit, 0);
  const share = [
    text([LEFT / 2 - 4, y - 8], percent(table.busyCycles(unit) / table.cycles), {
      size: "heading",
    }),
    text([LEFT / 2 - 4, y + 9], "busy", { size: "small" }),
  ];
  const bands = [...lines.values()].flatMap((task) => bandMarks(table, task));
  return { under: [...bands, ...share], over };
}

function queueMarks(table: Timetable, columns: number[]): Mark[] {
  const { queue, units } = table.schedule;
  if (!queue) return [];
  return columns.flatMap((column) => {
    const cycle = table.firstCycle + column;
    const fill = queue.fill(table.start.at(cycle));
    const at = table.point(units, column);
    const tone = (frame: Frame): Tone => (frame.cycle < cycle ? "idle" : "normal");
    return [
      symbol("gauge", centered(offset(at, 0, -6), Math.min(26, table.column - 8), 44), {
        facing: "up",
        level: fill / queue.depth,
        role: "sum",
        tone,
      }),
      text(offset(at, 0, 26), table.column < WORD_WIDTH ? String(fill) : `${fill}/${queue.depth}`, {
        size: "small",
        tone,
      }),
    ];
  });
}

function paintCells(
  table: Timetable,
  frame: Frame,
  unit: number,
  first: number,
  last: number,
): Paint {
  const now = frame.cycle - table.firstCycle;
  const isNow = first <= now && now <= last;
  const task = table.taskAt(unit, isNow ? now : first);
  if (!task) return "idle";
  if (isNow) return "active";
  if (first < now) return table.schedule.graph.isWrong(frame, task) ? "wrong" : "done";
  return "x";
}

/** `start` is the run's cycle 0. */
export function taskScheduleDiagram(schedule: TaskSchedule, start: Frame): Diagram {
  const table = new Timetable(schedule, start);
  const { graph, units } = schedule;
  const { cycles, rows, firstCycle } = table;
  const bounds = box(0, 0, LEFT + cycles * table.column + RIGHT, TOP + rows * table.row);
  const [columnOrigin, rowOrigin] = table.point(0, 0);
  const tasks = range(units).reduce((sum, unit) => sum + table.busyCycles(unit), 0);
  const summary = `${tasks} tasks in ${cycles} cycles on ${units} PEs: ${percent(tasks / (units * cycles))} busy`;
  const cursor = symbol("region", box(LEFT, TOP - 4, table.column, rows * table.row + 4), {
    shift: ({ cycle }) => [(cycle - firstCycle) * table.column, 0],
    tone: ({ cycle }) => (cycle >= firstCycle && cycle < firstCycle + cycles ? "active" : "hidden"),
  });

  const diagram: Diagram = {
    bounds,
    heading: summary,
    axes: {
      columns: {
        origin: columnOrigin,
        pitch: table.column,
        count: cycles,
        label: (column) => `t = ${firstCycle + column}`,
      },
      rows: {
        origin: rowOrigin,
        pitch: table.row,
        count: rows,
        label: (row) => (row < units ? `PE ${row}` : "queue"),
      },
    },
    marks: ({ x, y, width, height }) => {
      const columns = indicesWithin(x - LEFT - 8 * table.column, x + width, table.column, cycles);
      const shown = indicesWithin(y - TOP - table.row, y + height, table.row, rows);
      const layers = shown
        .filter((row) => row < units)
        .map((unit) => unitMarks(table, unit, columns));
      return [
        cursor,
        ...layers.flatMap(({ under }) => under),
        ...layers.flatMap(({ over }) => over),
        ...(shown.includes(units) ? queueMarks(table, columns) : []),
      ];
    },
    follow: (frame, visible) => followTasks(table.runningAt(frame), visible),
    inspect: (selection, frame) => inspectTask(graph, selection, frame),
  };
  if (table.isWhole) return diagram;
  const homeHeight = TOP + Math.min(rows, HOME.rows) * table.row;
  return {
    ...diagram,
    home: box(0, 0, Math.min(bounds.width, LEFT + HOME.columns * table.column), homeHeight),
    overview: {
      area: box(LEFT, TOP, cycles * table.column, units * table.row),
      columns: cycles,
      rows: units,
      paint: (frame, unit, first, last) => paintCells(table, frame, unit, first, last),
    },
  };
}
