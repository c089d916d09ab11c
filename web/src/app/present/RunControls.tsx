import { Eye, EyeOff, Layers, QrCode } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { QrScreen } from "../share/QrCode.tsx";
import { useKeys } from "../viewer/keys.tsx";
import { nextRadix } from "../viewer/product.ts";
import { shareLink } from "../viewer/restore.ts";
import { movesOf, usePlayback } from "../viewer/Transport.tsx";
import { figureIn, useView, useViewer, type Viewer } from "../viewer/viewer.ts";
import type { Clicker } from "./use-clicker.ts";

/** Of two figures side by side, the other; else the design's next. */
function showNextFigure(viewer: Viewer): void {
  const { figures, views } = viewer.view;
  const next = figures[(figures.indexOf(figureIn(viewer.view, 0)) + 1) % figures.length];
  viewer.update({ views: views.length > 1 || !next ? views.toReversed() : [next.id] });
}

/** The keys and buttons that need a run. */
export function RunControls({ clicker }: { clicker: Clicker }): ReactElement {
  const viewer = useViewer();
  const isPlaying = useView((view) => view.isPlaying);
  const speed = useView((view) => view.speed);
  const [sharedLink, setSharedLink] = useState<string>();
  const share = (): void => setSharedLink(shareLink(viewer.view));
  const turn = (): void => showNextFigure(viewer);
  // The plain arrows are the clicker's.
  const { ArrowLeft: j, ArrowRight: k, ...moves } = movesOf(viewer);
  usePlayback(viewer, isPlaying, speed);
  useKeys({
    ...moves,
    j,
    k,
    h: () => nextRadix(viewer),
    v: turn,
    q: clicker.toggleAsking,
    c: share,
  });

  return (
    <>
      <IconButton
        icon={clicker.isAsking ? EyeOff : Eye}
        label="Hide the next values"
        shortcut="q"
        aria-pressed={clicker.isAsking}
        onClick={clicker.toggleAsking}
      />
      <IconButton icon={Layers} label="Next figure" shortcut="v" onClick={turn} />
      <IconButton icon={QrCode} label="Show a QR code" shortcut="c" onClick={share} />
      {sharedLink && <QrScreen link={sharedLink} onClose={() => setSharedLink(undefined)} />}
    </>
  );
}
