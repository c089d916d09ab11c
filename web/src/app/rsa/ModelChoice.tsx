import type { ReactElement } from "react";
import { requireModel } from "../../designs/catalog.ts";
import { bitLength } from "../../math/bits.ts";
import { bestFit, type SizeRule } from "../controls/design-menu.ts";
import { ModelMenus } from "../controls/ModelMenus.tsx";
import type { ChangeScene, Scene } from "./link.ts";

/** Offers the modular designs, each in the size that takes the scene's modulus. */
export function ModelChoice({
  scene,
  change,
}: {
  scene: Scene;
  change: ChangeScene;
}): ReactElement {
  const fitModulus: SizeRule = (models) => {
    const modular = models.filter(({ operation }) => operation === "modular");
    return bestFit(modular, bitLength(scene.values.m ?? 0n));
  };
  return (
    <ModelMenus
      info={requireModel(scene.model)}
      sizeRule={fitModulus}
      onChoose={(model) => change({ model })}
    />
  );
}
