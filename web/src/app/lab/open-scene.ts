import { findModel, similarModels, unknownModelMessage } from "../../designs/catalog.ts";
import type { Multiplier } from "../../designs/product.ts";
import { FAMILY_TITLES } from "../../designs/titles.ts";
import { fetchMultiplier, retryAfter } from "../fetch-multiplier.ts";
import { navigate } from "../navigation.ts";
import { cancelSearch, searchParameters } from "./background.ts";
import { buildBench } from "./build-bench.ts";
import { formatLink, modelLink, type OperandTexts, parseLink, type Scene } from "./link.ts";
import { modulusToSearch, readOperands } from "./read-operands.ts";
import { type Bench, currentBench, type Notice, updateBench, useLab } from "./store.ts";

/** Of two links opened in quick succession, the later one wins. */
let latestOpening = 0;
/** The bench that the user is leaving by the model menus, whose typed text goes along. */
let switchingFrom: Bench | undefined;

export function switchModel(id: string): void {
  if (id === currentBench().multiplier.model.info.id) return;
  switchingFrom = currentBench();
  navigate(modelLink(id));
}

function unknownModelNotice(scene: Scene): Notice {
  return {
    message: unknownModelMessage(scene.model),
    actions: similarModels(scene.model).map(({ id }) => ({
      label: `Open ${id}`,
      act: () => navigate(formatLink({ ...scene, model: id })),
    })),
  };
}

/** The user's own numbers go along to another model, unless it is of another kind and refuses them. */
function carriedTexts(from: Bench, to: Multiplier): OperandTexts | undefined {
  const { x, y, m } = from.texts;
  const texts = to.model.info.operation === "modular" ? { x, y, m } : { x, y };
  const isSameKind = from.multiplier.model.info.operation === to.model.info.operation;
  const suits = isSameKind || readOperands(to, texts).problems.length === 0;
  return from.isTyped && suits ? texts : undefined;
}

/** Within a family the views stay too, where the next model has them. */
function carryOver(from: Bench, to: Bench, texts: OperandTexts | undefined): Bench {
  const isSameFamily = from.multiplier.model.info.family === to.multiplier.model.info.family;
  const views = from.views.filter((view) => to.figures.some(({ id }) => id === view));
  return {
    ...to,
    tool: from.tool,
    ...(isSameFamily && views.length > 0 && { views }),
    ...(texts && { texts, appliedTexts: texts, isTyped: true }),
  };
}

/** Loads a link's model and restores its scene. Until that works, the last good run stays. */
export async function openScene(hash: string): Promise<void> {
  const opening = ++latestOpening;
  cancelSearch();
  const { scene, damage } = parseLink(hash);
  const info = findModel(scene.model || (FAMILY_TITLES[0]?.showcase.model ?? ""));
  const previous = useLab.getState().bench;
  if (previous) updateBench({ isPlaying: false });
  if (!info) {
    useLab.setState({ loading: undefined, notices: [unknownModelNotice(scene)] });
    return;
  }

  const from = hash === modelLink(info.id) ? switchingFrom : undefined;
  const same = previous?.multiplier.model.info.id === info.id ? previous : undefined;
  useLab.setState({ loading: info.id, notices: [] });
  try {
    const multiplier = same?.multiplier ?? (await fetchMultiplier(info));
    if (opening !== latestOpening) return;
    const carried = from && carriedTexts(from, multiplier);
    const operands = carried ?? scene.operands;
    const unknownModulus = modulusToSearch(multiplier, operands);
    if (unknownModulus !== undefined) await searchParameters(multiplier, unknownModulus);
    if (opening !== latestOpening) return;

    const built = buildBench(multiplier, { ...scene, operands }, same?.operands, damage);
    const bench = from ? carryOver(from, built, carried) : built;
    switchingFrom = undefined;
    useLab.setState({ bench, loading: undefined, notices: damage.map((message) => ({ message })) });
  } catch (caught) {
    if (opening !== latestOpening) return;
    const error = caught as Error;
    const retry = { label: "Retry", act: () => retryAfter(error, () => void openScene(hash)) };
    const message = `${info.id} failed to load. ${error.message}`;
    useLab.setState({ loading: undefined, notices: [{ message, actions: [retry] }] });
  }
}
