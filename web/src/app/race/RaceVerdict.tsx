import type { ReactElement } from "react";
import type { Operands } from "../../designs/design.ts";
import { estimatedMhz } from "../../designs/estimate.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { Alert } from "../controls/Alert.tsx";
import { bestFit } from "../controls/design-menu.ts";
import { listOf, paperSizesOf } from "../controls/names.ts";
import { Verdict } from "../controls/Verdict.tsx";
import { unratedOf } from "./clock.ts";
import { Value } from "./Outcome.tsx";
import { goalOf, type Racer } from "./racer.ts";

export function RaceVerdict(props: { racers: Racer[]; operands: Operands }): ReactElement {
  const { racers, operands } = props;
  const { formula, value } = goalOf(operands, racers[0]);
  const wrong = racers.filter(({ product }) => product !== value);
  const everyone = ["It reaches", "Both reach"][racers.length - 1] ?? `All ${racers.length} reach`;
  const names = listOf(wrong.map(({ multiplier }) => multiplier.model.info.id));
  return (
    <>
      <Verdict matches={wrong.length === 0} />
      {wrong.length === 0 ? everyone : `${names} did not reach`} {formula} ={" "}
      <Value racer={racers[0]} value={value} operands={operands} />
    </>
  );
}

/** The model itself if it has an estimated clock rate, else the nearest of its design that has. */
function ratedLike(info: ModelInfo): ModelInfo | undefined {
  if (estimatedMhz(info)) return info;
  const rated = paperSizesOf(info.design).filter((other) => estimatedMhz(other));
  return bestFit(rated, info.bits);
}

/** Why the axis is not time, although that was asked for. */
export function UnratedNotice(props: {
  models: ModelInfo[];
  onReplace(ids: string[]): void;
}): ReactElement {
  const { models, onReplace } = props;
  const unrated = listOf(new Set(unratedOf(models).map(({ id }) => id)));
  const replacements = models.flatMap((info) => ratedLike(info)?.id ?? []);
  const replace = { label: "Race sizes that have one", act: () => onReplace(replacements) };
  return (
    <Alert severity="warning" action={replacements.length === models.length ? replace : undefined}>
      No clock rate has been estimated for {unrated}, so the axis stays in cycles.
    </Alert>
  );
}
