import { useEffect, useEffectEvent } from "react";

/** A hidden tab gets no frames; on its return the run carries on from where it was. */
const LONGEST_FRAME_MS = 250;

/** Calls `advance` with the cycles that are due. While paused, nothing is scheduled. */
export function usePlayback(
  isPlaying: boolean,
  cyclesPerSecond: number,
  advance: (cycles: number) => void,
): void {
  const onDue = useEffectEvent(advance);
  useEffect(() => {
    if (!isPlaying) return;
    let previous = performance.now();
    // The first step comes at once, so that Play is seen to work even at one cycle a second.
    let due = 1;
    let request = requestAnimationFrame(function tick(now) {
      const elapsed = Math.min(Math.max(0, now - previous), LONGEST_FRAME_MS);
      previous = now;
      due += (elapsed * cyclesPerSecond) / 1000;
      request = requestAnimationFrame(tick);
      if (due >= 1) onDue(Math.floor(due));
      due %= 1;
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying, cyclesPerSecond]);
}
