import type { ReactElement } from "react";
import { designTitle, sizeLabel } from "../../designs/titles.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { designGroups, modelsOfDesign, type SizeRule } from "./design-menu.ts";
import { Menu, type MenuGroup } from "./Menu.tsx";

interface Props {
  info: ModelInfo;
  onChoose(id: string): void;
  /** Adds "Your own…" to the sizes. */
  onOwnSize?(): void;
  sizeRule?: SizeRule;
  /** For the button, where the size's whole label does not fit. */
  sizeText?: string;
}

/** Another design opens at the same size if it has one, so that the two can be compared. */
function sameSizeAs(info: ModelInfo): SizeRule {
  return (models) =>
    models.find(({ bits }) => !info.toy && bits === info.bits) ??
    models.find(({ toy }) => toy === info.toy) ??
    models[0];
}

/** A menu of the designs, and one of the chosen design's sizes. */
export function ModelMenus(props: Props): ReactElement {
  const {
    info,
    onChoose,
    onOwnSize,
    sizeRule = sameSizeAs(info),
    sizeText = sizeLabel(info),
  } = props;
  const designs = (): MenuGroup[] => designGroups(sizeRule, onChoose, info.design);
  const built = modelsOfDesign(info.design).find(
    ({ id, rtl }) => id === info.id && JSON.stringify(rtl) === JSON.stringify(info.rtl),
  );
  const own = onOwnSize ? [{ label: "Your own…", isCurrent: !built, onSelect: onOwnSize }] : [];
  const sizes = (): MenuGroup[] => [
    {
      items: modelsOfDesign(info.design).map((model) => ({
        label: sizeLabel(model),
        isCurrent: model === built,
        onSelect: () => onChoose(model.id),
      })),
    },
    { items: own },
  ];
  return (
    <>
      <Menu name="Design" value={designTitle(info)} groups={designs} />
      <Menu name="Size" value={sizeText} groups={sizes} />
    </>
  );
}
