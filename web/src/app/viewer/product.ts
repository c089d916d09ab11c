// Makes a viewer's run again, with other operands or faults.

import type { Operands } from "../../designs/design.ts";
import { figuresOf } from "../../designs/figures.ts";
import { areSameOperands } from "../../designs/operands.ts";
import { defaultOperands, randomOperands } from "../../designs/presets.ts";
import { type Multiplier, runProduct } from "../../designs/product.ts";
import type { Fault } from "../../engine/faults.ts";
import type { Run } from "../../engine/run.ts";
import { InputError } from "../../input/errors.ts";
import { modulusToSearch, readOperands } from "../../links/read-operands.ts";
import { type OperandTexts, operandTexts } from "../../links/scene.ts";
import { RADIXES, type Radix } from "../../math/format-number.ts";
import { seededRandom } from "../../math/random.ts";
import type { Outcome } from "../background.ts";
import { sourceOf } from "../fetch-multiplier.ts";
import { type Errands, runErrand } from "./errands.ts";
import {
  frameAt,
  openingView,
  type Product,
  productOf,
  usualRadix,
  type View,
  Viewer,
} from "./viewer.ts";

export function productView(multiplier: Multiplier, operands: Operands, run: Run): View {
  const texts = operandTexts(operands, usualRadix(multiplier.model.info), multiplier.design);
  const product = { multiplier, operands, texts, problems: [], isOwn: true, isTyped: false };
  return openingView({ run, figures: figuresOf(multiplier), design: multiplier.design, product });
}

/** Where a page puts a viewer of its own. What is left out is the model's own choice. */
export interface Shot {
  operands?: Operands;
  cycle?: number;
  view?: string;
  part?: string;
}

/** `run` is for a page that has run the shot's operands already. */
export function productViewer(multiplier: Multiplier, shot: Shot, run?: Run): Viewer {
  const { operands = defaultOperands(multiplier.model.info, multiplier.design) } = shot;
  const viewer = new Viewer(
    productView(multiplier, operands, run ?? runProduct(multiplier, operands)),
  );
  turnTo(viewer, shot);
  return viewer;
}

function turnTo(viewer: Viewer, { cycle, view, part }: Shot): void {
  const { frame, figures } = viewer.view;
  const { id = "" } = figures.find((figure) => figure.id === view) ?? figures[0] ?? {};
  const parts = part === undefined ? {} : { [id]: part };
  viewer.update({ views: [id], parts, pane: 0, outside: undefined, selection: undefined });
  viewer.seek(cycle ?? frame.firstCycleOf("compute"));
}

/** Undoes whatever the user has changed meanwhile. */
export function showShot(viewer: Viewer, shot: Shot): void {
  const { model, design } = productOf(viewer.view).multiplier;
  setOperands(viewer, shot.operands ?? defaultOperands(model.info, design));
  turnTo(viewer, shot);
}

/** Undefined if `make` refuses its input; `damage` then says that a `what` was left out. */
export function attempt<Result>(
  what: string,
  make: () => Result,
  damage: string[],
): Result | undefined {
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

/** Makes m known to the design, unless the search is cancelled or fails. */
export async function searchParameters(
  errands: Errands,
  multiplier: Multiplier,
  m: bigint,
): Promise<Outcome<unknown>> {
  const end = await runErrand(errands, "Search", (worker) =>
    worker.search(sourceOf(multiplier), m),
  );
  if (end.status === "done") multiplier.design.parameterSets?.remember(m, end.result);
  return end;
}

export function updateProduct(viewer: Viewer, changes: Partial<Product>): void {
  viewer.update({ product: { ...productOf(viewer.view), ...changes } });
}

/** Returns to the same cycle, so that only the values change. */
function rerun(viewer: Viewer, operands: Operands, faults: readonly Fault[]): void {
  const product = { ...productOf(viewer.view), operands };
  const notices: string[] = [];
  // Edited logic may oscillate with some operands only.
  const run = attempt(
    "run",
    () => runWithFaults(product.multiplier, operands, faults, notices),
    notices,
  );
  viewer.update(run ? { product, frame: frameAt(run, viewer.position), notices } : { notices });
}

/** Runs the texts; if they cannot run, says why and keeps the last good run. */
export function applyTexts(viewer: Viewer, texts: OperandTexts, isTyped = true): void {
  const { multiplier, operands: running } = productOf(viewer.view);
  const { operands, problems } = readOperands(multiplier, texts);
  updateProduct(viewer, { texts, problems, isTyped });
  if (operands) updateProduct(viewer, { isOwn: true, refusedLink: undefined });
  if (operands && !areSameOperands(operands, running)) {
    rerun(viewer, operands, viewer.view.frame.run.faults);
  }

  viewer.errands.getState().Search?.cancel();
  const m = modulusToSearch(multiplier, texts);
  if (m === undefined) return;
  void searchParameters(viewer.errands, multiplier, m).then((end) => {
    if (end.status === "done") applyTexts(viewer, texts, isTyped);
    if (end.status === "failed") viewer.update({ notices: [end.error] });
  });
}

export function setOperands(viewer: Viewer, operands: Operands): void {
  applyTexts(viewer, operandTexts(operands, viewer.view.radix, viewer.view.design), false);
}

export function setRandomOperands(viewer: Viewer): void {
  const { model, design } = productOf(viewer.view).multiplier;
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  setOperands(viewer, randomOperands(model.info, design, seededRandom(seed)));
}

export function setParameterSet(viewer: Viewer, set: string | undefined): void {
  applyTexts(viewer, { ...productOf(viewer.view).texts, set });
}

export function setMode(viewer: Viewer, mode: string | undefined): void {
  const { texts, isTyped } = productOf(viewer.view);
  applyTexts(viewer, { ...texts, mode }, isTyped);
}

/** The fields follow the radix, unless the user wrote them. */
export function setRadix(viewer: Viewer, radix: Radix): void {
  const { product } = viewer.view;
  viewer.update({ radix });
  if (product?.isTyped === false) {
    updateProduct(viewer, { texts: operandTexts(product.operands, radix, viewer.view.design) });
  }
}

export function nextRadix(viewer: Viewer): void {
  setRadix(viewer, RADIXES[RADIXES.indexOf(viewer.view.radix) + 1] ?? RADIXES[0]);
}

/** Adds a fault and goes to its cycle. One that cannot take effect throws, and nothing changes. */
export function injectFault(viewer: Viewer, fault: Fault): void {
  const { multiplier, operands } = productOf(viewer.view);
  const faults = [...viewer.view.frame.run.faults, fault];
  const run = runProduct(multiplier, operands, { faults });
  viewer.update({ frame: run.frame(fault.cycle), isPlaying: false, notices: [] });
}

export function setFaults(viewer: Viewer, faults: readonly Fault[]): void {
  rerun(viewer, productOf(viewer.view).operands, faults);
}

export function removeFault(viewer: Viewer, fault: Fault): void {
  const others = viewer.view.frame.run.faults.filter((other) => other !== fault);
  setFaults(viewer, others);
}
