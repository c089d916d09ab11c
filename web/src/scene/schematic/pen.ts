// Draws schematics. A pen holds what neighbouring marks share: an RTL instance, an origin, a role
// and a tone. Changing one gives a new pen on the same drawing.
import { type Diagram, wholeDiagram } from "../figure.ts";
import type { Frame, Live } from "../frame.ts";
import {
  type Box,
  center,
  centered,
  follow,
  type Hint,
  offset,
  type Point,
  towards,
} from "../geometry.ts";
import {
  type Mark,
  type ReadoutMark,
  type ReadoutOptions,
  type Role,
  readout,
  type SymbolKind,
  type SymbolMark,
  type SymbolOptions,
  symbol,
  type TextOptions,
  type Tone,
  text,
  wire,
} from "../marks.ts";
import { type Input, Logic, type Output, Part, Wire } from "./parts.ts";
import { course, type Port } from "./routing.ts";

/** A box, or a middle and as much of the size as differs from the usual one. */
export type Place = Box | readonly [x: number, y: number, width?: number, height?: number];

/** A wire as an end is tapped where it comes nearest. */
type Run = [from: Output | Wire, ...hints: Hint[], to: Input | Wire];

/** A signal that must be high, or any test of the hardware. */
type Condition = string | ((frame: Frame) => boolean);

interface ButterflyLayout {
  /** The x at which the rows branch, and that of the two operators. */
  fork: number;
  adders: number;
  size?: number;
  bus?: boolean;
  instance?: string;
}

interface Setting {
  marks: Mark[];
  instance: string;
  origin: Point;
  role?: Role;
  tone?: Live<Tone>;
  /** In full, for `also` to add to. */
  conditions: readonly ((frame: Frame) => boolean)[];
  rename?(name: string): string;
}

/** A shorter last leg has no room for an arrowhead. */
const SHORTEST_ARROW = 7;

export class Pen {
  private readonly setting: Setting;

  constructor(setting: Setting) {
    this.setting = setting;
  }

  /** Its symbols lead to that instance, and its signals are named from there, after `rename`. */
  inside(path: string, rename?: (name: string) => string): Pen {
    return this.with({ instance: this.pathTo(path), rename });
  }

  /** Measures from there. */
  at(x: number, y = 0): Pen {
    return this.with({ origin: offset(this.setting.origin, x, y) });
  }

  /** For wires, values and captions. Symbols stay plain unless they are given a role. */
  as(role: Role): Pen {
    return this.with({ role });
  }

  /** Lit while all the signals are high or the conditions hold, and dimmed otherwise. */
  lit(...conditions: Condition[]): Pen {
    return this.with({ conditions: [] }).also(...conditions);
  }

  /** Lit only while these hold too. */
  also(...more: Condition[]): Pen {
    const named = more.map((it) => (typeof it === "string" ? this.anyOf(it) : it));
    const conditions = [...this.setting.conditions, ...named];
    const tone = (frame: Frame): Tone =>
      conditions.every((holds) => holds(frame)) ? "active" : "idle";
    return this.with({ conditions, tone });
  }

  toned(tone: Live<Tone>): Pen {
    return this.with({ conditions: [], tone });
  }

  /** Out of view a pen draws nothing, but its parts still have ports for wires to reach. */
  shownIf(isShown: boolean): Pen {
    return isShown ? this : this.with({ marks: [] });
  }

  /** Draws the cells in view of a long row. Any other that is asked for has ports but no marks. */
  repeat<Cell>(shown: number[], draw: (pen: Pen, index: number) => Cell): (index: number) => Cell {
    const cells = new Map(shown.map((index) => [index, draw(this, index)]));
    return (index) => cells.get(index) ?? draw(this.shownIf(false), index);
  }

  get tone(): Live<Tone> | undefined {
    return this.setting.tone;
  }

  /** The full name. One that begins with a slash is named from the top. */
  signal(name: string): string {
    const { rename } = this.setting;
    return this.pathTo(rename && !name.startsWith("/") ? rename(name) : name);
  }

  number(name: string): (frame: Frame) => number {
    const signal = this.signal(name);
    return (frame) => frame.number(signal);
  }

  /** Whether a signal has a value, or an enum the value of that name. */
  is(name: string, value: number | string): (frame: Frame) => boolean {
    const signal = this.signal(name);
    if (typeof value === "string") return (frame) => frame.name(signal) === value;
    return (frame) => frame.number(signal) === value;
  }

  anyOf(...names: string[]): (frame: Frame) => boolean {
    const signals = names.map((name) => this.signal(name));
    return (frame) => signals.some((signal) => frame.isHigh(signal));
  }

