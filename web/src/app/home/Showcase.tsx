import type { ReactElement } from "react";
import type { FamilyContent } from "../../designs/content.ts";
import { ScenePlayer } from "../player/ScenePlayer.tsx";

/** A family's toy, running on its RTL like any other model. */
export function Showcase({ scene }: { scene: FamilyContent["showcase"] }): ReactElement {
  return (
    <div className="showcase">
      <ScenePlayer {...scene} />
    </div>
  );
}
