// A controller's states in rows that wind to and fro, in the order of their enum. The controllers
// here are cycles with few branches, and this fits the side panel where a layered layout does not.
import { at } from "../math/arrays.ts";
import type { Diagram } from "./figure.ts";
import type { Frame } from "./frame.ts";
import { type Box, box, center, centered, offset, overlaps, type Point } from "./geometry.ts";
import type { Tone } from "./marks.ts";
import type { Part, Wire } from "./schematic/parts.ts";
import { type Pen, schematic } from "./schematic/pen.ts";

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
  places: Box[];
  columns: number;
  rows: number;
  /** The height of a self-loop, and the distance from a row to the lane that passes it. */
  loop: number;
  lane: number;
}

const STYLES = {
  compact: { width: 368, letter: 7.4, padding: 19, height: 22, gap: 12, loop: 15 },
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
  const places = states.map((_, index) => {
    const row = Math.floor(index / columns);
    const column = row % 2 ? columns - 1 - (index % columns) : index % columns;
    return centered([inset + column * step, margin + row * pitch], nodeWidth, height);
  });
  const bounds = box(0, 0, fullWidth, 2 * margin + (rows - 1) * pitch);
  return { bounds, places, columns, rows, loop, lane: (pitch - height) / 2 };
}

function drawArc(pen: Pen, grid: Grid, nodes: Part[], from: number, to: number): Wire {
  const { places, columns, rows, loop, lane } = grid;
  const [start, end] = [at(nodes, from), at(nodes, to)];
  const [fromRow, toRow] = [Math.floor(from / columns), Math.floor(to / columns)];
  const { x, y, width, height } = start.box;
  if (from === to) return pen.loop(start, fromRow === rows - 1 ? "bottom" : "top", loop);
  if (fromRow === toRow && to === from + 1) return pen.wire(start, end);
  // Going down to the next row, an arc turns outside, clear of that row's self-loop.
  if (to === from + 1 && toRow < rows - 1) {
    return pen.wire(start, { x: fromRow % 2 ? x - TURN_LANE : x + width + TURN_LANE }, end);
  }

  // Other arcs leave and arrive beside the self-loops, forward ones to the right of backward ones.
  const isDown = fromRow === toRow ? fromRow < rows - 1 : toRow > fromRow;
  const [side, opposite] = isDown ? (["bottom", "top"] as const) : (["top", "bottom"] as const);
  const [edge, rise] = isDown ? [y + height, lane] : [y, -lane];
  if (fromRow === toRow) {
    const [along, depth] = to > from ? [0.62, 0.7] : [0.38, 1.1];
    return pen.wire(start.port(side, along), { y: edge + rise * depth }, end.port(side, 0.5));
  }
  const along = to > from ? 0.8 : 0.2;
  const [exit, entry] = [start.port(side, along), end.port(opposite, along)];
  if (Math.abs(toRow - fromRow) === 1) {
    return x === end.box.x
      ? pen.wire(exit, entry)
      : pen.wire(exit, { y: edge + rise * 0.85 }, entry);
  }
  const laneX = Math.min(...places.map((place) => place.x)) - SIDE_LANE;
  return pen.wire(exit, { y: edge + rise }, { x: laneX }, { y: entry.box.y - rise }, entry);
}

