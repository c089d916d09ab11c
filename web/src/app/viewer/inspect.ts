import { drawFigure, partToShow } from "../../designs/figures.ts";
import type { Frame } from "../../engine/frame.ts";
import { hierarchyOf, type Instance } from "../../engine/hierarchy.ts";
import type { Fsm } from "../../engine/manifest.ts";
import type { Signal } from "../../engine/signals.ts";
import type { Figure, Inspection } from "../../scene/figure.ts";
import { selectedInstance, selectedSignal } from "../../scene/marks.ts";
import { isTaken } from "../../scene/state-diagram.ts";

export function signalOf(selection: string | undefined, { run }: Frame): Signal | undefined {
  const name = selectedSignal(selection ?? "");
  return name === undefined ? undefined : run.circuit.signals.lookUp(name);
}

/** The selected instance, or the one that declares the selected signal. */
export function instanceOf(selection: string | undefined, frame: Frame): Instance | undefined {
  if (selection === undefined) return undefined;
  const { byPath, ownerOf } = hierarchyOf(frame.run.circuit);
  const path = selectedInstance(selection);
  if (path !== undefined) return byPath.get(path);
  const signal = signalOf(selection, frame);
  return signal && ownerOf(signal.name);
}

/** Asks the figures, each at the part that it shows, what a selection is. */
export function inspect(
  selection: string,
  figures: readonly Figure[],
  parts: Record<string, string>,
  frame: Frame,
): Inspection | undefined {
  for (const figure of figures) {
    const diagram = drawFigure(figure, partToShow(figure, parts[figure.id], frame), frame.run);
    const inspection = diagram.inspect?.(selection, frame);
    if (inspection) return inspection;
  }
  return undefined;
}

/** The arc that the next clock edge takes, if the run has the signals to tell. */
export function takenArc(fsm: Fsm, frame: Frame): Fsm["arcs"][number] | undefined {
  return frame.ifKnown(
    () => fsm.arcs.find((arc) => isTaken(fsm, arc, frame)),
    () => undefined,
  );
}
