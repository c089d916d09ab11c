// A controller's states in rows that wind to and fro, in the order of their enum. The controllers
// here are cycles with few branches, and this fits the side panel where a layered layout does not.
import { type Diagram, wholeDiagram } from "./figure.ts";
import type { Frame } from "./frame.ts";
import {
  type Box,
  bottom,
  box,
  center,
  centered,
  left,
  offset,
  type Point,
  right,
  route,
  top,
  viaX,
  viaY,
} from "./geometry.ts";
import { type Mark, symbol, type Tone, text, wire } from "./marks.ts";

export interface StateMachine {
  /** The signals that hold the present state and the next. */
  register: string;
  next: string;
  states: readonly string[];
  arcs: readonly { from: string; to: string; guard: string }[];
}

type Arc = StateMachine["arcs"][number];

export type StateDiagramSize = "compact" | "large";

interface Grid {
  bounds: Box;
  nodes: Box[];
  columns: number;
  rows: number;
  /** The height of a self-loop, and the distance from a row to the lane that passes it. */
  loop: number;
  lane: number;
}

const STYLES = {
  compact: { width: 368, letter: 7.4, padding: 15, height: 22, gap: 12, loop: 15 },
  large: { width: 900, letter: 10, padding: 28, height: 40, gap: 96, loop: 36 },
};
/** How far beside the rows an arc turns into the next row, and one passes a whole row. */
const TURN_LANE = 10;
const SIDE_LANE = 15;

function layOut(states: readonly string[], size: StateDiagramSize): Grid {
  const { width, letter, padding, height, gap, loop } = STYLES[size];
  const nodeWidth = Math.max(...states.map(({ length }) => length)) * letter + padding;
  const mostColumns = Math.max(2, Math.floor((width + gap) / (nodeWidth + gap)));
  const rows = Math.max(2, Math.ceil(states.length / mostColumns));
  const columns = Math.ceil(states.length / rows);
  const hasCaptions = size === "large" && rows === 2;
  const margin = hasCaptions ? 120 : loop + height / 2;
  const pitch = size === "large" ? Math.min(160, 370 / (rows - 1)) : rows === 2 ? 38 : 42;

  // A large diagram's cells are wide enough for captions; a compact one's nodes touch its edges.
  const isLarge = size === "large";
  const fullWidth = isLarge ? width : width + SIDE_LANE + TURN_LANE + 2;
  const inset = isLarge ? width / columns / 2 : nodeWidth / 2 + SIDE_LANE + 1;
  const step = (isLarge ? width - 2 * inset : width - nodeWidth) / (columns - 1 || 1);
  const nodes = states.map((_, index) => {
    const row = Math.floor(index / columns);
    const column = row % 2 ? columns - 1 - (index % columns) : index % columns;
    return centered([inset + column * step, margin + row * pitch], nodeWidth, height);
  });
  const bounds = box(0, 0, fullWidth, 2 * margin + (rows - 1) * pitch);
  return { bounds, nodes, columns, rows, loop, lane: (pitch - height) / 2 };
}

function loopPoints(node: Box, height: number, isBelow: boolean): Point[] {
  const rise = isBelow ? height : -height;
  const foot = isBelow ? bottom(node) : top(node);
  return [
    offset(foot, -height / 2.2, 0),
    offset(foot, -height * 0.8, rise),
    offset(foot, height * 0.8, rise),
    offset(foot, height / 2.2, 0),
  ];
}

