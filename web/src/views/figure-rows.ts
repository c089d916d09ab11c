// A figure in words: what each of its values and units holds in one cycle.
import { formatNumber, type Radix, shorten } from "../math/format-number.ts";
import type { Diagram } from "../scene/figure.ts";
import { type Frame, valueIn } from "../scene/frame.ts";
import { center, type Point } from "../scene/geometry.ts";
import {
  type Mark,
  type ReadoutMark,
  readoutValue,
  type SymbolMark,
  type TextMark,
  type Tone,
} from "../scene/marks.ts";

const MOST_DIGITS = 40;
const STATUS: Record<Tone, string> = {
  normal: "",
  active: "active",
  near: "in the pipeline",
  idle: "idle",
  wrong: "wrong",
  hidden: "",
};

export interface FigureRow {
  mark: Mark;
  name: string;
  value: string;
  status: string;
}

function nearestText(marks: readonly Mark[], [x, y]: Point, frame: Frame): string | undefined {
  const distance = ({ at }: TextMark): number => Math.hypot(at[0] - x, at[1] - y);
  const texts = marks.filter((mark) => mark.kind === "text");
  const [nearest] = texts.sort((a, b) => distance(a) - distance(b));
  return nearest && valueIn(nearest.text, frame);
}

/** One row for each readout and each labelled symbol, from the top left. */
export function figureRows(
  diagram: Diagram,
  marks: readonly Mark[],
  frame: Frame,
  radix: Radix,
): FigureRow[] {
  const titleOf = ({ selects, title }: Mark): string | undefined =>
    title ?? (selects && diagram.inspect?.(selects, frame)?.title);

  const describeReadout = (mark: ReadoutMark): Pick<FigureRow, "name" | "value"> => {
    const value = readoutValue(mark, frame);
    const signal = typeof mark.source === "string" ? mark.source : undefined;
    const name = signal ?? (titleOf(mark) || nearestText(marks, center(mark.box), frame));
    const digits = value === undefined ? "none yet" : formatNumber(value, mark.radix ?? radix);
    return { name: name ?? "A value", value: shorten(digits, MOST_DIGITS) };
  };

  const describeSymbol = (mark: SymbolMark): Pick<FigureRow, "name" | "value"> => {
    const label = valueIn(mark.label, frame) ?? "";
    const chosen = valueIn(mark.choice?.chosen, frame);
    const level = valueIn(mark.level, frame);
    const title = titleOf(mark);
    if (chosen !== undefined) return { name: title ?? "Multiplexer", value: `input ${chosen}` };
    if (level !== undefined)
      return { name: title ?? "Gauge", value: `${Math.round(100 * level)}%` };
    return title ? { name: title, value: label } : { name: label, value: "" };
  };

  const describe = (mark: ReadoutMark | SymbolMark): FigureRow | [] => {
    const tone = valueIn(mark.tone ?? "normal", frame);
    if (tone === "hidden") return [];
    const words = mark.kind === "readout" ? describeReadout(mark) : describeSymbol(mark);
    return words.name ? { mark, ...words, status: STATUS[tone] } : [];
  };

  return marks
    .filter((mark) => mark.kind === "readout" || mark.kind === "symbol")
    .sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x)
    .flatMap((mark) =>
      frame.ifKnown(
        () => describe(mark),
        (signal) => ({ mark, name: signal, value: "not known", status: "" }),
      ),
    );
}
