import { useState } from "react";
import { stepBoundary } from "../../designs/narration.ts";
import type { Visit } from "../navigation.ts";
import { useViewOf, type View, type Viewer } from "../viewer/viewer.ts";
import type { Question } from "./conceal.ts";

/** The stretch of a run that the clicker goes through. */
export interface Script {
  /** Without it, the first cycle of `compute`. */
  from?: number;
  /** Without it, the clicker stays at `from`. */
  until?: number;
  stride: "cycle" | "step";
  /** Whether new values are hidden at first. */
  asks: boolean;
  /** Called for a click beyond either end. */
  onOverrun?(direction: 1 | -1): void;
}

export interface Clicker {
  click(direction: 1 | -1): void;
  /** The step on show, while its values are hidden. */
  question: Question | undefined;
  isAsking: boolean;
  toggleAsking(): void;
}

/** Where a click leads; undefined beyond the script's ends. */
function clickedCycle(
  { design, frame }: View,
  script: Script,
  direction: 1 | -1,
): number | undefined {
  const { cycle, run } = frame;
  const from = script.from ?? run.timeline.startOf("compute");
  const until = Math.min(script.until ?? from, run.lastCycle);
  if (direction > 0 ? cycle >= until : cycle <= from) return undefined;
  const target =
    script.stride === "step" ? stepBoundary(design, frame, direction) : cycle + direction;
  return direction > 0 ? Math.min(target, until) : Math.max(target, from);
}

/** While asking, one click takes a step with its values hidden, and the next reveals them. */
export function useClicker(script: Script, visit: Visit, viewer: Viewer | undefined): Clicker {
  const [asked, setAsked] = useState<Question>();
  const [choice, setChoice] = useState<{ visit: Visit; isAsking: boolean }>();
  const isAsking = choice?.visit === visit ? choice.isAsking : script.asks;
  // Any other way of moving through the run ends the question.
  const question = useViewOf(viewer, ({ frame }) => (asked?.after === frame ? asked : undefined));

  const click = (direction: 1 | -1): void => {
    setAsked(undefined);
    if (question && direction > 0) return;
    const cycle = viewer && clickedCycle(viewer.view, script, direction);
    if (!viewer || cycle === undefined) {
      script.onOverrun?.(direction);
      return;
    }
    const before = viewer.view.frame;
    viewer.seek(cycle);
    if (isAsking && direction > 0) setAsked({ before, after: viewer.view.frame });
  };
  const toggleAsking = (): void => {
    setAsked(undefined);
    setChoice({ visit, isAsking: !isAsking });
  };
  return { click, question, isAsking, toggleAsking };
}
