// What a pen has drawn: parts with their ports, and the wires between them.
import type { Live } from "../frame.ts";
import {
  around,
  type Box,
  bottom,
  center,
  centered,
  type Facing,
  left,
  type Point,
  right,
  top,
} from "../geometry.ts";
import type { ReadoutMark, ReadoutOptions, TextOptions, WireMark } from "../marks.ts";
import { insetOf, type Shape } from "./outline.ts";
import type { Pen } from "./pen.ts";
import { ACROSS, axisOf, otherAxis, type Port, UPRIGHT } from "./routing.ts";

export type Side = "left" | "right" | "top" | "bottom";

/** The compiler refuses a wire out of an input, or into an output. */
export type Input = Port & { readonly flow?: "in" };
export type Output = Port & { readonly flow?: "out" };

export interface CaptionOptions extends TextOptions {
  /** From 0 to 1 along the side, rightwards or downwards. */
  along?: number;
}

const OUTWARDS = { left: "left", right: "right", top: "up", bottom: "down" } as const;
const FRONT = { left: "left", right: "right", up: "top", down: "bottom" } as const;
const BACK = { left: "right", right: "left", up: "bottom", down: "top" } as const;
const CAPTIONS = {
  left: { dx: -5, dy: 0, anchor: "end" },
  right: { dx: 6, dy: 0, anchor: "start" },
  top: { dx: 0, dy: -11, anchor: "middle" },
  bottom: { dx: 0, dy: 12, anchor: "middle" },
} as const;
const HEADING = { margin: 10, firstLine: 15, secondLine: 34 };

function pointOn(place: Box, side: Side, along: number): Point {
  return { left, right, top, bottom }[side](place, along);
}

/** Anything that wires join. As a port itself, it takes a wire on whichever side that arrives. */
export class Part implements Port {
  readonly box: Box;
  readonly isBare: boolean;
  protected readonly shape: Shape;
  /** The pen that drew it, at the diagram's own origin. */
  private readonly pen: Pen;

  constructor(pen: Pen, shape: Shape) {
    this.pen = pen;
    this.shape = shape;
    this.box = shape.box;
    this.isBare = shape.box.width === 0;
  }

  rim([x, y]: Point, way: Facing): Point {
    const edge = pointOn(this.box, FRONT[way], 0);
    const inwards = way === "left" || way === "up" ? 1 : -1;
    const inset = inwards * insetOf(this.shape, way, [x, y]);
    return axisOf(way) === ACROSS ? [edge[0] + inset, y] : [x, edge[1] + inset];
  }

  /** A point on a side, or without `along` the whole side, on which a wire finds its level. */
  port(side: Side, along?: number): Port {
    const ends = [along ?? 0, along ?? 1].map((share) => pointOn(this.box, side, share));
    const way = OUTWARDS[side];
    const rim = (point: Point): Point => this.rim(point, way);
    return { box: around(ends), axis: axisOf(way), isBare: this.isBare, rim };
  }

  get left(): Port {
    return this.port("left");
  }

  get right(): Port {
    return this.port("right");
  }

  get top(): Port {
    return this.port("top");
  }

  get bottom(): Port {
    return this.port("bottom");
  }

  /** Its name, in its colour. */
  caption(content: Live<string>, side: Side = "top", options: CaptionOptions = {}): this {
    const { along = 0.5, ...look } = options;
    const [x, y] = pointOn(this.box, side, along);
    const { dx, dy, anchor } = CAPTIONS[side];
    this.pen.label([x + dx, y + dy], content, { anchor, ...look });
    return this;
  }

  /** A remark, small and grey. */
  note(content: Live<string>, side: Side = "bottom", options: CaptionOptions = {}): this {
    return this.caption(content, side, { size: "small", role: "plain", ...options });
  }

  /** The first line inside a unit or region. */
  heading(content: Live<string>, anchor: TextOptions["anchor"] = "start"): this {
    this.pen.heading(this.lineAt(HEADING.firstLine, anchor), content, { anchor });
    return this;
  }

  /** The line under the heading, lit with the unit. */
  status(content: Live<string>, anchor: TextOptions["anchor"] = "start"): this {
    const { tone } = this.pen;
    this.pen.note(this.lineAt(HEADING.secondLine, anchor), content, { anchor, tone });
    return this;
  }

  private lineAt(depth: number, anchor: NonNullable<TextOptions["anchor"]>): Point {
    const { x, y, width } = this.box;
    const indent = { start: HEADING.margin, middle: width / 2, end: width - HEADING.margin };
    return [x + indent[anchor], y + depth];
  }
}

/** A gate, an adder or a multiplexer: inputs spread evenly behind, and the output in front. */
export class Logic extends Part {
  private get facing(): Facing {
    return this.shape.facing ?? "right";
  }

