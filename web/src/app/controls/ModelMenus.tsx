import type { ReactElement } from "react";
import { CATALOG } from "../../designs/catalog.ts";
import { contentOf, FAMILIES, sizeLabel } from "../../designs/content.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { Menu, type MenuGroup } from "./Menu.tsx";

interface Props {
  info: ModelInfo;
  onChoose(id: string): void;
}

/** A menu of the designs, and one of the chosen design's sizes. */
export function ModelMenus({ info, onChoose }: Props): ReactElement {
  // Another design opens at the same size if it has one, so that the two can be compared.
  const openDesign = (design: string): void => {
    if (design === info.design) return;
    const models = CATALOG.filter((model) => model.design === design);
    const alike =
      models.find(({ bits }) => !info.toy && bits === info.bits) ??
      models.find(({ toy }) => toy === info.toy) ??
      models[0];
    if (alike) onChoose(alike.id);
  };
  const designs = (): MenuGroup[] =>
    FAMILIES.map((family) => ({
      title: family.title,
      items: Object.entries(family.designs).map(([design, { title }]) => ({
        label: title,
        isCurrent: design === info.design,
        onSelect: () => openDesign(design),
      })),
    }));
  const sizes = (): MenuGroup[] => [
    {
      items: CATALOG.filter(({ design }) => design === info.design).map((model) => ({
        label: sizeLabel(model),
        isCurrent: model.id === info.id,
        onSelect: () => onChoose(model.id),
      })),
    },
  ];
  return (
    <>
      <Menu name="Design" value={contentOf(info).design.title} groups={designs} />
      <Menu name="Size" value={sizeLabel(info)} groups={sizes} />
    </>
  );
}
