// Makes a bench of a link's scene. What cannot be restored is named, and the rest is kept.
import type { Operands } from "../../designs/design.ts";
import { figuresOf } from "../../designs/figures.ts";
import { needlessModulusMessage, operandNames } from "../../designs/operands.ts";
import { type Multiplier, runProduct } from "../../designs/product.ts";
import type { Fault } from "../../engine/faults.ts";
import type { Run } from "../../engine/run.ts";
import { InputError } from "../../input/errors.ts";
import { quoted } from "../../math/format-number.ts";
import type { Figure } from "../../scene/figure.ts";
import { breakpointHits, type DebugState } from "./debug-state.ts";
import { inspect, instanceOf } from "./inspect.ts";
import { operandTexts, type Scene } from "./link.ts";
import { linkedExample } from "./preset-key.ts";
import { readOperands } from "./read-operands.ts";
import { type Bench, SPEEDS } from "./store.ts";

/** The default speed plays the compute phase in about this time, or slower for a toy. */
const SECONDS_PER_RUN = 60;

function attempt<Result>(what: string, make: () => Result, damage: string[]): Result | undefined {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    damage.push(`A ${what} was left out. ${error.message}`);
    return undefined;
  }
}

/** Runs with those of the faults that can take effect. */
export function runWithFaults(
  multiplier: Multiplier,
  operands: Operands,
  faults: readonly Fault[],
  damage: string[],
): Run {
  const withAll = attempt("fault", () => runProduct(multiplier, operands, { faults }), []);
  if (withAll) return withAll;
  let run = runProduct(multiplier, operands);
  for (const fault of faults) {
    const withFault = (): Run =>
      runProduct(multiplier, operands, { faults: [...run.faults, fault] });
    run = attempt("fault", withFault, damage) ?? run;
  }
  return run;
}

function restoreViews(scene: Scene, figures: Figure[], damage: string[]): string[] {
  const ids = figures.map(({ id }) => id);
  const views = scene.views.filter((view) => ids.includes(view));
  for (const view of scene.views.filter((view) => !ids.includes(view))) {
    damage.push(`The link's view ${quoted(view)} is not one of ${ids.join(", ")}.`);
  }
  if (views.length > 2) damage.push("The link names more than two views; two are shown.");
  return views.length > 0 ? views.slice(0, 2) : ids.slice(0, 1);
}

function restoreParts(scene: Scene, figures: Figure[], damage: string[]): Bench["parts"] {
  const entries = Object.entries(scene.parts).filter(([id, part]) => {
    const choices = figures.find((figure) => figure.id === id)?.parts?.choices;
    const exists = choices?.some((choice) => choice.id === part);
    if (!exists) damage.push(`The link's part ${quoted(`${id}:${part}`)} does not exist.`);
    return exists;
  });
  return Object.fromEntries(entries);
}

function restoreCycle({ cycle }: Scene, run: Run, damage: string[]): number {
  if (cycle === undefined) return run.timeline.startOf("compute");
  if (cycle > run.lastCycle) {
    damage.push(`The link's cycle ${cycle} is past the run's last, ${run.lastCycle}.`);
  }
  return Math.min(cycle, run.lastCycle);
}

function restoreDebugger(
  { model, design }: Multiplier,
  scene: Scene,
  run: Run,
  damage: string[],
): DebugState {
  const { watches, breakpoints } = scene.debug;
  return {
    ...scene.debug,
    watches: watches
      ?.filter(({ name }, index) => watches.findIndex((other) => other.name === name) === index)
      .filter(({ name }) => attempt("watch", () => model.signals.get(name), damage)),
    breakpoints: breakpoints.filter((breakpoint) =>
      attempt("breakpoint", () => breakpointHits(design, run, breakpoint), damage),
    ),
  };
}

/** `lastGood` runs if the scene's own operands cannot. */
export function buildBench(
  multiplier: Multiplier,
  scene: Scene,
  lastGood: Operands | undefined,
  damage: string[],
): Bench {
  const { info } = multiplier.model;
  const radix = scene.radix ?? (info.toy ? "dec" : "hex");
  const example = linkedExample(multiplier, scene.preset, damage);
  const names = operandNames(info);
  const absent = names.filter((name) => scene.operands[name] === undefined);
  if (absent.length > 0 && absent.length < names.length) {
    damage.push(`The link has no ${absent.join(" or ")}; the example's is used.`);
  }
  if (info.operation === "integer" && scene.operands.m) damage.push(needlessModulusMessage(info));

  const texts = { ...operandTexts(example, radix), ...scene.operands };
  const { operands = lastGood ?? example, problems } = readOperands(multiplier, texts);
  const run = runWithFaults(multiplier, operands, scene.faults, damage);
  const figures = figuresOf(multiplier);
  const frame = run.frame(restoreCycle(scene, run, damage));
  const parts = restoreParts(scene, figures, damage);

  let { selection } = scene;
  if (selection && !instanceOf(selection, frame) && !inspect(selection, figures, parts, frame)) {
    damage.push(`The link selects ${quoted(selection)}, which does not exist.`);
    selection = undefined;
  }
  return {
    ...restoreDebugger(multiplier, scene, run, damage),
    multiplier,
    figures,
    operands,
    frame,
    views: restoreViews(scene, figures, damage),
    parts,
    selection,
    radix,
    speed:
      SPEEDS.find((speed) => speed * SECONDS_PER_RUN >= run.timeline.cyclesIn("compute")) ??
      Math.max(...SPEEDS),
    isPlaying: false,
    texts: problems.length > 0 ? texts : operandTexts(operands, radix),
    appliedTexts: texts,
    problems,
    isTyped: problems.length > 0,
  };
}
