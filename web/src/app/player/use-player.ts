import { useCallback, useMemo, useState } from "react";
import type { Operands } from "../../designs/design.ts";
import { type Multiplier, runProduct } from "../../designs/product.ts";
import type { Run } from "../../engine/run.ts";
import { usePlayback } from "../use-playback.ts";
import type { Controls } from "./PlayerTransport.tsx";
import { cycleOf, operandsOf, type Shot } from "./scene.ts";

/** Play takes about this long over the hardware's work, but a toy gets a second for each cycle. */
const SECONDS_PER_RUN = 40;

export interface Player extends Controls {
  shot: Shot;
  operands: Operands;
  /** Changes what `changes` names, keeps the rest, and pauses. */
  show(changes: Shot): void;
}

/** The state of one player. With `ready`, that run is shown and the operands are only its label. */
export function usePlayer(multiplier: Multiplier, opening: Shot, ready?: Run): Player {
  const [shot, setShot] = useState(opening);
  const [isPlaying, setPlaying] = useState(false);
  const given = ready ? opening.operands : shot.operands;
  const operands = useMemo(() => operandsOf(multiplier, { operands: given }), [multiplier, given]);
  const run = useMemo(
    () => ready ?? runProduct(multiplier, operands),
    [ready, multiplier, operands],
  );
  const cycle = cycleOf(run, shot);
  const frame = useMemo(() => run.frame(cycle), [run, cycle]);

  const show = useCallback((changes: Shot): void => {
    setPlaying(false);
    // Stepping must not undo the reader's own scrolling.
    setShot((before) => ({ ...before, look: undefined, ...changes }));
  }, []);

  const speed = Math.ceil(run.timeline.cyclesIn("compute") / SECONDS_PER_RUN) || 1;
  usePlayback(isPlaying, speed, (cycles) => {
    setShot((before) => ({ ...before, look: undefined, cycle: cycleOf(run, before) + cycles }));
    if (cycle + cycles >= run.lastCycle) setPlaying(false);
  });

  const togglePlay = (): void => {
    if (cycle === run.lastCycle) show({ cycle: undefined });
    setPlaying(!isPlaying);
  };
  const seek = (target: number): void => show({ cycle: cycleOf(run, { cycle: target }) });
  return { shot, operands, frame, isPlaying, show, seek, togglePlay };
}
