import { Eye, EyeOff, Layers, QrCode } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { useKeys } from "../lab/keys.ts";
import { nextRadix } from "../lab/operand-actions.ts";
import { currentBench, updateBench, useBench } from "../lab/store.ts";
import {
  advancePlayback,
  seek,
  seekEnd,
  stepAlgorithm,
  stepCycle,
  togglePlay,
} from "../lab/transport-actions.ts";
import { figureIn } from "../lab/view-actions.ts";
import { shareLink } from "../share/links.ts";
import { QrScreen } from "../share/QrCode.tsx";
import { usePlayback } from "../use-playback.ts";
import type { Clicker } from "./use-clicker.ts";

/** Of two figures side by side, the other; else the design's next. */
function showNextFigure(): void {
  const bench = currentBench();
  const { figures, views } = bench;
  const next = figures[(figures.indexOf(figureIn(bench, 0)) + 1) % figures.length];
  updateBench({ views: views.length > 1 || !next ? views.toReversed() : [next.id] });
}

const RUN_KEYS = {
  " ": togglePlay,
  Home: () => seek(0),
  End: seekEnd,
  "Shift+ArrowLeft": () => stepAlgorithm(-1),
  "Shift+ArrowRight": () => stepAlgorithm(1),
  j: () => stepCycle(-1),
  k: () => stepCycle(1),
  h: nextRadix,
  v: showNextFigure,
};

/** The keys and buttons that need a run. */
export function RunControls({ clicker }: { clicker: Clicker }): ReactElement {
  const isPlaying = useBench((bench) => bench.isPlaying);
  const speed = useBench((bench) => bench.speed);
  const [sharedLink, setSharedLink] = useState<string>();
  const share = (): void => setSharedLink(shareLink(currentBench()));
  usePlayback(isPlaying, speed, advancePlayback);
  useKeys({ ...RUN_KEYS, q: clicker.toggleAsking, c: share });

  return (
    <>
      <IconButton
        icon={clicker.isAsking ? EyeOff : Eye}
        label="Hide the next values"
        shortcut="q"
        aria-pressed={clicker.isAsking}
        onClick={clicker.toggleAsking}
      />
      <IconButton icon={Layers} label="Next figure" shortcut="v" onClick={showNextFigure} />
      <IconButton icon={QrCode} label="Show a QR code" shortcut="c" onClick={share} />
      {sharedLink && <QrScreen link={sharedLink} onClose={() => setSharedLink(undefined)} />}
    </>
  );
}
