import { InputError } from "../input/errors.ts";
import { resolveName } from "./circuit.ts";
import { compileCondition } from "./condition.ts";
import type { Frame } from "./frame.ts";
import { hasChanged } from "./recording.ts";
import type { Run } from "./run.ts";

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

type NameOf = (frame: Frame) => string;

/** Where each name that `nameOf` gives to the cycles of a run is entered, in order. */
export function entriesOf(run: Run, nameOf: NameOf): Map<string, number[]> {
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

/** Whether it stops in a frame. It is asked for every cycle in turn. */
type Test = (frame: Frame, before: Frame | undefined) => boolean;

function entering(nameOf: NameOf, name: string): Test {
  let wasIn = false;
  return (frame) => {
    const isEntered = nameOf(frame) === name && !wasIn;
    wasIn = nameOf(frame) === name;
    return isEntered;
  };
}

function testOf(
  run: Run,
  { kind, text }: Breakpoint,
  names: Record<"state" | "step", NameOf>,
): Test {
  if (kind === "if") return compileCondition(run.circuit, text).holds;
  if (kind === "change") {
    const signal = resolveName(run.circuit, text.trim());
    return (frame, before) => before !== undefined && hasChanged(before, frame, signal);
  }
  if (kind === "state") {
    const states = run.controller?.states;
    if (!states) throw new InputError(`${run.circuit.name} has no state machine.`);
    if (!states.includes(text)) {
      throw new InputError(`"${text}" is not one of ${states.join(", ")}.`);
    }
  }
  return entering(names[kind], text);
}

/** Throws an `InputError` for a breakpoint that does not suit the run's circuit. It searches nothing. */
export function requireBreakpoint(run: Run, breakpoint: Breakpoint): void {
  testOf(run, breakpoint, { state: stateName, step: stateName });
}

/** Empty where it is not known. */
export function stateName(frame: Frame): string {
  return frame.ifKnown(
    ({ state }) => state,
    () => "",
  );
}

/** Many breakpoints ask for the name of one frame. */
function oncePerFrame(nameOf: NameOf): NameOf {
  let latest: { frame: Frame; name: string } | undefined;
  return (frame) => {
    if (latest?.frame !== frame) latest = { frame, name: nameOf(frame) };
    return latest.name;
  };
}

/**
 * Returns, for each breakpoint, all the cycles at which it stops, which makes running backwards as
 * easy as forwards. One replay serves them all. After each small piece of work it yields the share
 * that is done, so that a page can pause or drop it, and use the run meanwhile.
 */
export function* searchBreakpoints(
  run: Run,
  breakpoints: readonly Breakpoint[],
  stepName: NameOf,
): Generator<number, number[][]> {
  const names = { state: oncePerFrame(stateName), step: oncePerFrame(stepName) };
  const searches: { test: Test; hits: number[] }[] = [];
  for (const breakpoint of breakpoints) {
    searches.push({ test: testOf(run, breakpoint, names), hits: [] });
    yield 0;
  }
  let before: Frame | undefined;
  for (const frame of searches.length > 0 ? run.scan() : []) {
    for (const { test, hits } of searches) {
      if (test(frame, before)) hits.push(frame.cycle);
    }
    before = frame;
    yield (frame.cycle + 1) / (run.lastCycle + 1);
  }
  return searches.map(({ hits }) => hits);
}
