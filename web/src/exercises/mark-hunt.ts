import type { Operands } from "../designs/design.ts";
import { runProduct } from "../designs/product.ts";
import type { Frame } from "../engine/frame.ts";
import type { Model } from "../engine/model.ts";
import type { Run } from "../engine/run.ts";
import { mention } from "../math/format-number.ts";
import type { HuntPuzzle } from "./puzzle.ts";

const PORTS = ["done_o", "host_rdata_o"];

export interface Comparison {
  label: string;
  signal: string;
  actual: bigint;
  expected: bigint;
}

/** A faulty run's checked values and result beside BigInt's, and its `done_o` beside the sound RTL's. */
export function comparisonsAt(frame: Frame, sound: Run): Comparison[] {
  const { run, cycle } = frame;
  const events = run.ledger.recent(cycle, 1).filter((event) => event.cycle === cycle);
  const expected = sound.frame(Math.min(cycle, sound.lastCycle)).read("done_o");
  const done = { label: "Done", signal: "done_o", actual: frame.read("done_o"), expected };
  if (cycle < run.lastCycle || run.result === undefined) return [...events, done];
  const result = { actual: run.result, expected: run.expected };
  return [...events, { label: "The result", signal: "host_rdata_o", ...result }, done];
}

/** The checkpoints up to a cycle, and what its table shows besides: done, and at the end the result. */
export function tallyAt(frame: Frame, sound: Run): { compared: number; wrong: number } {
  const { compared, wrong } = frame.run.ledger.tally(frame.cycle);
  const ports = comparisonsAt(frame, sound).filter(({ signal }) => PORTS.includes(signal));
  const wrongPorts = ports.filter(({ actual, expected }) => actual !== expected);
  return { compared: compared + ports.length, wrong: wrong + wrongPorts.length };
}

/** Where a run first goes wrong. It is read off the very table that the student sees. */
export function firstSymptom(
  faulty: Run,
  sound: Run,
): { cycle: number; signal: string } | undefined {
  for (const frame of faulty.frames()) {
    const row = comparisonsAt(frame, sound).find(({ actual, expected }) => actual !== expected);
    if (row) return { cycle: frame.cycle, signal: row.signal };
  }
  return undefined;
}

/** The files that a student may search: those that declare a signal, less the host's read port. */
export function suspectFiles({ signals }: Model): string[] {
  const files = new Set(signals.variables.map(({ file }) => file));
  return [...files].filter((file) => !file.startsWith("common/host_"));
}

export function missOfInput(
  { multiplier, hints }: HuntPuzzle,
  operands: Operands,
): string | undefined {
  const run = runProduct(multiplier, operands);
  if (!run.matches) return undefined;
  const inside = run.divergence ? " A value inside was wrong, though, so you are close." : "";
  const result = multiplier.design.polynomials?.write(run.expected) ?? mention(run.expected);
  return `The hardware returns ${result}, which is right.${inside} ${hints.input}`;
}

export function missOfCycle(
  puzzle: HuntPuzzle,
  operands: Operands,
  cycle: number,
): string | undefined {
  const faulty = runProduct(puzzle.multiplier, operands);
  const first = firstSymptom(faulty, runProduct(puzzle.sound, operands))?.cycle;
  if (faulty.matches || first === undefined) return "These operands do not make the hardware fail.";
  if (cycle === first) return undefined;
  return cycle < first
    ? `Up to cycle ${cycle}, everything in the table agrees with the reference. Look later.`
    : `Something in the table had gone wrong before cycle ${cycle}. Look earlier.`;
}

/** By its text, so that an answer stays right when a later release moves the line. */
export function missOfLine(
  { bug, hints }: HuntPuzzle,
  file: string,
  text: string,
): string | undefined {
  if (file !== bug.file) return `That whole file is sound. ${hints.line}`;
  return bug.faulty.includes(text) ? undefined : `The right file, but not that line. ${hints.line}`;
}
