import { type ReactElement, useState } from "react";
import type { Multiplier } from "../../designs/product.ts";
import type { Sight } from "../../exercises/exercise.ts";
import { ScenePlayer } from "../player/ScenePlayer.tsx";

/** The run behind an answer. It is simulated only when opened. */
export function OnTheHardware(props: { multiplier: Multiplier; sight: Sight }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="exercise-sight" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>See it on the hardware</summary>
      {isOpen && <ScenePlayer model={props.multiplier} {...props.sight} />}
    </details>
  );
}
