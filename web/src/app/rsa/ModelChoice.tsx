import type { ReactElement } from "react";
import { CATALOG, requireModel } from "../../designs/catalog.ts";
import { contentOf, FAMILIES, sizeLabel } from "../../designs/content.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { bitLength } from "../../math/bits.ts";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import type { ChangeScene, Scene } from "./link.ts";

/** The design's narrowest model that takes m, or else its widest. None for an integer design. */
function bestFit(design: string, m: bigint): ModelInfo | undefined {
  const models = CATALOG.filter((info) => info.design === design && info.operation === "modular");
  models.sort((a, b) => a.bits - b.bits);
  return models.find(({ bits }) => bits >= bitLength(m)) ?? models.at(-1);
}

export function ModelChoice({
  scene,
  change,
}: {
  scene: Scene;
  change: ChangeScene;
}): ReactElement {
  const info = requireModel(scene.model);
  const designs = (): MenuGroup[] =>
    FAMILIES.map((family) => ({
      title: family.title,
      items: Object.entries(family.designs).flatMap(([design, { title }]) => {
        const isCurrent = design === info.design;
        const model = bestFit(design, scene.values.m ?? 0n)?.id;
        if (!model) return [];
        return { label: title, isCurrent, onSelect: () => isCurrent || change({ model }) };
      }),
    })).filter(({ items }) => items.length > 0);
  const sizes = (): MenuGroup[] => [
    {
      items: CATALOG.filter(({ design }) => design === info.design).map((model) => ({
        label: sizeLabel(model),
        isCurrent: model.id === info.id,
        onSelect: () => change({ model: model.id }),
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
