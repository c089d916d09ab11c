import type { ReactElement } from "react";
import type { Frame } from "../../engine/frame.ts";
import { Alert } from "../controls/Alert.tsx";
import { ScenePlayer } from "../player/ScenePlayer.tsx";
import type { useScene } from "./load-scene.ts";
import "./share.css";

interface Props extends ReturnType<typeof useScene> {
  onFrame?(frame: Frame): void;
}

/** The player for a link's scene, with whatever is wrong with the link. Give it the link as key. */
export function LinkedPlayer({ scene, error, retry, onFrame }: Props): ReactElement {
  if (error) {
    return (
      <p className="player-waiting" role="alert">
        This scene did not open. {error.message}
        <button type="button" onClick={retry}>
          Retry
        </button>
      </p>
    );
  }
  if (!scene) {
    return (
      <p className="player-waiting caption" aria-busy="true">
        Loading the scene…
      </p>
    );
  }
  const { multiplier, operands, frame, views, parts, selection, radix } = scene.bench;
  const [view = ""] = views;
  const opening = { operands, cycle: frame.cycle, view, part: parts[view], selection };
  return (
    <>
      {scene.warnings.length > 0 && <Alert severity="warning">{scene.warnings.join(" ")}</Alert>}
      <ScenePlayer
        model={multiplier}
        run={frame.run}
        radix={radix}
        views={views}
        onFrame={onFrame}
        {...opening}
      />
    </>
  );
}