  /** `instance` is named from the pen's, like a signal. */
  symbol(kind: SymbolKind, place: Place, options: SymbolOptions = {}): Part {
    return new Part(this.unmoved(), this.drawSymbol(kind, this.boxOf(place, 24), options));
  }

  /** The outline of a module, behind its contents. */
  unit(place: Place, options?: SymbolOptions): Part {
    return this.symbol("unit", place, options);
  }

  /** A wash behind a pipeline stage. */
  region(place: Place): Part {
    return this.symbol("region", place);
  }

  /** A region headed by its name and by what it holds in this cycle. */
  stage(place: Place, title: string, contents: Live<string>): Part {
    return this.region(place).heading(title, "middle").status(contents, "middle");
  }

  block(place: Place, label: Live<string>, options?: SymbolOptions): Part {
    return this.symbol("block", place, { label, ...options });
  }

  /** A circle round its label, or an oval if it is wider than high. */
  operator(place: Place, label: Live<string>, options?: SymbolOptions): Part {
    const round = this.boxOf(place, 26, "x" in place ? 0 : place[2]);
    return new Part(this.unmoved(), this.drawSymbol("operator", round, { label, ...options }));
  }

  /** Any symbol with inputs behind and an output in front: an AND, an XOR, a block. */
  gate(kind: SymbolKind, place: Place, options?: SymbolOptions): Logic {
    return new Logic(this.unmoved(), this.drawSymbol(kind, this.boxOf(place, 28, 22), options));
  }

  adder(place: Place, options?: SymbolOptions): Logic {
    return this.gate("adder", place, { label: "+", ...options });
  }

  /** `select` is the number of the input that goes through: a signal, or made from signals. */
  mux(
    place: Place,
    select: string | ((frame: Frame) => number),
    { inputs = 2, ...options }: SymbolOptions & { inputs?: number } = {},
  ): Logic {
    const chosen = typeof select === "string" ? this.number(select) : select;
    return this.gate("mux", place, { choice: { of: inputs, chosen }, ...options });
  }

  value(place: Place, source: ReadoutMark["source"], options?: ReadoutOptions): Part {
    return this.drawReadout(this.boxOf(place, 70, 22), source, options);
  }

  register(place: Place, source: ReadoutMark["source"], options?: ReadoutOptions): Part {
    return this.drawReadout(this.boxOf(place, 70, 24), source, { look: "register", ...options });
  }

  /** Ports and captions for something that is drawn by other means, such as a grid of cells. */
  outline(place: Box): Part {
    return new Part(this.unmoved(), { box: this.boxOf(place, 0) });
  }

  /** A bare point: where two wires meet, or with a caption where one leaves the figure. */
  pin([x, y]: Point): Part {
    return new Part(this.unmoved(), { box: this.boxOf([x, y], 0) });
  }

  /** A pin with a dot, where three wires meet. A tap draws its own. */
  junction([x, y]: Point): Part {
    this.symbol("junction", [x, y, 6, 6], { role: this.setting.role });
    return this.pin([x, y]);
  }

  label(at: Point, content: Live<string>, options?: TextOptions): void {
    const { marks, origin, role } = this.setting;
    marks.push(text(offset(at, ...origin), content, { role, ...options }));
  }

  note(at: Point, content: Live<string>, options?: TextOptions): void {
    this.label(at, content, { size: "small", role: "plain", ...options });
  }

  heading(at: Point, content: Live<string>, options?: TextOptions): void {
    this.label(at, content, { size: "heading", role: "plain", ...options });
  }

  /** Straight if the ends face each other, and else in right angles, by way of the hints. */
  wire(...run: Run): Wire {
    return this.connect(run, false);
  }

  /** A wire of many bits. */
  bus(...run: Run): Wire {
    return this.connect(run, true);
  }

  /** A wire from each to the next. Returns the last. */
  wires(from: Output | Wire, ...parts: [Part, ...Part[]]): Part {
    return this.chain(from, parts, false);
  }

  buses(from: Output | Wire, ...parts: [Part, ...Part[]]): Part {
    return this.chain(from, parts, true);
  }

  /** Two rows that cross after `fork`: the first gets their sum, and the second their difference. */
  butterfly(
    [a, b]: readonly [Part, Part],
    { fork, adders, size = 28, bus = true, instance }: ButterflyLayout,
  ): [sum: Part, difference: Part] {
    const operatorOf = (input: Part, label: string): Part => {
      const y = center(input.box)[1] - this.setting.origin[1];
      return this.operator([adders, y, size], label, { instance });
    };
    const [sum, difference] = [operatorOf(a, "+"), operatorOf(b, "−")];
    this.diagonal(this.connect([a, sum], bus).tap({ x: fork }), difference, { bus });
    this.diagonal(this.connect([b, difference], bus).tap({ x: fork }), sum, { bus });
    return [sum, difference];
  }

