// The marks that figures are made of. They are placed once; their live properties are read
// from the hardware each cycle, so nothing moves while stepping. A chart or a grid makes them
// with the functions here; a circuit is drawn with the pen of `schematic/`.
import type { Frame, Live } from "./frame.ts";
import type { Box, Facing, Point } from "./geometry.ts";

/** Each role has one colour everywhere. */
export type Role = "x" | "y" | "m" | "sum" | "quotient" | "carry" | "select" | "twiddle" | "plain";

/** `near` is in the pipeline but not at its focus; `wrong` differs from the reference. */
export type Tone = "normal" | "active" | "near" | "idle" | "wrong" | "hidden";

interface Common {
  role?: Role;
  tone?: Live<Tone>;
  /** What a click selects; see `Diagram.inspect`. */
  selects?: string;
  /** The figure that a click opens. */
  opens?: { figure: string; part: string };
  /** For the tooltip and screen readers. */
  title?: string;
}

export type SymbolKind =
  | "adder"
  | "and"
  | "block"
  | "cursor"
  | "gauge"
  | "junction"
  | "mux"
  | "operator"
  | "region"
  | "span"
  | "state"
  | "unit"
  | "xor";

/** `operator` is a circle round its label; `unit` and `region` lie behind their contents. */
export interface SymbolMark extends Common {
  kind: "symbol";
  symbol: SymbolKind;
  box: Box;
  /** The path of the RTL instance that it stands for, which a click selects. The top's is empty. */
  instance?: string;
  facing?: Facing;
  label?: Live<string>;
  /** For a `gauge`: how full it is, from 0 to 1, in the direction that it faces. */
  level?: Live<number>;
  /** For a `cursor`, the one mark that moves: how far from its box it is. */
  shift?: Live<Point>;
  /** For a multiplexer: which of its evenly spaced inputs, from the top or left, goes through. */
  choice?: { of: number; chosen: Live<number> };
}

export interface WireMark extends Common {
  kind: "wire";
  points: readonly Point[];
  /** Many bits, drawn thicker. */
  bus?: boolean;
  dashed?: boolean;
  /** A smooth curve, with the inner points as its handles. */
  curved?: boolean;
  arrow?: boolean;
}

/** In any text, `_{…}` is a subscript and `^{…}` a superscript. */
export interface TextMark extends Common {
  kind: "text";
  at: Point;
  text: Live<string>;
  anchor?: "start" | "middle" | "end";
  size?: "small" | "normal" | "heading";
}

/** A number from the hardware. */
export interface ReadoutMark extends Common {
  kind: "readout";
  box: Box;
  /** A signal's name, or a value made from signals; undefined while there is none yet. */
  source: string | ((frame: Frame) => bigint | undefined);
  /** The width to pad binary to, where the source is not a signal. */
  bits?: number;
  /** Always show in this radix: for positions, and for fields whose single bits matter. */
  radix?: "dec" | "bin";
  look?: "tag" | "register" | "cell";
}

export type Mark = SymbolMark | WireMark | TextMark | ReadoutMark;

type Options<Kind, Given extends keyof Kind> = Omit<Kind, "kind" | Given>;
export type ReadoutOptions = Options<ReadoutMark, "box" | "source">;
export type SymbolOptions = Options<SymbolMark, "symbol" | "box">;
export type TextOptions = Options<TextMark, "at" | "text">;
export type WireOptions = Options<WireMark, "points">;

export function symbol(kind: SymbolKind, box: Box, options: SymbolOptions = {}): SymbolMark {
  return { kind: "symbol", symbol: kind, box, ...options };
}

export function wire(points: readonly Point[], options: WireOptions = {}): WireMark {
  return { kind: "wire", points, arrow: true, ...options };
}

export function bus(points: readonly Point[], options: WireOptions = {}): WireMark {
  return wire(points, { bus: true, ...options });
}

export function text(at: Point, content: Live<string>, options: TextOptions = {}): TextMark {
  return { kind: "text", at, text: content, ...options };
}

/** A value on a wire. */
export function readout(
  box: Box,
  source: ReadoutMark["source"],
  options: ReadoutOptions = {},
): ReadoutMark {
  const selects = typeof source === "string" ? signalSelection(source) : undefined;
  return { kind: "readout", box, source, look: "tag", selects, ...options };
}

const SIGNAL_PREFIX = "signal:";

export function signalSelection(signal: string): string {
  return SIGNAL_PREFIX + signal;
}

const INSTANCE_PREFIX = "instance:";

export function instanceSelection(path: string): string {
  return INSTANCE_PREFIX + path;
}

export function selectedInstance(selection: string): string | undefined {
  return selection.startsWith(INSTANCE_PREFIX)
    ? selection.slice(INSTANCE_PREFIX.length)
    : undefined;
}

export function selectedSignal(selection: string): string | undefined {
  return selection.startsWith(SIGNAL_PREFIX) ? selection.slice(SIGNAL_PREFIX.length) : undefined;
}

/** Dim before a cycle or a span of cycles, lit in it, and plain afterwards. */
export function toneAround(frame: Frame, from: number | undefined, to = from): Tone {
  if (from === undefined || frame.cycle < from) return "idle";
  return frame.cycle <= (to ?? from) ? "active" : "normal";
}

/** What a readout shows in a frame. */
export function readoutValue({ source }: ReadoutMark, frame: Frame): bigint | undefined {
  return typeof source === "string" ? frame.read(source) : source(frame);
}
