import { drawFigure, figuresOf, partToShow } from "../designs/figures.ts";
import type { Multiplier } from "../designs/product.ts";
import type { Run } from "../engine/run.ts";
import { InputError } from "../input/errors.ts";
import { pictureArea } from "../scene/figure.ts";
import { areaOfInterest, svgDocument } from "../views/svg/document.ts";

export interface PictureArguments {
  svg?: string;
  view?: string;
  part?: string;
  cycle?: number;
}

export function pictureOf(multiplier: Multiplier, run: Run, options: PictureArguments): string {
  const { info } = multiplier.model;
  const { timeline, lastCycle } = run;
  const middle = timeline.startOf("compute") + (timeline.cyclesIn("compute") >> 1);
  const { view, part, cycle = middle } = options;

  const figures = figuresOf(multiplier);
  const figure = view === undefined ? figures[0] : figures.find(({ id }) => id === view);
  if (!figure) {
    throw new InputError(
      `--view is "${view}", not one of ${figures.map(({ id }) => id).join(", ")}.`,
    );
  }
  const parts = figure.parts?.choices.map(({ id }) => id) ?? [];
  if (part !== undefined && !parts.includes(part)) {
    const choices = parts.length > 0 ? `has the parts ${parts.join(", ")}` : "has no parts";
    throw new InputError(`--part is "${part}", but ${figure.id} ${choices}.`);
  }
  if (cycle > lastCycle)
    throw new InputError(`--cycle is ${cycle}, but the run ends in ${lastCycle}.`);

  const frame = run.frame(cycle);
  const diagram = drawFigure(figure, partToShow(figure, part, frame), run);
  return svgDocument({
    diagram,
    frame,
    radix: info.toy ? "dec" : "hex",
    title: `${run.circuit.name}: ${figure.title}, cycle ${cycle}`,
    area: pictureArea(diagram, areaOfInterest(diagram, frame), info.toy),
  });
}
