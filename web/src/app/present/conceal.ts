// Hides the values that a step has brought, so that the audience can predict them.
import type { Diagram } from "../../scene/figure.ts";
import { type Frame, valueIn } from "../../scene/frame.ts";
import { type Mark, readoutValue, symbol } from "../../scene/marks.ts";

/** A step whose outcome is yet to be revealed. */
export interface Question {
  before: Frame;
  after: Frame;
}

/** The number in a label such as "s = 41". */
const STATED_VALUE = /(?<== )[-−]?\d+$/;

function isShown(mark: Mark, frame: Frame): boolean {
  return valueIn(mark.tone ?? "normal", frame) !== "hidden";
}

function hasNewValue(mark: Mark, { before, after }: Question): boolean {
  if (mark.kind === "text") {
    // Plain labels count iterations and rows, which is not what is being asked.
    const hasRole = (mark.role ?? "plain") !== "plain";
    return hasRole && valueIn(mark.text, before) !== valueIn(mark.text, after);
  }
  if (mark.kind !== "readout") return false;
  const value = readoutValue(mark, after);
  return value !== undefined && (!isShown(mark, before) || value !== readoutValue(mark, before));
}

function cover(mark: Mark, frame: Frame): Mark {
  if (mark.kind === "text") {
    return { ...mark, text: valueIn(mark.text, frame).replace(STATED_VALUE, "?") };
  }
  if (mark.kind !== "readout" || !isShown(mark, frame)) return mark;
  return symbol("block", mark.box, { label: "?", tone: "active", selects: mark.selects });
}

/** A lit gate or a multiplexer's path would give a hidden bit away. */
function neutral(mark: Mark, { before, after }: Question): Mark {
  const isGate = mark.kind === "symbol" && ["and", "mux"].includes(mark.symbol);
  const isPlainWire = mark.kind === "wire" && !mark.selects;
  if (!(isGate || isPlainWire) || !isShown(mark, after)) return mark;
  const isInUse = [before, after].some((frame) => valueIn(mark.tone, frame) === "active");
  const tone = isInUse ? "normal" : mark.tone;
  return mark.kind === "symbol" ? { ...mark, tone, choice: undefined } : { ...mark, tone };
}

/** Covers the selected value if the view has one, and otherwise every value that is new. */
export function conceal(diagram: Diagram, question: Question, selection?: string): Diagram {
  const isSelected = (mark: Mark): boolean =>
    mark.kind === "readout" && typeof mark.source === "string" && mark.selects === selection;
  return {
    ...diagram,
    marks(area) {
      const marks = diagram.marks(area);
      const asksForOne = selection !== undefined && marks.some(isSelected);
      return marks.map((mark) => {
        const disguise = (): Mark => {
          const isAsked = asksForOne ? isSelected(mark) : hasNewValue(mark, question);
          return isAsked ? cover(mark, question.after) : neutral(mark, question);
        };
        return question.after.ifKnown(disguise, () => mark);
      });
    },
  };
}
