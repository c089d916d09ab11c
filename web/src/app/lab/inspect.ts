import { drawFigure, partToShow } from "../../designs/figures.ts";
import type { Frame } from "../../engine/frame.ts";
import { hierarchyOf, type Instance } from "../../engine/hierarchy.ts";
import type { Signal } from "../../engine/signals.ts";
import { InputError } from "../../input/errors.ts";
import type { Figure, Inspection } from "../../scene/figure.ts";
import { selectedInstance, selectedSignal } from "../../scene/marks.ts";

export function signalOf(selection: string, { run }: Frame): Signal | undefined {
  const name = selectedSignal(selection);
  try {
    return name === undefined ? undefined : run.model.signals.get(name);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The selected instance, or the one that declares the selected signal. */
export function instanceOf(selection: string | undefined, frame: Frame): Instance | undefined {
  if (selection === undefined) return undefined;
  const { byPath, ownerOf } = hierarchyOf(frame.run.model);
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