  /** From the top or the left. */
  input(index: number, of = this.shape.choice?.of ?? 2): Port & { flow: "in" } {
    return { ...this.port(BACK[this.facing], (index + 0.5) / of), flow: "in" };
  }

  get a(): Port & { flow: "in" } {
    return this.input(0, 2);
  }

  get b(): Port & { flow: "in" } {
    return this.input(1, 2);
  }

  /** A select or a carry in, on whichever flank the wire arrives. */
  get control(): Port & { flow: "in" } {
    const axis = otherAxis(axisOf(this.facing));
    return { box: centered(center(this.box), 0), axis, rim: this.rim.bind(this), flow: "in" };
  }

  get out(): Port & { flow: "out" } {
    return { ...this.port(FRONT[this.facing], 0.5), flow: "out" };
  }
}

/** Where a wire first passes an x or a y. Without either: the middle of its longest leg. */
export interface Spot {
  x?: number;
  y?: number;
}

type Leg = readonly [from: Point, to: Point];

function clamp(value: number, a: number, b: number): number {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), value));
}

function nearestOn([from, to]: Leg, [x, y]: Point): Point {
  return [clamp(x, from[0], to[0]), clamp(y, from[1], to[1])];
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function lengthOf([from, to]: Leg): number {
  return distance(from, to);
}

function isUpright([from, to]: Leg): boolean {
  return from[0] === to[0];
}

export class Wire {
  private readonly pen: Pen;
  private readonly mark: WireMark;
  /** Of the pen that drew it, from which spots are measured. */
  private readonly origin: Point;

  constructor(pen: Pen, mark: WireMark, origin: Point) {
    this.pen = pen;
    this.mark = mark;
    this.origin = origin;
  }

  arrow(hasArrow = true): this {
    this.mark.arrow = hasArrow;
    return this;
  }

  /** For control, and for a stretch that passes what is not shown. */
  dashed(isDashed = true): this {
    this.mark.dashed = isDashed;
    return this;
  }

  curved(): this {
    this.mark.curved = true;
    return this;
  }

  /** The value that it carries, riding on it. */
  value(
    source: ReadoutMark["source"],
    { x, y, width, height, ...options }: Spot & Partial<Box> & ReadoutOptions = {},
  ): Part {
    return this.pen.value([...this.find({ x, y }).at, width, height], source, options);
  }

  /** Its name, above it or to its right unless a side is given. */
  label(content: Live<string>, options: Spot & TextOptions & { side?: Side } = {}): this {
    const { x, y, side, ...look } = options;
    const { at, leg } = this.find({ x, y });
    this.pen.pin(at).caption(content, side ?? (isUpright(leg) ? "right" : "top"), look);
    return this;
  }

  note(content: Live<string>, options: Spot & TextOptions & { side?: Side } = {}): this {
    return this.label(content, { size: "small", role: "plain", ...options });
  }

  get points(): readonly Point[] {
    return this.mark.points;
  }

  get middle(): Point {
    return this.find({}).at;
  }

  /** Where another wire branches off or joins. */
  tap(spot: Spot): Port {
    const { at, leg } = this.find(spot);
    return this.tapOn(leg, at);
  }

  tapNearest(goal: Point): Port {
    const miss = (leg: Leg): number => distance(nearestOn(leg, goal), goal);
    const leg = this.legs().reduce((best, other) => (miss(other) < miss(best) ? other : best));
    return this.tapOn(leg, nearestOn(leg, goal));
  }

  /** At one of its own ends the two wires only make a bend, which has no dot. */
  private tapOn(leg: Leg, at: Point): Port {
    const { points } = this;
    const corner = points.findIndex((point) => distance(point, at) === 0);
    if (corner !== 0 && corner !== points.length - 1) this.pen.junction(at);
    const axis = isUpright(leg) ? ACROSS : UPRIGHT;
    return {
      box: centered(at, 0),
      axis: corner < 0 ? axis : undefined,
      rim: () => at,
      isBare: true,
    };
  }

  private legs(): Leg[] {
    const { points } = this;
    return points.slice(1).map((to, index) => [points[index] ?? to, to]);
  }

  private find({ x, y }: Spot): { at: Point; leg: Leg } {
    const legs = this.legs();
    if (x === undefined && y === undefined) {
      const leg = legs.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
      return { leg, at: center(around(leg)) };
    }
    for (const leg of legs) {
      const goal: Point = [
        x === undefined ? leg[0][0] : x + this.origin[0],
        y === undefined ? leg[0][1] : y + this.origin[1],
      ];
      if (distance(nearestOn(leg, goal), goal) < 0.01) return { leg, at: goal };
    }
    throw new RangeError(`The wire does not pass ${JSON.stringify({ x, y })}.`);
  }
}