function arcPoints({ nodes, columns, rows, loop, lane }: Grid, from: number, to: number): Point[] {
  const [start, end] = [nodes[from] as Box, nodes[to] as Box];
  const [fromRow, toRow] = [Math.floor(from / columns), Math.floor(to / columns)];
  if (from === to) return loopPoints(start, loop, fromRow === rows - 1);
  if (fromRow === toRow && to === from + 1) {
    return start.x < end.x ? [right(start), left(end)] : [left(start), right(end)];
  }
  // Going down to the next row, an arc turns outside, clear of that row's self-loop.
  if (to === from + 1 && toRow < rows - 1) {
    const side = fromRow % 2 ? left : right;
    return viaX(side(start), side(start)[0] + (fromRow % 2 ? -TURN_LANE : TURN_LANE), side(end));
  }
  // Other arcs leave and arrive beside the self-loops, forward ones to the right of backward ones.
  const along = to > from ? 0.8 : 0.2;
  if (fromRow === toRow) {
    const side = fromRow === rows - 1 ? top : bottom;
    const y = side(start)[1] + (side === top ? -lane : lane) * (to > from ? 0.7 : 1.1);
    return viaY(side(start, to > from ? 0.62 : 0.38), y, side(end));
  }
  const isDown = toRow > fromRow;
  const exit = (isDown ? bottom : top)(start, along);
  const entry = (isDown ? top : bottom)(end, along);
  const rise = isDown ? lane : -lane;
  if (Math.abs(toRow - fromRow) === 1) {
    return start.x === end.x ? [exit, entry] : viaY(exit, exit[1] + rise * 0.85, entry);
  }
  const laneX = Math.min(...nodes.map(({ x }) => x)) - SIDE_LANE;
  return route(
    exit,
    { y: exit[1] + rise },
    { x: laneX },
    { y: entry[1] - rise },
    { x: entry[0] },
    entry,
  );
}

/** The middle of an arc's longest leg, or of its first level one if it goes round the side. */
function guardPlace(points: Point[]): Point {
  const legs = points.slice(1).map((end, index) => ({ start: points[index] as Point, end }));
  const lengthOf = ({ start, end }: (typeof legs)[number]): number =>
    Math.hypot(end[0] - start[0], end[1] - start[1]);
  const longest = legs.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  const { start, end } = (legs.length > 3 && legs[1]) || longest;
  return [
    (start[0] + end[0]) / 2,
    (start[1] + end[1]) / 2 - (start[1] === end[1] ? (legs.length > 1 ? 10 : 24) : 0),
  ];
}

export function isTaken(fsm: StateMachine, { from, to }: Arc, frame: Frame): boolean {
  return frame.name(fsm.register) === from && frame.name(fsm.next) === to;
}

function captionMarks(caption: string, node: Box, grid: Grid, isBelow: boolean): Mark[] {
  const most = Math.floor(grid.bounds.width / grid.columns / 8);
  const lines = caption.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  const first = isBelow ? 68 : -68 - 17 * (lines.length - 1);
  return lines.map((line, row) => text(offset(center(node), 0, first + 17 * row), line));
}

export function stateDiagram(
  fsm: StateMachine,
  captions: Readonly<Record<string, string>>,
  size: StateDiagramSize,
): Diagram {
  const { states } = fsm;
  const grid = layOut(states, size);

  const arcs = fsm.arcs.flatMap((arc) => {
    const { from, to, guard } = arc;
    const tone = (frame: Frame): Tone => (isTaken(fsm, arc, frame) ? "active" : "idle");
    const points = arcPoints(grid, states.indexOf(from), states.indexOf(to));
    const arrow = wire(points, { tone, curved: from === to });
    if (size === "compact" || !guard) return [arrow];
    return [arrow, text(guardPlace(points), guard, { tone, size: "small" })];
  });

  const nodes = states.flatMap((state, index) => {
    const node = grid.nodes[index] as Box;
    const tone = (frame: Frame): Tone => (frame.name(fsm.register) === state ? "active" : "normal");
    const title = captions[state] ?? "";
    const shape = symbol("state", node, { label: state, tone, selects: `state:${state}`, title });
    const hasCaption = size === "large" && grid.rows === 2;
    return [shape, ...(hasCaption ? captionMarks(title, node, grid, index >= grid.columns) : [])];
  });

  return wholeDiagram(grid.bounds, [...arcs, ...nodes], (selection, frame) => {
    const state = states.find((name) => selection === `state:${name}`);
    if (!state) return undefined;
    return { title: `${state}: ${captions[state]}`, values: [], cycle: frame.firstCycleIn(state) };
  });
}
