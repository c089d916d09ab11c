import { range } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import { carryDiagram } from "./carry-diagram.ts";
import { peDiagram } from "./pe-diagram.ts";
import type { Sizes } from "./sizes.ts";
import { unitDiagram } from "./unit-diagram.ts";

/** The units that the datapath shows as blocks. */
export function insideFigure(sizes: Sizes): Figure {
  return {
    id: "pe",
    title: "Units",
    caption:
      `2^{${sizes.ringBits}} = 1 modulo p, so a PE multiplies by turning bits round, and reduces once. ` +
      "The resolver adds the words of overlapping coefficients by column.",
    legend: [
      { role: "sum", label: "data" },
      { role: "twiddle", label: "rotation" },
      { role: "carry", label: "carry" },
    ],
    parts: {
      label: "Unit",
      choices: [
        { id: "unit", label: `${sizes.half}-point block` },
        { id: "carries", label: "Carry resolver" },
        ...range(sizes.half).map((pe) => ({ id: String(pe), label: `PE ${pe}` })),
      ],
      // PE 0 turns nothing in F, so PE 1 shows more.
      initial: ({ state }) => (state === "CARRY" ? "carries" : "1"),
    },
    draw: (part, start) => {
      if (part === "unit") return unitDiagram(sizes, start);
      return part === "carries" ? carryDiagram(sizes, start) : peDiagram(Number(part), sizes);
    },
  };
}
