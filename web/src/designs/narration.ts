// A run in words. Its protocol tells of loading and unloading, and its design, if any, the rest.
import type { Divergence, Unchecked } from "../engine/checkpoint.ts";
import type { Frame } from "../engine/frame.ts";
import { mention } from "../math/format-number.ts";
import { plainText } from "../scene/rich-text.ts";
import type { Design, ShowNumber } from "./design.ts";

const PLAIN_SENTENCES = {
  load: "The operands go in.",
  compute: "The circuit is at work.",
  finish: "The circuit is finishing.",
  unload: "The result comes out.",
};

function narrateEnd(design: Design | undefined, frame: Frame, show: ShowNumber): string {
  const { result, resultLacks, expected, matches } = frame.run;
  if (resultLacks) return describeUnchecked({ what: "the result", signal: resultLacks });
  if (result === undefined) {
    const state = frame.state && ` in state ${frame.state}`;
    return `Done never came: the cycle limit stopped the run${state}.`;
  }
  if (design?.polynomials) {
    return `The host has read the product. It ${matches ? "equals" : "differs from"} the schoolbook one.`;
  }
  const verdict = matches ? "as expected" : `but it should be ${show(expected)}`;
  const { arrival = "The result is out" } = frame.run.expectation.protocol;
  return `${arrival}: ${show(result)}, ${verdict}.`;
}

function isAtWork({ phase }: Frame): boolean {
  return phase === "compute" || phase === "finish";
}

export function narrate(design: Design | undefined, frame: Frame, show: ShowNumber): string {
  const { phase, run } = frame;
  const { protocol } = run.expectation;
  const cannotTell = (signal: string): string => `This cycle cannot be told without ${signal}.`;
  const tell = (): string => {
    if (phase === "end") return protocol.narrate?.(frame, show) ?? narrateEnd(design, frame, show);
    // Without done, nothing says whether the work is still going on.
    const { resultLacks } = run;
    if (isAtWork(frame) && resultLacks && resultLacks === protocol.done)
      return cannotTell(resultLacks);
    if (isAtWork(frame) && design) return design.narrate(frame, show);
    return protocol.narrate?.(frame, show) ?? PLAIN_SENTENCES[phase];
  };
  return frame.ifKnown(tell, cannotTell);
}

export function stepName(design: Design | undefined, frame: Frame): string {
  if (!design || !isAtWork(frame)) return frame.phase;
  return frame.ifKnown(design.step, () => frame.phase);
}

/** The first cycle of the next step; backwards, of this step or else the one before. */
export function stepBoundary(design: Design | undefined, frame: Frame, direction: 1 | -1): number {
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

export function describeDivergence(divergence: Divergence): string {
  const { cycle, signal, expected, actual, kind } = divergence;
  const label = plainText(divergence.label);
  if (kind === "missing") return `by cycle ${cycle}, ${signal} had not announced ${label}`;
  if (kind === "surplus") return `in cycle ${cycle}, ${signal} announced ${label} once too often`;
  return `in cycle ${cycle}, ${signal} (${label}) is ${mention(actual)}, not ${mention(expected)}`;
}

export function describeUnchecked({ what, signal }: Unchecked): string {
  return `Not checked: ${what}, since the run has no value for ${signal}.`;
}
