import { range } from "../../math/arrays.ts";
import { formatDigits, type Radix } from "../../math/format-number.ts";
import { type Frame, valueIn } from "../../scene/frame.ts";
import { type Mark, type ReadoutMark, readoutValue, type Tone } from "../../scene/marks.ts";

/** A mark's live properties in one frame. */
export interface MarkState {
  tone: Tone;
  content?: string;
  chosen?: number;
  level?: number;
  transform?: string;
  /** The absent or unknown signal for want of which it is grey. */
  lacks?: string;
}

const NO_VALUE = "?";

function readoutState(mark: ReadoutMark, frame: Frame, radix: Radix, tone: Tone): MarkState {
  const value = readoutValue(mark, frame);
  if (value === undefined) return { tone };
  const signal = typeof mark.source === "string" ? mark.source : undefined;
  return {
    tone: signal && frame.isCorrupted(signal) ? "wrong" : tone,
    content: formatDigits(value, mark.radix ?? radix, signal ? frame.width(signal) : mark.bits),
  };
}

function stateInTone(mark: Mark, frame: Frame, radix: Radix, tone: Tone): MarkState {
  switch (mark.kind) {
    case "readout":
      return readoutState(mark, frame, radix, tone);
    case "text":
      return { tone, content: valueIn(mark.text, frame) };
    case "symbol":
      return {
        tone,
        content: valueIn(mark.label, frame),
        chosen: valueIn(mark.choice?.chosen, frame),
        level: valueIn(mark.level, frame),
        transform: mark.shift && `translate(${valueIn(mark.shift, frame)})`,
      };
    case "wire":
      return { tone };
  }
}

/** What is left of a mark whose contents cannot be read. A cursor has no place to be. */
function blankState(mark: Mark, tone: Tone): MarkState {
  if (mark.kind === "readout") return { tone, content: NO_VALUE };
  if (mark.kind === "wire") return { tone };
  if (mark.kind === "symbol" && mark.shift) return { tone: "hidden" };
  const words = mark.kind === "text" ? mark.text : mark.label;
  return { tone, content: typeof words === "function" ? NO_VALUE : words };
}

/** The only safe way to read a mark: one that needs a signal without a value comes out grey. */
export function stateOf(mark: Mark, frame: Frame, radix: Radix): MarkState {
  const stateIn = (tone: Tone): MarkState =>
    frame.ifKnown(
      () => stateInTone(mark, frame, radix, tone),
      (lacks) => ({ ...blankState(mark, tone === "hidden" ? tone : "idle"), lacks }),
    );
  return frame.ifKnown(
    () => stateIn(valueIn(mark.tone ?? "normal", frame)),
    (lacks) => ({ ...stateIn("idle"), lacks }),
  );
}

export function isSameState(a: MarkState, b: MarkState): boolean {
  return (
    a.tone === b.tone &&
    a.content === b.content &&
    a.chosen === b.chosen &&
    a.level === b.level &&
    a.transform === b.transform
  );
}

/** Whether its state can differ from one frame to the next. */
export function isLive(mark: Mark): boolean {
  if (mark.kind === "readout" || (mark.kind === "symbol" && mark.choice)) return true;
  return Object.values(mark).some((property) => typeof property === "function");
}

export const LAYER_COUNT = 5;
export const WIRE_LAYER = 1;

function layerOf(mark: Mark): number {
  if (mark.kind === "symbol") return mark.symbol === "region" || mark.symbol === "unit" ? 0 : 2;
  return { wire: WIRE_LAYER, readout: 3, text: 4 }[mark.kind];
}

/** From the back to the front. */
export function inLayers(marks: readonly Mark[]): Mark[][] {
  return range(LAYER_COUNT).map((layer) => marks.filter((mark) => layerOf(mark) === layer));
}
