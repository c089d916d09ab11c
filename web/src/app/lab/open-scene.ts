import { findModel, similarModels, unknownModelMessage } from "../../designs/catalog.ts";
import { FAMILIES } from "../../designs/content.ts";
import type { Multiplier } from "../../designs/product.ts";
import { fetchMultiplier, retryAfter } from "../fetch-multiplier.ts";
import { navigate } from "../navigation.ts";
import { buildBench } from "./build-bench.ts";
import { formatLink, modelLink, parseLink, type Scene } from "./link.ts";
import { readOperands } from "./read-operands.ts";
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

/** Keeps the views that the next model has too, and the user's own operands. */
function carryOver(from: Bench, to: Multiplier, scene: Scene): Bench {
  const { m, ...factors } = from.texts;
  const texts = to.model.info.operation === "modular" ? from.texts : factors;
  const suits = readOperands(to, texts).problems.length === 0;
  const isSameKind = from.multiplier.model.info.operation === to.model.info.operation;
  const keepsTexts = from.isTyped && (isSameKind || suits);
  const bench = buildBench(to, keepsTexts ? { ...scene, operands: texts } : scene, undefined, []);
  const isSameFamily = from.multiplier.model.info.family === to.model.info.family;
  const views = from.views.filter((view) => bench.figures.some(({ id }) => id === view));
  return {
    ...bench,
    ...(isSameFamily && views.length > 0 && { views }),
    ...(keepsTexts && { texts, isTyped: true }),
  };
}

/** Loads a link's model and restores its scene. Until that works, the last good run stays. */
export async function openScene(hash: string): Promise<void> {
  const opening = ++latestOpening;
  const { scene, damage } = parseLink(hash);
  const info = findModel(scene.model || (FAMILIES[0]?.showcase.model ?? ""));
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
    const bench = from
      ? carryOver(from, multiplier, scene)
      : buildBench(multiplier, scene, same?.operands, damage);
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
