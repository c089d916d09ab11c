// The hardware behind an exercise, on show.
import { type ReactElement, useMemo, useState } from "react";
import type { Multiplier } from "../../designs/product.ts";
import type { Sight } from "../../exercises/exercise.ts";
import { Player } from "../player/Player.tsx";
import { FigureHost } from "../viewer/FigureHost.tsx";
import { productViewer } from "../viewer/product.ts";
import { ViewerContext } from "../viewer/viewer.ts";

interface Props {
  multiplier: Multiplier;
  sight: Sight;
}

/** One cycle, with no way on to the answer. */
export function FrozenFigure({
  multiplier,
  sight,
  cycle,
}: Props & { cycle: number }): ReactElement {
  const viewer = useMemo(
    () => productViewer(multiplier, { ...sight, cycle }),
    [multiplier, sight, cycle],
  );
  return (
    <ViewerContext value={viewer}>
      <FigureHost inset={{}} opensIn={false} />
    </ViewerContext>
  );
}

function SightPlayer({ multiplier, sight }: Props): ReactElement {
  const [viewer] = useState(() => productViewer(multiplier, sight));
  return <Player viewer={viewer} />;
}

/** The run behind an answer. It is simulated only when opened. */
export function OnTheHardware(props: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="exercise-sight" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>See it on the hardware</summary>
      {props.sight.note && <p className="caption">{props.sight.note}</p>}
      {isOpen && <SightPlayer {...props} />}
    </details>
  );
}
