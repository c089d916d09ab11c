// Section IV-C: a square multiplies one spectrum by itself, and so takes six transforms.
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Mode } from "../../design.ts";
import type { Sizes } from "./sizes.ts";

export const SQUARE: Mode = {
  id: "square",
  title: "Square",
  note: "The spectrum is multiplied by itself, which saves one of the seven transforms.",
  fits: ({ factors }) => factors === "xx" || factors === "yy",
  refuse: ({ x, y }) => {
    if (x === y) return undefined;
    const offer = { label: "Set y to x", operands: { y: x } };
    return { operand: "y", message: "A square needs y to equal x.", offer };
  },
};

/** The run is a square if its controller goes straight to the second transform. */
export function sizesIn(frame: Frame, sizes: Sizes): Sizes {
  const skipsX = (): boolean => frame.firstCycleIn("FFT") === frame.firstCycleOf("compute");
  return { ...sizes, isSquare: frame.ifKnown(skipsX, () => false) };
}

/** A figure that is laid out for the run's own transforms. */
export function followingRun(figureOf: (sizes: Sizes) => Figure, sizes: Sizes): Figure {
  return {
    ...figureOf(sizes),
    draw: (part, start) => figureOf(sizesIn(start, sizes)).draw(part, start),
  };
}
