import { at } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import { latestTransform, PASSES, passesOf, TRANSFORMS } from "./hardware.ts";
import { passDiagram } from "./pass-diagram.ts";
import type { Sizes } from "./sizes.ts";
import { isHandSized } from "./sizes.ts";
import { passPart, squareDiagram } from "./square-diagram.ts";

export function butterflyFigure(sizes: Sizes): Figure {
  const choices = TRANSFORMS.flatMap((transform) => [
    { id: transform.id, label: transform.title },
    ...passesOf(transform).map((pass) => ({
      id: passPart(pass),
      label: `${transform.title}: ${pass.lineName}s`,
    })),
  ]);
  const panning = isHandSized(sizes) ? "" : "; drag it to see G";
  return {
    id: "butterflies",
    title: "Butterflies",
    caption:
      `Each column and each row is one radix-${sizes.radix} butterfly: F and G, ${sizes.half}-point ` +
      `blocks, on both its halves. Click a line to go to its cycle, then open it${panning}. « marks a power of 2.`,
    legend: [
      { role: "x", label: "X" },
      { role: "y", label: "Y" },
      { role: "sum", label: "T, W" },
      { role: "quotient", label: "u" },
      { role: "twiddle", label: "factor" },
    ],
    parts: { label: "Transform", choices, initial: (frame) => latestTransform(frame).id },
    draw: (part, start) => {
      const pass = PASSES.find((candidate) => passPart(candidate) === part);
      if (pass) return passDiagram(pass, sizes, start);
      return squareDiagram(TRANSFORMS.find(({ id }) => id === part) ?? at(TRANSFORMS, 0), sizes);
    },
  };
}
