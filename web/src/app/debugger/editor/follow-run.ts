// Keeps an editor in step with the viewer: at the selection, and with the cycle's values.
import { useEffect, useState } from "react";
import type { Diagnostic } from "../../../compiler/diagnostic.ts";
import { hierarchyOf, type Instance } from "../../../engine/hierarchy.ts";
import { signalOf } from "../../viewer/inspect.ts";
import { useView, useViewer, type View } from "../../viewer/viewer.ts";
import { branchLine, liveValues } from "../live-values.ts";
import type { Annotations } from "./annotations.ts";
import type { EditorProps } from "./CodeMirror.tsx";

export type Place = NonNullable<EditorProps["reveal"]> & { file: string };

function placeOf({ selection, frame }: View, instance: Instance): Place {
  const places = [signalOf(selection, frame), branchLine(frame, instance), instance.signals[0]];
  const { file = instance.file, line = 1 } = places.find((place) => place?.line) ?? {};
  return { file, line };
}

/** It goes to each new selection, and to the first error of each new list. */
export function usePlace(
  selected: Instance,
  diagnostics: readonly Diagnostic[] | undefined,
  first?: Place,
): [Place, (place: Place) => void] {
  const view = useView((whole) => whole);
  const [place, goTo] = useState(() => first ?? placeOf(view, selected));
  const [followed, follow] = useState(view.selection);
  if (followed !== view.selection) {
    follow(view.selection);
    if (view.selection) goTo(placeOf(view, selected));
  }
  useEffect(() => {
    const error = diagnostics?.find(({ severity, place }) => severity === "error" && place);
    if (error?.place) goTo(error.place);
  }, [diagnostics]);
  return [place, goTo];
}

/** A file shows the selected instance's values if that is made of it, and else the first's. */
export function useValues(
  file: string,
  selected: Instance,
  isAsItRan: boolean,
): { annotations?: Annotations; caption?: string } {
  const viewer = useViewer();
  const view = useView((whole) => whole);
  const { circuit } = view.frame.run;
  const instance = [selected, ...hierarchyOf(circuit).byPath.values()].find(({ signals }) =>
    signals.some((signal) => signal.file === file),
  );
  if (!instance) return {};
  const branch = branchLine(view.frame, instance);
  return {
    annotations: {
      valuesOn: liveValues(viewer, view, instance),
      branchLine: branch?.file === file && isAsItRan ? branch.line : undefined,
    },
    caption: `Values of ${instance.path || circuit.top}`,
  };
}
