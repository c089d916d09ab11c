// Where a viewer's breakpoints stop. The search goes on in slices, so the page stays in use.
import { stepName } from "../../designs/narration.ts";
import { searchBreakpoints } from "../../engine/breakpoints.ts";
import { nearestCycle } from "../../engine/changes.ts";
import { at } from "../../math/arrays.ts";
import type { View } from "./viewer.ts";

/** Long enough for all of a toy's search, which is so over before the page is drawn. */
const SLICE_MS = 20;

/** Searches for the breakpoints that have no stops yet, for as long as that is wanted. */
export async function findStops(
  { design, frame: { run }, breakpoints, stops }: View,
  isWanted: () => boolean,
  onFound: (stops: View["stops"]) => void,
): Promise<void> {
  const fresh = breakpoints.filter((breakpoint) => !stops.has(breakpoint));
  if (fresh.length === 0) return;
  const search = searchBreakpoints(run, fresh, (frame) => stepName(design, frame));
  let sliceEnd = performance.now() + SLICE_MS;
  let step = search.next();
  for (; !step.done; step = search.next()) {
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (!isWanted()) return;
    sliceEnd = performance.now() + SLICE_MS;
  }
  const found = step.value.map((cycles, index) => [at(fresh, index), cycles] as const);
  onFound(new Map([...stops, ...found]));
}

export function isSearchingStops({ breakpoints, stops }: View): boolean {
  return breakpoints.some((breakpoint) => !stops.has(breakpoint));
}

/** The nearest cycle in that direction at which any breakpoint is known to stop. */
export function nextStop(
  { breakpoints, stops, frame }: View,
  direction: 1 | -1,
): number | undefined {
  const nearest = breakpoints.flatMap(
    (breakpoint) => nearestCycle(stops.get(breakpoint) ?? [], frame.cycle, direction) ?? [],
  );
  return nearest.sort((a, b) => direction * (a - b))[0];
}