  /** The shortest way, as in a butterfly or a crossbar. It stops at an operator's circle. */
  diagonal(from: Output, to: Input, { bus = false } = {}): Wire {
    const [start, aim] = [center(from.box), center(to.box)];
    const end = to instanceof Part ? towards(aim, start, to.box.height / 2) : aim;
    return this.drawWire([start, end], to, bus);
  }

  /** A curve from a part back to itself, as in a state diagram. */
  loop(part: Part, side: "top" | "bottom", height: number): Wire {
    const foot = center(part.port(side).box);
    const rise = side === "top" ? -height : height;
    const points = [
      offset(foot, -height / 2.2, 0),
      offset(foot, -height * 0.8, rise),
      offset(foot, height * 0.8, rise),
      offset(foot, height / 2.2, 0),
    ];
    return this.drawWire(points, part, false).curved();
  }

  private chain(from: Output | Wire, [first, ...rest]: [Part, ...Part[]], bus: boolean): Part {
    this.connect([from, first], bus);
    return rest.reduce((last, next) => this.chain(last, [next], bus), first);
  }

  private connect(run: Run, bus: boolean): Wire {
    const [x, y] = this.setting.origin;
    const hints = (run.slice(1, -1) as Hint[]).map((hint): Hint => {
      if ("x" in hint) return { x: hint.x + x };
      return "y" in hint ? { y: hint.y + y } : offset(hint, x, y);
    });
    const [first, last] = [run[0], run.at(-1) as Input | Wire];
    const aim = last instanceof Wire ? last.middle : center(last.box);
    const from = first instanceof Wire ? first.tapNearest(after(aim, hints.toReversed())) : first;
    const to = last instanceof Wire ? last.tapNearest(after(center(from.box), hints)) : last;
    return this.drawWire(course(from, hints, to), to, bus);
  }

  private drawWire(points: Point[], to: Port, bus: boolean): Wire {
    const { marks, origin, role, tone } = this.setting;
    const [before = origin, tip = origin] = points.slice(-2);
    const hasRoom = Math.hypot(tip[0] - before[0], tip[1] - before[1]) >= SHORTEST_ARROW;
    const mark = wire(points, { role, tone, bus, arrow: hasRoom && !to.isBare });
    marks.push(mark);
    return new Wire(this.unmoved(), mark, origin);
  }

  private drawSymbol(kind: SymbolKind, box: Box, options: SymbolOptions = {}): SymbolMark {
    const { marks, tone } = this.setting;
    const mark = symbol(kind, box, { tone, ...options, instance: this.pathTo(options.instance) });
    marks.push(mark);
    return mark;
  }

  private drawReadout(box: Box, source: ReadoutMark["source"], options?: ReadoutOptions): Part {
    const { marks, role, tone } = this.setting;
    const named = typeof source === "string" ? this.signal(source) : source;
    marks.push(readout(box, named, { role, tone, ...options }));
    return new Part(this.unmoved(), { box });
  }

  private boxOf(place: Place, usualWidth: number, usualHeight = usualWidth): Box {
    const [dx, dy] = this.setting.origin;
    if ("x" in place) return { ...place, x: place.x + dx, y: place.y + dy };
    const [x, y, width = usualWidth, height = usualHeight] = place;
    return centered([x + dx, y + dy], width, height);
  }

  private pathTo(name = ""): string {
    const { instance } = this.setting;
    if (name.startsWith("/")) return name.slice(1);
    return instance && name ? `${instance}.${name}` : instance + name;
  }

  private unmoved(): Pen {
    return this.with({ origin: [0, 0] });
  }

  private with(changes: Partial<Setting>): Pen {
    return new Pen({ ...this.setting, ...changes });
  }
}

function after(start: Point, hints: readonly Hint[]): Point {
  return hints.reduce(follow, start);
}

/** The marks of a drawing. A large diagram makes one for each area that comes into view. */
export function drawing(draw: (pen: Pen) => void): Mark[] {
  const marks: Mark[] = [];
  draw(new Pen({ marks, instance: "", origin: [0, 0], conditions: [] }));
  return marks;
}

/** A schematic small enough to draw whole. */
export function schematic(bounds: Box, draw: (pen: Pen) => void): Diagram {
  return wholeDiagram(bounds, drawing(draw));
}
