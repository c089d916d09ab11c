import { stepBoundary } from "../../designs/narration.ts";
import { currentBench, updateBench } from "./store.ts";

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

export function advancePlayback(cycles: number): void {
  const { frame, isPlaying } = currentBench();
  if (isPlaying) moveTo(frame.cycle + cycles, true);
}

/** At the end of a run, plays it again from the start. */
export function togglePlay(): void {
  const { frame, isPlaying } = currentBench();
  moveTo(frame.cycle === frame.run.lastCycle ? 0 : frame.cycle, !isPlaying);
}
