// The menu of designs. Each page has its own rule for the size that a design opens in.
import { CATALOG } from "../../designs/catalog.ts";
import { FAMILY_TITLES } from "../../designs/titles.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import type { MenuGroup } from "./Menu.tsx";

/** Picks one of a design's models. Picking none leaves the design out of the menu. */
export type SizeRule = (models: ModelInfo[]) => ModelInfo | undefined;

export function modelsOfDesign(design: string): ModelInfo[] {
  return CATALOG.filter((model) => model.design === design);
}

/** The narrowest model that takes so many bits, or else the widest. */
export function bestFit(models: ModelInfo[], bits: number): ModelInfo | undefined {
  const byWidth = models.toSorted((a, b) => a.bits - b.bits);
  return byWidth.find((model) => model.bits >= bits) ?? byWidth.at(-1);
}

/** Choosing the `current` design again keeps its size. */
export function designGroups(
  sizeRule: SizeRule,
  onChoose: (id: string) => void,
  current?: string,
): MenuGroup[] {
  const groups = FAMILY_TITLES.map((family) => ({
    title: family.title,
    items: Object.entries(family.designs).flatMap(([design, { title }]) => {
      const model = sizeRule(modelsOfDesign(design));
      if (!model) return [];
      const isCurrent = design === current;
      const onSelect = (): void => {
        if (!isCurrent) onChoose(model.id);
      };
      return { label: title, isCurrent, onSelect };
    }),
  }));
  return groups.filter(({ items }) => items.length > 0);
}
