// Runs a core's cases on its RTL, so that the timing in its README is a measurement.
import { HostProtocol } from "../engine/host.ts";
import type { Model } from "../engine/model.ts";
import { Simulation } from "../engine/simulation.ts";
import type { Case } from "./cases.ts";

export interface Measurement {
  /** From the cycle of `start_i` to the first of `done_o`. Absent if no product ended. */
  cycles?: { least: number; most: number };
  /** How many products were wrong, or never ended. */
  failed: number;
}

export function measure(model: Model, cases: readonly Case[]): Measurement {
  const counts: number[] = [];
  let failed = 0;
  for (const { job, expected } of cases) {
    const protocol = new HostProtocol(job);
    const simulation = new Simulation(model, protocol);
    if (simulation.runToEnd() !== expected) failed += 1;
    if (simulation.doneAt !== undefined) counts.push(simulation.doneAt - protocol.startAt);
  }
  if (counts.length === 0) return { failed };
  return { failed, cycles: { least: Math.min(...counts), most: Math.max(...counts) } };
}