/** The middle of an arc's longest leg, or of its first level one if it goes round the side. */
function guardPlace({ points }: Wire): Point {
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

interface Guard {
  arc: Arc;
  place: Point;
  source: Box;
  tone: Pen["tone"];
}

const GUARD_PITCH = 15;
const GUARD_LETTER = 6;
/** How far a guard moves down if another has its place. */
const UNDER_LANE = 21;
/** Half the width that a list of guards needs. */
const GUARD_REACH = 120;

/** Arcs that go round the side share a leg. Their guards make a list, beside the state if need be. */
function drawGuards(pen: Pen, guards: readonly Guard[]): void {
  const taken: Box[] = [];
  for (const guard of guards) {
    const { arc, place, source, tone } = guard;
    const sharing = guards.filter(
      (other) => other.arc.from === arc.from && other.place.join() === place.join(),
    );
    if (sharing.length === 1) {
      const room = centered(place, GUARD_LETTER * arc.guard.length, GUARD_PITCH);
      const isCrowded = taken.some((other) => overlaps(other, room));
      if (!isCrowded) taken.push(room);
      pen.label(offset(place, 0, isCrowded ? UNDER_LANE : 0), arc.guard, { tone, size: "small" });
      continue;
    }
    const [left, lowest]: Point =
      place[0] > GUARD_REACH
        ? [place[0] - GUARD_REACH + 20, place[1]]
        : [source.x + source.width + 12, source.y + source.height - 6];
    const y = lowest - GUARD_PITCH * (sharing.length - 1 - sharing.indexOf(guard));
    pen.label([left, y], `to ${arc.to}: ${arc.guard}`, { tone, size: "small", anchor: "start" });
  }
}

export function isTaken(fsm: StateMachine, { from, to }: Arc, frame: Frame): boolean {
  if (frame.name(fsm.register) !== from) return false;
  if (fsm.next !== fsm.register) return frame.name(fsm.next) === to;
  // A machine in one clocked block has no signal for its next state.
  return frame.phase !== "end" && frame.at(frame.cycle + 1).name(fsm.register) === to;
}

function drawCaption(pen: Pen, caption: string, grid: Grid, index: number): void {
  const most = Math.floor(grid.bounds.width / grid.columns / 8);
  const lines = caption.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  const first = index >= grid.columns ? 68 : -68 - 17 * (lines.length - 1);
  for (const [row, line] of lines.entries()) {
    pen.label(offset(center(at(grid.places, index)), 0, first + 17 * row), line);
  }
}

/**
 * A parameter can cut states off. Those that a design does not describe for that reason are left
 * out. A machine with no captions keeps them all, since there a lost state is a finding.
 */
export function statesInUse(
  { states, arcs }: StateMachine,
  captions: Readonly<Record<string, string>>,
): string[] {
  const inUse = new Set(states.filter((state) => Object.hasOwn(captions, state)));
  if (inUse.size === 0) return [...states];
  for (const state of inUse) {
    for (const { from, to } of arcs) if (from === state) inUse.add(to);
  }
  return states.filter((state) => inUse.has(state));
}

export function stateDiagram(
  fsm: StateMachine,
  captions: Readonly<Record<string, string>>,
  size: StateDiagramSize,
): Diagram {
  const states = statesInUse(fsm, captions);
  const grid = layOut(states, size);

  const diagram = schematic(grid.bounds, (pen) => {
    const nodes = states.map((state, index) => {
      const isPresent = pen.is(fsm.register, state);
      const tone = (frame: Frame): Tone => (isPresent(frame) ? "active" : "normal");
      const look = { label: state, tone, selects: `state:${state}`, title: captions[state] ?? "" };
      return pen.symbol("state", at(grid.places, index), look);
    });
    const guards: Guard[] = [];
    for (const arc of fsm.arcs.filter(({ from }) => states.includes(from))) {
      const taking = pen.lit((frame) => isTaken(fsm, arc, frame));
      const from = states.indexOf(arc.from);
      const arrow = drawArc(taking, grid, nodes, from, states.indexOf(arc.to));
      arrow.arrow();
      if (size === "compact" || !arc.guard) continue;
      guards.push({
        arc,
        place: guardPlace(arrow),
        source: at(grid.places, from),
        tone: taking.tone,
      });
    }
    drawGuards(pen, guards);
    if (size === "compact" || grid.rows > 2) return;
    for (const [index, state] of states.entries()) {
      drawCaption(pen, captions[state] ?? "", grid, index);
    }
  });

  const inspect: Diagram["inspect"] = (selection, frame) => {
    const state = states.find((name) => selection === `state:${name}`);
    if (!state) return undefined;
    const title = captions[state] ? `${state}: ${captions[state]}` : state;
    return { title, values: [], cycle: frame.firstCycleIn(state) };
  };
  return { ...diagram, inspect };
}
