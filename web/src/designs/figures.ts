import { sourcePath } from "../engine/circuit.ts";
import type { Fsm } from "../engine/manifest.ts";
import type { Run } from "../engine/run.ts";
import type { Diagram, Figure } from "../scene/figure.ts";
import type { Frame } from "../scene/frame.ts";
import { stateDiagram } from "../scene/state-diagram.ts";
import type { Multiplier } from "./product.ts";

function controllerFigure(controller: Fsm, { model, design }: Multiplier): Figure {
  return {
    id: "fsm",
    title: "FSM",
    caption:
      `The states, arcs and guards are read from ${sourcePath(model, controller.file)}. The lit arc is ` +
      "the one that the next clock edge takes. Click a state to go to its first cycle.",
    legend: [],
    draw: () => stateDiagram(controller, design.states, "large"),
  };
}

// Diagrams are remembered by their figure, so a multiplier must keep the same ones.
const knownFigures = new WeakMap<Multiplier, Figure[]>();

/** The design's own figures, and its controller's, which comes from the RTL. */
export function figuresOf(multiplier: Multiplier): Figure[] {
  const known = knownFigures.get(multiplier);
  if (known) return known;
  const { design, model } = multiplier;
  const ofController = model.controller ? [controllerFigure(model.controller, multiplier)] : [];
  const figures = [...design.figures, ...ofController];
  knownFigures.set(multiplier, figures);
  return figures;
}

/** The part of a figure to draw: the one that was picked, or else the figure's own choice. */
export function partToShow({ parts }: Figure, picked: string | undefined, frame: Frame): string {
  if (!parts) return "";
  return picked ?? (typeof parts.initial === "string" ? parts.initial : parts.initial(frame));
}

const drawn = new WeakMap<Run, Map<Figure, { part: string; diagram: Diagram }>>();

/** Gives the same diagram again while the run and the part stay the same. */
export function drawFigure(figure: Figure, part: string, run: Run): Diagram {
  const ofRun = drawn.get(run) ?? new Map();
  drawn.set(run, ofRun);
  if (ofRun.get(figure)?.part !== part) {
    ofRun.set(figure, { part, diagram: figure.draw(part, run.frame(0)) });
  }
  return ofRun.get(figure).diagram;
}
