import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactElement, useMemo, useRef } from "react";
import type { Multiplier } from "../../designs/product.ts";
import type { Run } from "../../engine/run.ts";
import type { Radix } from "../../math/format-number.ts";
import type { Diagram } from "../../scene/figure.ts";
import type { Mark } from "../../scene/marks.ts";
import { DiagramView } from "../../views/DiagramView.tsx";
import type { Camera } from "../../views/use-camera.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { figureAt, usualRadix } from "./figure-at.ts";
import { WholeFigure } from "./WholeFigure.tsx";
import "./player.css";

const ZOOM_STEP = 1.5;
/** In a diagram's units. Anything larger would be too small to read when drawn whole. */
const LARGEST_WHOLE = { width: 1150, height: 720 };

export interface LiveFigureProps {
  multiplier: Multiplier;
  run: Run;
  cycle: number;
  /** A figure's id, as in a link's `view=`. Without it, the design's first. */
  view?: string;
  part?: string;
  radix?: Radix;
  selection?: string;
  /** In a narrow box a small figure shrinks, where it would otherwise scroll. */
  shrinks?: boolean;
  /** Gives it a wider box. A figure that has shrunk too far to read offers this. */
  onEnlarge?(): void;
  /** Where it scrolls to if it does: from 0, its left end, to 1. */
  look?: number;
  onPick?(mark: Mark, diagram: Diagram): void;
}

function fitsWhole({ bounds, overview, axes }: Diagram): boolean {
  const isSmall = bounds.width <= LARGEST_WHOLE.width && bounds.height <= LARGEST_WHOLE.height;
  return isSmall && !overview && !axes;
}

/**
 * One figure of a run in one cycle. A small one is drawn whole; a large one follows the activity
 * and can be panned and zoomed, in a box as high as the CSS property `--figure-height`.
 */
export function LiveFigure(props: LiveFigureProps): ReactElement {
  const { multiplier, run, cycle, selection, onPick, radix = usualRadix(multiplier) } = props;
  const frame = useMemo(() => run.frame(Math.min(cycle, run.lastCycle)), [run, cycle]);
  const { figure, diagram } = figureAt(multiplier, frame, props);
  const camera = useRef<Camera>(null);
  const pick = useMemo(() => onPick && ((mark: Mark) => onPick(mark, diagram)), [onPick, diagram]);
  const label = `${figure.title} of ${multiplier.model.info.id}`;
  const shared = { diagram, frame, radix, label, selection };

  if (fitsWhole(diagram)) {
    const { shrinks, look, onEnlarge } = props;
    return <WholeFigure {...shared} {...{ shrinks, look, onEnlarge }} onPick={pick} />;
  }
  return (
    <div className="live-figure panned">
      <DiagramView key={figure.id} ref={camera} {...shared} follows onPick={pick ?? ignore} />
      <div className="live-figure-tools">
        <IconButton
          icon={ZoomOut}
          label="Zoom out"
          onClick={() => camera.current?.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton
          icon={ZoomIn}
          label="Zoom in"
          onClick={() => camera.current?.zoomBy(ZOOM_STEP)}
        />
        <IconButton icon={Scan} label="Reset the zoom" onClick={() => camera.current?.reset()} />
      </div>
    </div>
  );
}

function ignore(): void {}
