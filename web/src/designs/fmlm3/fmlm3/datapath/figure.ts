import { type Figure, wholeDiagram } from "../../../../scene/figure.ts";
import { box } from "../../../../scene/geometry.ts";
import type { Hardware } from "../hardware.ts";
import { adderMarks } from "./adders.ts";
import { finalStageMarks } from "./final-stage.ts";
import { multiplierMarks } from "./multiplier.ts";
import { transformUnitMarks } from "./transform-unit.ts";
import { wholeMarks } from "./whole.ts";

const PARTS = [
  { id: "whole", label: "Top level", marks: wholeMarks },
  { id: "transform", label: "Transform unit", marks: transformUnitMarks },
  { id: "final", label: "Final stage", marks: finalStageMarks },
  { id: "multiplier", label: "Multiply-add", marks: multiplierMarks },
  { id: "adders", label: "Adders", marks: adderMarks },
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
      const marks = PARTS.find(({ id }) => id === part)?.marks ?? wholeMarks;
      return wholeDiagram(box(0, 0, 900, 472), marks(hardware));
    },
  };
}
