import { stepBoundary } from "../../designs/narration.ts";
import { nearestCycle } from "../../engine/trace.ts";
import { breakpointHits } from "./debug-state.ts";
import { type Bench, currentBench, updateBench } from "./store.ts";

function moveTo(cycle: number, keepsPlaying: boolean): void {
  const { run } = currentBench().frame;
  const frame = run.frame(Math.max(0, Math.min(cycle, run.lastCycle)));
  updateBench({ frame, isPlaying: keepsPlaying && frame.cycle < run.lastCycle });
}

export function seek(cycle: number): void {
  moveTo(cycle, false);
}

export function seekEnd(): void {
  seek(currentBench().frame.run.lastCycle);
}

export function stepCycle(direction: 1 | -1): void {
  seek(currentBench().frame.cycle + direction);
}

export function stepAlgorithm(direction: 1 | -1): void {
  const { multiplier, frame } = currentBench();
  seek(stepBoundary(multiplier.design, frame, direction));
}

/** The nearest cycle in that direction at which any breakpoint stops. */
export function nextStop(
  { multiplier, frame, breakpoints }: Bench,
  direction: 1 | -1,
): number | undefined {
  const stops = breakpoints.flatMap((breakpoint) => {
    const hits = breakpointHits(multiplier.design, frame.run, breakpoint);
    return nearestCycle(hits, frame.cycle, direction) ?? [];
  });
  return stops.sort((a, b) => direction * (a - b))[0];
}

export function runToBreakpoint(direction: 1 | -1): void {
  const stop = nextStop(currentBench(), direction);
  if (stop !== undefined) seek(stop);
}

export function advancePlayback(cycles: number): void {
  const bench = currentBench();
  const target = bench.frame.cycle + cycles;
  const stop = nextStop(bench, 1) ?? Number.POSITIVE_INFINITY;
  if (bench.isPlaying) moveTo(Math.min(target, stop), target < stop);
}

/** At the end of a run, plays it again from the start. */
export function togglePlay(): void {
  const { frame, isPlaying } = currentBench();
  moveTo(frame.cycle === frame.run.lastCycle ? 0 : frame.cycle, !isPlaying);
}
