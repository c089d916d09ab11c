// A design reads signals as if all were there. These wrappers give each of its readings an answer
// for a run that lacks one, so that neither designs nor pages need think of it. Marks get theirs
// in `views/svg/mark-state.ts`, and sentences in `narration.ts`.
import { type Diagram, type Figure, wholeDiagram } from "../scene/figure.ts";
import type { Frame } from "../scene/frame.ts";
import { type Box, box, center } from "../scene/geometry.ts";
import { type Mark, text } from "../scene/marks.ts";
import type { Design } from "./design.ts";

const NOTICE_AREA = box(0, 0, 900, 470);

function orElse<Value>(read: (frame: Frame) => Value, fallback: Value): (frame: Frame) => Value {
  return (frame) => frame.ifKnown(read, () => fallback);
}

function notice(area: Box, signal: string): Mark[] {
  return [text(center(area), `This figure cannot be drawn without ${signal}.`)];
}

function guardDiagram(diagram: Diagram, start: Frame): Diagram {
  const { marks, overview, follow, inspect } = diagram;
  return {
    ...diagram,
    marks: (area) =>
      start.ifKnown(
        () => marks(area),
        (signal) => notice(area, signal),
      ),
    overview: overview && {
      ...overview,
      paint: (frame, row, first, last) =>
        orElse(() => overview.paint(frame, row, first, last), "idle")(frame),
    },
    follow: follow && ((frame, visible) => orElse(() => follow(frame, visible), undefined)(frame)),
    inspect:
      inspect &&
      ((selection, frame) =>
        frame.ifKnown(
          () => inspect(selection, frame),
          (signal) => ({ title: `Not known without ${signal}`, values: [] }),
        )),
  };
}

function guardFigure(figure: Figure): Figure {
  const { parts } = figure;
  return {
    ...figure,
    parts:
      parts && typeof parts.initial === "function"
        ? { ...parts, initial: orElse(parts.initial, parts.choices[0]?.id ?? "") }
        : parts,
    draw: (part, start) =>
      start.ifKnown(
        () => guardDiagram(figure.draw(part, start), start),
        (signal) => wholeDiagram(NOTICE_AREA, notice(NOTICE_AREA, signal)),
      ),
  };
}

export function guardDesign(design: Design): Design {
  const { units, algorithm, figures } = design;
  return {
    ...design,
    units: units && { ...units, isBusy: units.isBusy.map((isBusy) => orElse(isBusy, false)) },
    algorithm: algorithm.map((line) => ({
      ...line,
      isActive: line.isActive && orElse(line.isActive, false),
    })),
    figures: figures.map(guardFigure),
  };
}
