// From a scene to a view, and back. What cannot be restored is named, and the rest is kept.

import type { Operands } from "../../designs/design.ts";
import { areSameOperands, needlessModulusMessage, operandNames } from "../../designs/operands.ts";
import { defaultOperands, presetGroups } from "../../designs/presets.ts";
import { editOf, type Multiplier } from "../../designs/product.ts";
import { requireBreakpoint } from "../../engine/breakpoints.ts";
import { absoluteLink } from "../../links/link.ts";
import { readOperands } from "../../links/read-operands.ts";
import { type DebugState, operandTexts, type Scene, sceneLink } from "../../links/scene.ts";
import { quoted, type Radix } from "../../math/format-number.ts";
import { inspect, instanceOf } from "./inspect.ts";
import { attempt, productView, runWithFaults } from "./product.ts";
import { frameAt, type Product, productOf, usualRadix, type View } from "./viewer.ts";

/** The largest prime below 2^40. */
const KEY_MODULUS = 1_099_511_627_689n;

/** Made of the numbers themselves, so a link either gives exactly those or says that it cannot. */
function presetKey({ x, y, m = 0n }: Operands): string {
  return (BigInt(`${x}${y}${m}`) % KEY_MODULUS).toString(36);
}

function findPreset({ model, design }: Multiplier, key: string): Operands | undefined {
  return presetGroups(model.info, design)
    .flatMap(({ presets }) => presets.map(({ operands }) => operands))
    .find((operands) => presetKey(operands) === key);
}

/** Runs the scene's operands; or, if the model refuses them, `lastGood` or else the example. */
function restoreProduct(
  multiplier: Multiplier,
  { operands: given = {}, preset: key, radix, faults = [] }: Scene,
  damage: string[],
  lastGood?: Product,
): View {
  const { info } = multiplier.model;
  const preset = key === undefined ? undefined : findPreset(multiplier, key);
  if (key !== undefined && !preset) {
    damage.push(
      `The link's preset ${quoted(key)} is not one of this model's; the example is used.`,
    );
  }
  const names = operandNames(info);
  const absent = names.filter((name) => given[name] === undefined);
  if (absent.length > 0 && absent.length < names.length) {
    damage.push(`The link has no ${absent.join(" or ")}; the example's is used.`);
  }
  if (info.operation !== "modular" && given.m) damage.push(needlessModulusMessage(info));

  const example = preset ?? defaultOperands(info, multiplier.design);
  const shownRadix = radix ?? usualRadix(info);
  const texts = { ...operandTexts(example, shownRadix, multiplier.design), ...given };
  const { operands = lastGood?.operands ?? example, problems } = readOperands(multiplier, texts);
  const view = productView(
    multiplier,
    operands,
    runWithFaults(multiplier, operands, faults, damage),
  );
  const isOwn = preset !== undefined || Object.keys(given).length > 0;
  const fields =
    problems.length > 0
      ? { texts, problems, isTyped: true, isOwn: lastGood?.isOwn ?? false, refusedLink: given }
      : { texts: operandTexts(operands, shownRadix, multiplier.design), isOwn };
  return { ...view, radix: shownRadix, product: { ...productOf(view), ...fields } };
}

function restoreViews({ views = [] }: Scene, view: View, damage: string[]): string[] {
  const ids = view.figures.map(({ id }) => id);
  const known = views.filter((id) => ids.includes(id));
  for (const id of views.filter((id) => !ids.includes(id))) {
    damage.push(`The link's view ${quoted(id)} is not one of ${ids.join(", ")}.`);
  }
  if (known.length > 2) damage.push("The link names more than two views; two are shown.");
  return known.length > 0 ? known.slice(0, 2) : view.views;
}

function restoreParts({ parts = {} }: Scene, { figures }: View, damage: string[]): View["parts"] {
  const entries = Object.entries(parts).filter(([id, part]) => {
    const choices = figures.find((figure) => figure.id === id)?.parts?.choices;
    const exists = choices?.some((choice) => choice.id === part);
    if (!exists) damage.push(`The link's part ${quoted(`${id}:${part}`)} does not exist.`);
    return exists;
  });
  return Object.fromEntries(entries);
}

function restoreDebugger(debug: DebugState | undefined, view: View, damage: string[]): DebugState {
  const { tool, marker, watches, breakpoints = [] } = debug ?? {};
  const { run } = view.frame;
  const isSound = (what: string, check: () => unknown): boolean =>
    attempt(what, () => [check()], damage) !== undefined;
  return {
    tool,
    marker,
    watches: watches
      ?.filter(({ name }, index) => watches.findIndex((other) => other.name === name) === index)
      .filter(({ name }) => isSound("watch", () => run.circuit.signals.get(name))),
    breakpoints: breakpoints.filter((breakpoint) =>
      isSound("breakpoint", () => requireBreakpoint(run, breakpoint)),
    ),
  };
}

