// The host's part of a run is the same for every design; the rest is the design's to tell.
import type { Frame } from "../engine/frame.ts";
import type { Design, ShowNumber } from "./design.ts";

export function narrate(design: Design, frame: Frame, show: ShowNumber): string {
  const { job, result, lastCycle, matches } = frame.run;
  if (frame.isHigh("host_we_i")) {
    const data = show(frame.read("host_wdata_i"));
    return `The host loads word ${frame.cycle + 1} of ${job.writes.length}: ${data}.`;
  }
  if (frame.isHigh("start_i")) return "The operands are in place, and the host raises start.";
  if (frame.phase === "unload") {
    const word = frame.cycle - (lastCycle - job.reads.length) + 1;
    return `Done is high. The host asks for word ${word} of ${job.reads.length} of the result.`;
  }
  if (frame.phase !== "end") return design.narrate(frame, show);
  if (result === undefined) {
    return `Done never came: the cycle limit stopped the run in state ${frame.state}.`;
  }
  const verdict = matches ? "as BigInt says" : `but BigInt says ${show(job.expected)}`;
  return `The host has read the result: ${show(result)}, ${verdict}.`;
}

export function stepName(design: Design, frame: Frame): string {
  return frame.phase === "compute" || frame.phase === "finish" ? design.step(frame) : frame.phase;
}

/** The first cycle of the next step; backwards, of this step or else the one before. */
export function stepBoundary(design: Design, frame: Frame, direction: 1 | -1): number {
  const nameAt = (cycle: number): string => stepName(design, frame.at(cycle));
  if (direction > 0) {
    const present = nameAt(frame.cycle);
    let cycle = frame.cycle;
    while (cycle < frame.run.lastCycle && nameAt(cycle) === present) cycle += 1;
    return cycle;
  }
  let cycle = Math.max(0, frame.cycle - 1);
  const target = nameAt(cycle);
  while (cycle > 0 && nameAt(cycle - 1) === target) cycle -= 1;
  return cycle;
}
