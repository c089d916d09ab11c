import type { Figure } from "../../../../scene/figure.ts";
import { box } from "../../../../scene/geometry.ts";
import { schematic } from "../../../../scene/schematic/pen.ts";
import type { Hardware } from "../hardware.ts";
import { drawAdders } from "./adders.ts";
import { drawFinalStage } from "./final-stage.ts";
import { drawMultiplier } from "./multiplier.ts";
import { drawTransformUnit } from "./transform-unit.ts";
import { drawWhole } from "./whole.ts";

const PARTS = [
  { id: "whole", label: "Top level", draw: drawWhole },
  { id: "transform", label: "Transform unit", draw: drawTransformUnit },
  { id: "final", label: "Final stage", draw: drawFinalStage },
  { id: "multiplier", label: "Multiply-add", draw: drawMultiplier },
  { id: "adders", label: "Adders", draw: drawAdders },
];

export function datapathFigure(hardware: Hardware): Figure {
  return {
    id: "datapath",
    title: "Datapath",
    caption:
      `Three pipelined units share the RAMs; the spectral ones work modulo M = 2^{${hardware.ringBits}} + 1. ` +
      "Each register shows its own cycle's value. Click a unit of the top level to open it.",
    legend: [
      { role: "twiddle", label: "shift" },
      { role: "carry", label: "carry" },
      { role: "select", label: "control" },
    ],
    parts: {
      label: "Unit",
      choices: PARTS.map(({ id, label }) => ({ id, label })),
      initial: "whole",
    },
    draw: (part) => {
      const draw = PARTS.find(({ id }) => id === part)?.draw ?? drawWhole;
      return schematic(box(0, 0, 900, 472), (pen) => draw(pen.as("sum"), hardware));
    },
  };
}