function canSelect(selection: string, { figures, parts, frame }: View): boolean {
  return Boolean(instanceOf(selection, frame) ?? inspect(selection, figures, parts, frame));
}

/** The same look at other hardware of the same size. What that lacks is left out, and named. */
export function withHardware(view: View, multiplier: Multiplier): View {
  const { frame, selection } = view;
  const product = { ...productOf(view), multiplier, diagnostics: undefined };
  const notices: string[] = [];
  const run = runWithFaults(multiplier, product.operands, frame.run.faults, notices);
  const { figures, design } = productView(multiplier, product.operands, run);
  const moved = { ...view, product, figures, design, frame: frameAt(run, frame.cycle), notices };
  const { watches, breakpoints } = restoreDebugger(view, moved, notices);
  const kept = selection && canSelect(selection, moved) ? selection : undefined;
  return { ...moved, watches, breakpoints, selection: kept, isPlaying: false };
}

/** The view's notices are `linkDamage`, and whatever else the model cannot show. */
export function restoreScene(
  multiplier: Multiplier,
  scene: Scene,
  linkDamage: readonly string[] = [],
  lastGood?: Product,
): View {
  const damage = [...linkDamage];
  const view = restoreProduct(multiplier, scene, damage, lastGood);
  const { run } = view.frame;
  let { cycle = view.frame.cycle, selection } = scene;
  if (cycle > run.lastCycle) {
    damage.push(`The link's cycle ${cycle} is past the run's last, ${run.lastCycle}.`);
  }
  const frame = frameAt(run, cycle);
  const parts = restoreParts(scene, view, damage);
  if (selection && !canSelect(selection, { ...view, parts, frame })) {
    damage.push(`The link selects ${quoted(selection)}, which does not exist.`);
    selection = undefined;
  }
  const debug = restoreDebugger(scene.debug, view, damage);
  const views = restoreViews(scene, view, damage);
  return { ...view, ...debug, frame, views, parts, selection, notices: damage };
}

/** With its operands written out, and without the debugger. */
export function sceneOf(view: View): Scene {
  const { frame, views, parts, selection, radix } = view;
  const product = productOf(view);
  const { info } = product.multiplier.model;
  const operands = operandTexts(product.operands, usualRadix(info), product.multiplier.design);
  const { run, cycle } = frame;
  const { parameters, patch } = editOf(product.multiplier) ?? {};
  const hardware = { model: info.id, parameters, patch };
  return { ...hardware, operands, cycle, views, parts, selection, radix, faults: run.faults };
}

function unusualRadix(view: View): Radix | undefined {
  const { info } = productOf(view).multiplier.model;
  return view.radix === usualRadix(info) ? undefined : view.radix;
}

/** From a figure inside another page. */
export function workbenchLink(view: View): string {
  return sceneLink({ ...sceneOf(view), radix: unusualRadix(view) });
}

/**
 * An untouched example is left out, so that operands in an address are always someone's own. The
 * user's RTL stays out of it, and so out of the browser's history, until they share it.
 */
export function addressScene(view: View): Scene {
  const { isOwn, refusedLink, draft } = productOf(view);
  const scene = sceneOf(view);
  const operands = refusedLink ?? (isOwn ? scene.operands : {});
  return { ...scene, ...(draft && { draft, patch: undefined }), operands, debug: view };
}

/** A toy's numbers are short, and worth reading in the link. */
function shortOperands({ multiplier, operands }: Product): Partial<Scene> {
  const { model, design } = multiplier;
  if (model.info.toy) return {};
  if (areSameOperands(operands, defaultOperands(model.info, design))) return { operands: {} };
  const preset = presetKey(operands);
  return areSameOperands(operands, findPreset(multiplier, preset)) ? { operands: {}, preset } : {};
}

/** The exact scene, without the fields that a link would get anyway. */
export function shortScene(view: View): Scene {
  const { figures, views } = view;
  const isFirstView = views.length === 1 && views[0] === figures[0]?.id;
  return {
    ...sceneOf(view),
    ...shortOperands(productOf(view)),
    views: isFirstView ? [] : views,
    radix: unusualRadix(view),
    debug: view,
  };
}

export function shareLink(view: View): string {
  return absoluteLink(sceneLink(shortScene(view)));
}
