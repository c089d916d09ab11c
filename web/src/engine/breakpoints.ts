import { InputError } from "../input/errors.ts";
import { compileCondition } from "./condition.ts";
import type { Frame } from "./frame.ts";
import type { Run } from "./run.ts";
import { resolveName } from "./short-names.ts";
import { changesOf } from "./trace.ts";

export const BREAKPOINT_KINDS = ["if", "change", "state", "step"] as const;

/** A state or a step stops where it is entered; a condition, in every cycle in which it holds. */
export interface Breakpoint {
  kind: (typeof BREAKPOINT_KINDS)[number];
  text: string;
}

export function formatBreakpoint({ kind, text }: Breakpoint): string {
  return `${kind}:${text}`;
}

export function parseBreakpoint(written: string): Breakpoint | undefined {
  const kind = BREAKPOINT_KINDS.find((candidate) => written.startsWith(`${candidate}:`));
  return kind && { kind, text: written.slice(kind.length + 1) };
}

/** Where each name that `nameOf` gives to the cycles of a run is entered, in order. */
export function entriesOf(run: Run, nameOf: (frame: Frame) => string): Map<string, number[]> {
  const entries = new Map<string, number[]>();
  let previous: string | undefined;
  for (const frame of run.scan()) {
    const name = nameOf(frame);
    if (!entries.has(name)) entries.set(name, []);
    if (name !== previous) entries.get(name)?.push(frame.cycle);
    previous = name;
  }
  return entries;
}

/** All the cycles at which a breakpoint stops, which makes running backwards as easy as forwards. */
export function hitsOf(
  run: Run,
  { kind, text }: Breakpoint,
  stepName: (frame: Frame) => string,
): number[] {
  const { model } = run;
  if (kind === "change") return changesOf(run, resolveName(model, text.trim()));
  if (kind === "step") return entriesOf(run, stepName).get(text) ?? [];
  if (kind === "state") {
    const { states } = model.controller;
    if (!states.includes(text))
      throw new InputError(`"${text}" is not one of ${states.join(", ")}.`);
    return entriesOf(run, ({ state }) => state).get(text) ?? [];
  }
  const condition = compileCondition(model, text);
  const hits: number[] = [];
  for (const frame of run.scan()) {
    if (condition.holds(frame)) hits.push(frame.cycle);
  }
  return hits;
}
