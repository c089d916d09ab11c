// The signals that figures read out: where one is shown, and which to watch at first.
import type { Run } from "../engine/run.ts";
import type { Signal } from "../engine/signals.ts";
import type { Diagram, Figure } from "../scene/figure.ts";
import { type Box, center, type Point } from "../scene/geometry.ts";
import { drawFigure, partToShow } from "./figures.ts";

const DEFAULT_WATCH_COUNT = 12;
/** A larger grid shows recorded values, not live signals, and is too large to search. */
const MOST_CELLS_TO_SEARCH = 5000;

function signalReadouts(diagram: Diagram, area: Box): { name: string; at: Point }[] {
  return diagram
    .marks(area)
    .flatMap((mark) =>
      mark.kind === "readout" && typeof mark.source === "string"
        ? { name: mark.source, at: center(mark.box) }
        : [],
    );
}

export interface FigurePlace {
  figure: string;
  part: string;
  signal: string;
  at: Point;
}

/** Where the first of the figures that can shows one of the wanted signals. */
export function findInFigures(
  figures: readonly Figure[],
  run: Run,
  isWanted: (signal: string) => boolean,
): FigurePlace | undefined {
  const start = run.frame(0);
  for (const figure of figures) {
    for (const part of figure.parts?.choices.map(({ id }) => id) ?? [""]) {
      const diagram = figure.draw(part, start);
      const { columns = 0, rows = 0 } = diagram.overview ?? {};
      const readouts =
        columns * rows > MOST_CELLS_TO_SEARCH ? [] : signalReadouts(diagram, diagram.bounds);
      const found = readouts.find(({ name }) => isWanted(name));
      if (found) return { figure: figure.id, part, signal: found.name, at: found.at };
      if (readouts.length === 0) break;
    }
  }
  return undefined;
}

/** The controller's state, the first checked signals, and the first registers of the datapath. */
export function defaultWatches(figures: readonly Figure[], run: Run): string[] {
  const { checkpoints, protocol } = run.expectation;
  const present = (names: string[]): Signal[] => names.flatMap((name) => run.lookUp(name) ?? []);
  const figure = figures.find(({ id }) => id === "datapath") ?? figures[0];
  const diagram = figure && drawFigure(figure, partToShow(figure, undefined, run.frame(0)), run);
  // Without a figure to choose them, the registers come in the order of the source.
  const candidates = diagram
    ? present(signalReadouts(diagram, diagram.home ?? diagram.bounds).map(({ name }) => name))
    : run.circuit.signals.variables.filter(({ dimensions }) => dimensions.length === 0);
  const checked = [...new Set(checkpoints.flatMap(({ signals }) => signals.slice(0, 1)))];
  const signals = [
    ...present(run.controller ? [run.controller.register] : []),
    ...present(checked.length > 0 ? checked.slice(0, 6) : [protocol.output]),
    ...candidates.filter(({ kind }) => kind === "register"),
  ];
  const done = protocol.done && run.lookUp(protocol.done)?.name;
  const names = [...new Set(signals.map(({ name }) => name))].filter((name) => name !== done);
  return names.slice(0, DEFAULT_WATCH_COUNT - 1).concat(done ?? []);
}
