// The debugger's share of a scene. Its panels load later, but a link must be read at once.

import type { Design } from "../../designs/design.ts";
import { stepName } from "../../designs/narration.ts";
import { type Breakpoint, hitsOf } from "../../engine/breakpoints.ts";
import type { Run } from "../../engine/run.ts";

export const TOOLS = {
  waves: "Waveforms",
  source: "RTL source",
  signals: "Signals",
  memories: "Memories",
  breakpoints: "Breakpoints",
  faults: "Faults",
  diagnosis: "Diagnosis",
  export: "Export",
};
export type Tool = keyof typeof TOOLS;

export const FORMATS = ["hex", "dec", "signed", "bin", "enum"] as const;
export type Format = (typeof FORMATS)[number];

export interface Watch {
  name: string;
  /** Without it, an enum shows its names and a number follows the workbench's radix. */
  format?: Format;
}

export interface DebugState {
  /** The open panel of the drawer. */
  tool: Tool | undefined;
  /** Undefined for the design's default set. */
  watches: Watch[] | undefined;
  breakpoints: Breakpoint[];
  marker: number | undefined;
}

const knownHits = new WeakMap<Run, WeakMap<Breakpoint, number[]>>();

/** Throws an `InputError` for a breakpoint that does not suit the model. */
export function breakpointHits(design: Design, run: Run, breakpoint: Breakpoint): number[] {
  const ofRun = knownHits.get(run) ?? new WeakMap();
  const hits = ofRun.get(breakpoint) ?? hitsOf(run, breakpoint, (frame) => stepName(design, frame));
  knownHits.set(run, ofRun.set(breakpoint, hits));
  return hits;
}
