import { groups } from "d3-array";
import type { ReactElement } from "react";
import { CATALOG } from "../../../designs/catalog.ts";
import { FAMILIES, sizeLabel } from "../../../designs/content.ts";
import type { ModelInfo } from "../../../engine/manifest.ts";
import { at } from "../../../math/arrays.ts";
import { Menu, type MenuGroup } from "../../controls/Menu.tsx";
import { designTitle, variantOf } from "../names.ts";

/** The narrowest model of a design that is as wide as `like`, and a toy only for a toy. */
function counterpart(models: ModelInfo[], like: ModelInfo): ModelInfo {
  const alike = models.filter(({ toy }) => toy === like.toy);
  const choices = (alike.length > 0 ? alike : models).toSorted((a, b) => a.bits - b.bits);
  return choices.find(({ bits }) => bits >= like.bits) ?? at(choices, choices.length - 1);
}

/** Every design, each in the size that suits `like`. */
export function designGroups(like: ModelInfo, onChoose: (id: string) => void): MenuGroup[] {
  return FAMILIES.map(({ id, title }) => {
    const ofFamily = CATALOG.filter(({ family }) => family === id);
    const items = groups(ofFamily, designTitle).map(([label, models]) => ({
      label,
      onSelect: () => onChoose(counterpart(models, like).id),
    }));
    return { title, items };
  });
}

export function ModelMenus(props: { info: ModelInfo; onChoose(id: string): void }): ReactElement {
  const { info, onChoose } = props;
  const sizes = CATALOG.filter(({ design }) => design === info.design).map((other) => ({
    label: sizeLabel(other),
    isCurrent: other.id === info.id,
    onSelect: () => onChoose(other.id),
  }));
  const size = info.toy ? `toy, ${info.bits}` : `${info.bits} ${variantOf(info)}`.trim();
  return (
    <>
      <Menu name="Design" value={designTitle(info)} groups={() => designGroups(info, onChoose)} />
      <Menu name="Size" value={size} groups={() => [{ items: sizes }]} />
    </>
  );
}
