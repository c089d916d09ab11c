import built from "../../../wasm/models/catalog.json";
import { InputError } from "../engine/errors.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import { quoted } from "../math/format-number.ts";
import type { Design, DesignFactory } from "./design.ts";

export const CATALOG = built as unknown as readonly ModelInfo[];

// Found by their place, so that adding a design edits no list. Each loads on first use.
const FACTORIES = import.meta.glob<DesignFactory>("./*/*/design.ts", { import: "createDesign" });

export function findModel(id: string): ModelInfo | undefined {
  return CATALOG.find((info) => info.id === id);
}

/** The models whose ids begin most like `id`. */
export function similarModels(id: string): ModelInfo[] {
  const sharedLength = (other: string): number => {
    const differsAt = [...other].findIndex((letter, index) => letter !== id[index]?.toLowerCase());
    return differsAt < 0 ? other.length : differsAt;
  };
  const best = Math.max(3, ...CATALOG.map((info) => sharedLength(info.id)));
  return CATALOG.filter((info) => sharedLength(info.id) === best).slice(0, 3);
}

export function unknownModelMessage(id: string): string {
  return `There is no model named ${quoted(id)}.`;
}

export function requireModel(id: string): ModelInfo {
  const info = findModel(id);
  if (info) return info;
  const similar = similarModels(id).map((candidate) => candidate.id);
  const hint = similar.length > 0 ? ` Did you mean ${similar.join(" or ")}?` : "";
  throw new InputError(unknownModelMessage(id) + hint);
}

export async function loadDesign(info: ModelInfo): Promise<Design> {
  const path = `./${info.family}/${info.design}/design.ts`;
  const load = FACTORIES[path];
  if (!load) throw new Error(`${info.id} is built, but web/src/designs has no ${path}.`);
  return (await load())(info);
}
