// The marks of one butterfly, in each of the shapes that a stage may have.
import { at } from "../../math/arrays.ts";
import { type Frame, valueIn } from "../frame.ts";
import { box, centered, left, type Point, right, route } from "../geometry.ts";
import { bus, type Mark, type Role, symbol, type Tone, text, wire } from "../marks.ts";
import { textRuns } from "../rich-text.ts";
import type { ButterflyGraph, Factor } from "./graph.ts";
import { type Layout, MOST_ROWS_IN_VIEW } from "./layout.ts";
import type { Tracked } from "./progress.ts";

/** How far a wire runs level at an end, for what stands on it there. */
const WIRE_ROOM = { nothing: 10, sign: 18, inputFactor: 50, outputFactor: 104 };
const BLOCK = { width: 82, height: 34 };
const SHARED_BLOCK_WIDTH = 46;

/** A butterfly and its geometry: where its wires start, fork, join and end, and at what heights. */
interface Site {
  butterfly: Tracked;
  /** All of its stage. */
  siblings: readonly Tracked[];
  layout: Layout;
  look: { role: Role; selects: string; tone: Tracked["tone"] };
  start: number;
  fork: number;
  join: number;
  end: number;
  from: number[];
  to: number[];
  /** Its wires leave the view. They show only while it is lit, or the stage would be a tangle. */
  isFar: boolean;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** Near enough, in normal type. */
function textWidth(content: string): number {
  const widths = textRuns(content).map(
    (run) => run.text.length * (run.level === "base" ? 7.5 : 6.5),
  );
  return widths.reduce((sum, width) => sum + width, 3);
}

function whileLit({ isLit }: Tracked, lit: Tone = "active"): Tracked["tone"] {
  return (frame) => (isLit(frame) ? lit : "hidden");
}

function crossing({ butterfly, look, start, fork, join, end, from, to, isFar }: Site): Mark[] {
  const wires = from.flatMap((y) =>
    to.map((target) =>
      wire(route([start, y], { x: fork }, [join, target], { x: end }), {
        ...look,
        arrow: y === target,
        tone: isFar && y !== target ? whileLit(butterfly) : look.tone,
      }),
    ),
  );
  const x = (fork + join) / 2;
  if (!isFar) {
    const doing = (frame: Frame): string => butterfly.doing(frame) ?? "";
    return [...wires, text([x, mean(from)], doing, { size: "small", tone: "active" })];
  }
  const partners = from.map((y, row) => {
    const others = butterfly.inputs.toSpliced(row, 1);
    return text([x, y - 9], `with ${others.join(", ")}`, { size: "small" });
  });
  return [...wires, ...partners];
}

function node({ butterfly, look, start, fork, join, end, from, to, isFar }: Site): Mark[] {
  const [x, y] = [fork + 14, mean(from)];
  // A pipeline is deep, and with all its long wires lit the graph would be all gold.
  const nearTone = (frame: Frame): Tone => {
    const tone = look.tone(frame);
    return tone === "near" ? "idle" : tone;
  };
  const leaving = { ...look, tone: isFar ? whileLit(butterfly) : nearTone };
  const targets = `to ${butterfly.outputs.join(", ")}`;
  return [
    ...from.map((row) => wire(route([start, row], { x: fork }, [x, y]), { ...look, arrow: false })),
    ...to.map((row) => wire(route([x, y], { x: x + 13 }, [join, row], { x: end }), leaving)),
    ...(isFar ? [text([x + 13, y], targets, { anchor: "start", size: "small" })] : []),
    symbol("operator", centered([x, y], 20), {
      label: "±",
      instance: butterfly.instance,
      ...butterfly.unit,
      ...look,
    }),
  ];
}

function block({ butterfly, layout, look, start, fork, join, end, from, to }: Site): Mark[] {
  const { instance, unit: { opens, title, label } = {} } = butterfly;
  // Interleaved butterflies would have their boxes side by side, so the boxes share out the height.
  const y = layout.rowY((butterfly.index + 0.5) * from.length - 0.5);
  const body = centered([(fork + join) / 2, y], BLOCK.width, BLOCK.height);
  const wires = from.map((row, lane) => {
    const along = (lane + 0.5) / from.length;
    const through = [left(body, along), right(body, along), [join, at(to, lane)]] as const;
    return wire(route([start, row], { x: fork }, ...through, { x: end }), look);
  });
  const badge = (frame: Frame): string => butterfly.doing(frame) || (valueIn(label, frame) ?? "");
  const opener = { opens, title, instance, label: "open ›", tone: whileLit(butterfly) };
  return [
    ...wires,
    symbol("block", body, { ...look, instance, label: badge }),
    ...(opens ? [symbol("block", body, opener)] : []),
  ];
}

function sharedBlock({ butterfly, siblings, layout, look, start, end, from, to }: Site): Mark[] {
  const users = siblings.filter(({ outputs }) => outputs[0] === butterfly.outputs[0]);
  const [top, bottom] = [Math.min(...to) - 8, Math.max(...to) + 8];
  const x = layout.middleOf(butterfly.stage) - 9;
  const body = box(x, top, SHARED_BLOCK_WIDTH, bottom - top);
  const entry = left(body, (users.indexOf(butterfly) + 1) / (users.length + 1));
  const gather = start + 8;
  const marks: Mark[] = [bus([[gather, mean(from)], entry], look)];

  if (siblings.find(({ inputs }) => inputs[0] === butterfly.inputs[0]) === butterfly) {
    const plain = { role: look.role, arrow: false };
    marks.push(...from.map((y) => wire(route([start, y], { x: gather }), plain)));
    marks.push(wire(route([gather, Math.min(...from)], { y: Math.max(...from) }), plain));
  }
  if (users[0] === butterfly) {
    const tone = (frame: Frame): Tone =>
      users.some((user) => user.isLit(frame)) ? "active" : look.tone(frame);
    marks.push(...to.map((y) => wire(route([x + body.width, y], { x: end }), look)));
    marks.push(symbol("block", body, { instance: butterfly.instance, ...butterfly.unit, tone }));
  }
  return marks;
}

function operator({ butterfly, look, start, end, from }: Site): Mark[] {
  const y = mean(from);
  return [
    wire(route([start, y], { x: end }), { ...look, arrow: false }),
    symbol("operator", centered([(start + end) / 2, y], 14), {
      instance: butterfly.instance,
      ...butterfly.unit,
      ...look,
    }),
  ];
}

/** The factor's name stands in a gap of the wire, since close rows leave no room above it. */
function product({ butterfly, look, start, end, from }: Site): Mark[] {
  const { factor, selects } = butterfly;
  const y = mean(from);
  if (!factor) return [wire(route([start, y], { x: end }), look)];
  const nameEnd = start + 40 + textWidth(factor.label);
  return [
    wire(route([start, y], { x: start + 26 }), { ...look, arrow: false }),
    factorSymbol(butterfly, factor, [start + 26, y]),
    text([nameEnd, y], factor.label, { anchor: "end", role: "twiddle", selects }),
    wire(route([nameEnd + 6, y], { x: end }), look),
  ];
}

const SHAPES = { crossing, node, block, sharedBlock, operator, product };

/** A circled × for a true multiplication, and a boxed « for a shift. */
export function factorLook({ label, isShift }: Factor) {
  return {
    kind: isShift ? "span" : "operator",
    role: "twiddle",
    label: isShift ? "«" : "×",
    title: `${isShift ? "A shift" : "A true multiplication"}: ${label}`,
  } as const;
}

function factorSymbol({ selects, instance }: Tracked, factor: Factor, middle: Point): Mark {
  const { kind, ...look } = factorLook(factor);
  return symbol(kind, centered(middle, 14), { ...look, selects, instance });
}

function factorMarks(butterfly: Tracked, factor: Factor | undefined, [x, y]: Point): Mark[] {
  if (!factor) return [];
  const { selects } = butterfly;
  const name = { role: "twiddle", selects, anchor: "start", size: "small" } as const;
  return [factorSymbol(butterfly, factor, [x, y]), text([x + 9, y - 8], factor.label, name)];
}

export function butterflyMarks(
  butterfly: Tracked,
  siblings: readonly Tracked[],
  { stages, role }: ButterflyGraph,
  layout: Layout,
): Mark[] {
  const { stage, inputs, outputs, inputFactors, outputFactors, selects, tone } = butterfly;
  const { shape } = at(stages, stage);
  const subtracts = outputs.length === 2 && (shape === "crossing" || shape === "node");
  const [start, end] = [layout.rightOf(stage), layout.leftOf(stage + 1)];
  const fork = start + (inputFactors ? WIRE_ROOM.inputFactor : WIRE_ROOM.nothing);
  const join =
    end - (outputFactors ? WIRE_ROOM.outputFactor : WIRE_ROOM[subtracts ? "sign" : "nothing"]);
  const from = inputs.map((row) => layout.rowY(row));
  const to = outputs.map((row) => layout.rowY(row));
  const rows = [...inputs, ...outputs];
  const isFar = Math.max(...rows) - Math.min(...rows) >= MOST_ROWS_IN_VIEW;
  const look = { role, selects, tone };
  const site = { butterfly, siblings, layout, look, start, fork, join, end, from, to, isFar };

  const signTone = isFar && shape === "node" ? whileLit(butterfly, "normal") : undefined;
  const signs = (subtracts ? to.slice(1) : []).map((y) =>
    text([end - 13, y - 9], "−", { size: "heading", tone: signTone }),
  );
  return [
    ...SHAPES[shape](site),
    ...from.flatMap((y, row) => factorMarks(butterfly, inputFactors?.[row], [start + 11, y])),
    ...to.flatMap((y, row) => factorMarks(butterfly, outputFactors?.[row], [join + 14, y])),
    ...signs,
  ];
}
