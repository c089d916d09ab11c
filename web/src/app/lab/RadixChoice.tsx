import type { ReactElement } from "react";
import { RADIXES } from "../../math/format-number.ts";
import { Choice } from "../controls/Choice.tsx";
import { useKeys } from "../viewer/keys.tsx";
import { nextRadix, setRadix } from "../viewer/product.ts";
import { useView, useViewer } from "../viewer/viewer.ts";

export function RadixChoice(): ReactElement {
  const viewer = useViewer();
  const radix = useView((view) => view.radix);
  useKeys({ h: () => nextRadix(viewer) });
  return (
    <Choice
      name="Radix"
      title="Radix (h)"
      value={radix}
      options={RADIXES.map((value) => ({ value, label: value }))}
      onChange={(chosen) => setRadix(viewer, chosen)}
    />
  );
}
