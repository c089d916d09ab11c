// What the families' butterfly figures have in common, however each is laid out.
import { type Diagram, type Inspection, selectedIndices } from "./figure.ts";
import type { Frame } from "./frame.ts";
import { centered, type Point } from "./geometry.ts";
import { type Mark, symbol, text } from "./marks.ts";

/** A twiddle or another factor on a wire. */
export interface Factor {
  /** Its name, or the bits that it shifts by. */
  label: string;
  /** A power of two, which needs no multiplier. */
  isShift: boolean;
}

type Look = Pick<Mark, "selects" | "tone">;

/** A circled × for a true multiplication, and a boxed « for a shift. */
export function factorSymbol({ label, isShift }: Factor, middle: Point, look: Look): Mark {
  return symbol(isShift ? "span" : "operator", centered(middle, 14), {
    ...look,
    role: "twiddle",
    label: isShift ? "«" : "×",
    title: `${isShift ? "A shift" : "A true multiplication"}: ${label}`,
  });
}

/** The factor's symbol on its wire, and its name above. */
export function factorMarks(factor: Factor | undefined, [x, y]: Point, selects: string): Mark[] {
  if (!factor) return [];
  const name = { role: "twiddle", selects, anchor: "start", size: "small" } as const;
  return [factorSymbol(factor, [x, y], { selects }), text([x + 9, y - 8], factor.label, name)];
}

/** How far before its end a wire must run level, to leave room for the sign. */
export const DIFFERENCE_SIGN_WIDTH = 18;

/** Marks the wire that ends at this point as a butterfly's difference. */
export function differenceSign([x, y]: Point, tone?: Mark["tone"]): Mark {
  return text([x - 13, y - 9], "−", { size: "heading", tone });
}

/** Column 0 holds a transform's input, and each later one a stage's output. */
export function valueTitle(column: number, position: number): string {
  return `Position ${position}, ${column === 0 ? "input" : `after stage ${column}`}`;
}

export function butterflySelection(stage: number, index: number): string {
  return `butterfly:${stage},${index}`;
}

/** Explains the selections of a graph with so many stages and butterflies in each. */
export function butterflyInspector(
  limits: [stages: number, butterflies: number],
  inspect: (frame: Frame, stage: number, index: number) => Inspection,
): Diagram["inspect"] {
  return (selection, frame) => {
    const [stage, index] = selectedIndices(selection, "butterfly", limits) ?? [];
    if (stage === undefined || index === undefined) return undefined;
    return inspect(frame, stage, index);
  };
}
