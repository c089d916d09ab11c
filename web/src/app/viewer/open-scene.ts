// From a link to a viewer, and from a viewer back to the address.
import { useEffect, useEffectEvent, useState } from "react";
import { requireModel } from "../../designs/catalog.ts";
import { operandNames } from "../../designs/operands.ts";
import { defaultOperands } from "../../designs/presets.ts";
import type { Multiplier } from "../../designs/product.ts";
import { FAMILY_TITLES } from "../../designs/titles.ts";
import { modulusToSearch } from "../../links/read-operands.ts";
import {
  needsCompiling,
  type OperandTexts,
  operandTexts,
  readScene,
  sceneLink,
} from "../../links/scene.ts";
import { sharedMultiplier } from "../fetch-multiplier.ts";
import { navigate, rewriteAddress, type Visit } from "../navigation.ts";
import { type Loaded, useLoaded } from "../use-loaded.ts";
import { createErrands, type Errands } from "./errands.ts";
import { searchParameters } from "./product.ts";
import { addressScene, restoreScene } from "./restore.ts";
import { productOf, usualRadix, type View, Viewer } from "./viewer.ts";

/** What the user is leaving for another model. Typed text goes along here, not in the address. */
let leaving: { view: View; link: string } | undefined;

/** An edit of the RTL goes along to another size of its design. */
export function switchModel({ view }: Viewer, id: string, parameters = {}): void {
  const { model, parameters: present = {}, patch, draft } = addressScene(view);
  if (id === model && JSON.stringify(parameters) === JSON.stringify(present)) return;
  const isSameDesign = requireModel(id).design === requireModel(model).design;
  const link = sceneLink({ model: id, parameters, ...(isSameDesign && { patch, draft }) });
  leaving = { view, link };
  navigate(link);
}

/** Those of the texts that the model has a use for, with its example's m if they have none. */
function textsFor({ model, design }: Multiplier, texts: OperandTexts): OperandTexts {
  const example = operandTexts(defaultOperands(model.info, design), usualRadix(model.info), design);
  const numbers = operandNames(model.info).map((name) => [name, texts[name] ?? example[name]]);
  const set = design.parameterSets && texts.set;
  const mode = design.modes?.find(({ id }) => id === texts.mode)?.id;
  return { ...Object.fromEntries(numbers), ...(set && { set }), ...(mode && { mode }) };
}

/** The debugger stays open, typed texts keep their spelling, and within a family the views stay. */
function carryOver(from: View, to: View, texts: OperandTexts): View {
  const [old, product] = [productOf(from), productOf(to)];
  const isSameFamily = old.multiplier.model.info.family === product.multiplier.model.info.family;
  const views = from.views.filter((view) => to.figures.some(({ id }) => id === view));
  const { operands: addressed = {} } = addressScene(from);
  return {
    ...to,
    tool: from.tool,
    isEditing: from.isEditing,
    isSideFolded: from.isSideFolded,
    ...(isSameFamily && views.length > 0 && { views }),
    product: {
      ...product,
      ...(old.isTyped && texts.x !== undefined && { texts, isTyped: true }),
      refusedLink: product.refusedLink && addressed,
    },
  };
}

/** Loads a link's model and restores its scene. */
export async function openScene(
  link: string,
  errands = createErrands(),
  previous?: View,
): Promise<Viewer> {
  const { scene, damage } = readScene(link);
  const { id } = requireModel(scene.model || (FAMILY_TITLES[0]?.showcase.model ?? ""));
  const from = link === leaving?.link ? leaving.view : undefined;
  const { multiplier, draft } = needsCompiling(scene)
    ? await (await import("./compile-model.ts")).compileScene(
        { ...scene, model: id },
        errands,
        damage,
      )
    : { multiplier: await sharedMultiplier(id) };

  const own = from?.product;
  // A number is no polynomial, and a polynomial no number.
  const isAlike = !own?.multiplier.design.polynomials === !multiplier.design.polynomials;
  const operands =
    isAlike && (own?.isOwn || own?.isTyped) ? textsFor(multiplier, own.texts) : scene.operands;
  const m = modulusToSearch(multiplier, operands ?? {});
  const search = m === undefined ? undefined : await searchParameters(errands, multiplier, m);
  if (search?.status === "failed") damage.push(search.error);

  const lastGood = previous?.product?.multiplier === multiplier ? previous.product : undefined;
  const restored = restoreScene(multiplier, { ...scene, operands }, damage, lastGood);
  const view = { ...restored, product: { ...productOf(restored), draft } };
  if (from === leaving?.view) leaving = undefined;
  return new Viewer(from ? carryOver(from, view, operands ?? {}) : view, errands);
}

export interface OpenedScene extends Loaded<Viewer> {
  link: string;
  errands: Errands;
}

/** Opens a link, and a visit afresh even at the same address. Undefined waits. */
export function useScene(target: string | Visit | undefined): OpenedScene {
  const [errands] = useState(createErrands);
  const link = typeof target === "string" ? target : (target?.hash ?? "");
  const loaded = useLoaded(target, (previous: Viewer | undefined) => {
    previous?.update({ isPlaying: false });
    return openScene(link, errands, previous?.view);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: this work ends with its link
  useEffect(
    () => () => {
      errands.getState().Search?.cancel();
      errands.getState().Compile?.cancel();
    },
    [errands, target],
  );
  return { ...loaded, link, errands };
}

/** Keeps the address at what is on show, so that a reload returns to it. */
export function useSceneInAddress(
  visit: Visit,
  { latest: viewer, isLoading, error }: OpenedScene,
  addressOf: (view: View) => string,
): void {
  const write = useEffectEvent(addressOf);
  useEffect(() => {
    if (!viewer || isLoading) return;
    // A link in trouble stays as it came, to be mended or retried, until the user moves on.
    const troubled = error || viewer.view.notices.length > 0 ? write(viewer.view) : undefined;
    const address = (): string => {
      const present = write(viewer.view);
      return present === troubled ? visit.hash : present;
    };
    rewriteAddress(visit, address);
    return viewer.subscribe(() => rewriteAddress(visit, address));
  }, [visit, viewer, isLoading, error]);
}

/** For a page that cannot offer to mend a link: all that it asked for and did not get. */
export function warningsOf({ notices, product }: View): string[] {
  const refusals = product?.problems ?? [];
  return [
    ...notices,
    ...refusals.map(({ message }) => `${message} The example's operands are shown instead.`),
  ];
}
