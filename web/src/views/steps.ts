// A render of the smallest component costs more than most steps change in the page. So what
// changes in every cycle hears of the step itself, and React renders only when something else does.
import { useEffectEvent, useLayoutEffect, useState } from "react";
import type { Frame } from "../scene/frame.ts";

/** The frames of one run, as they come on show. */
export interface Steps<Shown = Frame> {
  present(): Shown;
  subscribe(onStep: () => void): () => void;
}

/** Calls `onStep` in each step, without a render. */
export function useSteps<Shown>(steps: Steps<Shown>, onStep: (frame: Shown) => void): void {
  // Thrown in a render, it reaches the page's error boundary and spares the other listeners.
  const [failure, setFailure] = useState<{ error: unknown }>();
  if (failure) throw failure.error;
  const step = useEffectEvent(() => {
    try {
      onStep(steps.present());
    } catch (error) {
      setFailure({ error });
    }
  });
  useLayoutEffect(() => steps.subscribe(step), [steps]);
}

/** Calls `show` in each step, and after each render too. */
export function useShowing<Shown>(steps: Steps<Shown>, show: (frame: Shown) => void): void {
  useLayoutEffect(() => show(steps.present()));
  useSteps(steps, show);
}
