// A controller's states round a ring, in the order of their enum. The controllers here are
// cycles with few branches, and a ring fits the side panel where a layered layout would not.
import { type Diagram, wholeDiagram } from "./figure.ts";
import type { Frame } from "./frame.ts";
import { type Box, box, center, centered, offset, type Point } from "./geometry.ts";
import { type Mark, symbol, type Tone, text, wire } from "./marks.ts";

export interface StateMachine {
  /** The signals that hold the present state and the next. */
  register: string;
  next: string;
  states: readonly string[];
  arcs: readonly { from: string; to: string; guard: string }[];
}

type Arc = StateMachine["arcs"][number];

const SIZES = {
  compact: { node: [78, 24], pitch: [97, 48], loop: 19, margin: [41, 30] },
  large: { node: [116, 44], pitch: [224, 150], loop: 44, margin: [112, 116] },
} as const;
const MOST_COLUMNS = 4;

export type StateDiagramSize = keyof typeof SIZES;

/** The cells round the edge of a grid, clockwise from the top left. */
function ringCells(count: number): Point[] {
  const columns = Math.min(MOST_COLUMNS, Math.ceil(count / 2));
  const rows = 2 + Math.max(0, Math.ceil((count - 2 * columns) / 2));
  const cells: Point[] = [];
  for (let column = 0; column < columns; column++) cells.push([column, 0]);
  for (let row = 1; row < rows - 1; row++) cells.push([columns - 1, row]);
  for (let column = columns - 1; column >= 0; column--) cells.push([column, rows - 1]);
  for (let row = rows - 2; row > 0; row--) cells.push([0, row]);
  return cells.slice(0, count);
}

/** Where the line from a box's middle towards `target` leaves the box. */
function exitPoint(node: Box, target: Point): Point {
  const [x, y] = center(node);
  const [dx, dy] = [target[0] - x, target[1] - y];
  const share = Math.min(node.width / 2 / Math.abs(dx), node.height / 2 / Math.abs(dy));
  return [x + dx * share, y + dy * share];
}

function loopPoints(node: Box, height: number, isBelow: boolean): Point[] {
  const direction = isBelow ? 1 : -1;
  const foot = offset(center(node), 0, (direction * node.height) / 2);
  return [
    offset(foot, -height / 2.2, 0),
    offset(foot, -height * 0.9, direction * height),
    offset(foot, height * 0.9, direction * height),
    offset(foot, height / 2.2, 0),
  ];
}

/** Straight to the next state round the ring; any other arc bows towards the ring's middle. */
function arcPoints(from: Box, to: Box, isNeighbour: boolean, hub: Point): Point[] {
  const [start, end] = [center(from), center(to)];
  if (isNeighbour) return [exitPoint(from, end), exitPoint(to, start)];
  const sideways = start[0] < end[0] || start[1] < end[1] ? 6 : -6;
  const handle: Point = [
    ((start[0] + end[0]) / 2) * 0.75 + hub[0] * 0.25 + sideways,
    ((start[1] + end[1]) / 2) * 0.1 + hub[1] * 0.9 + sideways,
  ];
  return [exitPoint(from, handle), handle, exitPoint(to, handle)];
}

export function isTaken(machine: StateMachine, { from, to }: Arc, frame: Frame): boolean {
  return frame.name(machine.register) === from && frame.name(machine.next) === to;
}

function wrap(caption: string, most: number): string[] {
  return caption.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
}

export function stateDiagram(
  machine: StateMachine,
  captions: Readonly<Record<string, string>>,
  size: StateDiagramSize,
): Diagram {
  const { node, pitch, loop, margin } = SIZES[size];
  const cells = ringCells(machine.states.length);
  const middles = cells.map(
    ([column, row]): Point => [margin[0] + column * pitch[0], margin[1] + row * pitch[1]],
  );
  const extent = (axis: 0 | 1): number =>
    Math.max(...middles.map((middle) => middle[axis])) + margin[axis];
  const bounds = box(0, 0, extent(0), extent(1));
  const indexOf = (state: string): number => machine.states.indexOf(state);
  const nodeOf = (state: string): Box =>
    centered(middles[indexOf(state)] ?? [0, 0], node[0], node[1]);
  const isLowerRow = (state: string): boolean => (cells[indexOf(state)]?.[1] ?? 0) > 0;

  function arcMarks(arc: Arc): Mark[] {
    const { from, to, guard } = arc;
    const tone = (frame: Frame): Tone => (isTaken(machine, arc, frame) ? "active" : "idle");
    const isNeighbour = indexOf(to) === (indexOf(from) + 1) % cells.length;
    const points =
      from === to
        ? loopPoints(nodeOf(from), loop, isLowerRow(from))
        : arcPoints(nodeOf(from), nodeOf(to), isNeighbour, center(bounds));
    const arrow = wire(points, { tone, curved: points.length > 2, title: guard || undefined });
    if (size === "compact" || !guard) return [arrow];
    const mean = (axis: 0 | 1): number =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    const isLevel = points[0]?.[1] === points.at(-1)?.[1];
    return [arrow, text([mean(0), mean(1) - (isLevel ? 13 : 0)], guard, { tone })];
  }

  function stateMarks(state: string): Mark[] {
    const tone = (frame: Frame): Tone =>
      frame.name(machine.register) === state ? "active" : "normal";
    const caption = captions[state] ?? "";
    const selects = `state:${state}`;
    const shape = symbol("state", nodeOf(state), { label: state, tone, selects, title: caption });
    if (size === "compact") return [shape];
    const lines = wrap(caption, 27);
    const first = isLowerRow(state) ? 76 : -76 - 18 * (lines.length - 1);
    const middle = center(nodeOf(state));
    return [shape, ...lines.map((line, row) => text(offset(middle, 0, first + 18 * row), line))];
  }

  const marks = [...machine.arcs.flatMap(arcMarks), ...machine.states.flatMap(stateMarks)];
  return wholeDiagram(bounds, marks, (selection, frame) => {
    const state = machine.states.find((name) => selection === `state:${name}`);
    if (!state) return undefined;
    return { title: `${state}: ${captions[state]}`, values: [], cycle: frame.firstCycleIn(state) };
  });
}
