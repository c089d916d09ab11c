import { type ReactElement, useCallback, useMemo, useRef } from "react";
import { drawFigure, partToShow } from "../../designs/figures.ts";
import type { Mark } from "../../scene/marks.ts";
import { DiagramView } from "../../views/DiagramView.tsx";
import { SMALLEST_LARGE_TYPE } from "../../views/svg/large-type.ts";
import type { Camera } from "../../views/use-camera.ts";
import { useSize } from "../../views/use-size.ts";
import { useKeys } from "../lab/keys.ts";
import { useBench } from "../lab/store.ts";
import { figureIn, pick } from "../lab/view-actions.ts";
import { conceal, type Question } from "./conceal.ts";
import { followingActivity } from "./follow-activity.ts";

const ZOOM_STEP = 1.5;

/** The scale at which the figure's smallest type is as large as the page's text. */
function hallScale(): number {
  const textSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return textSize / SMALLEST_LARGE_TYPE;
}

export function HallFigure({ question }: { question: Question | undefined }): ReactElement {
  const bench = useBench((whole) => whole);
  const { frame, parts, radix, selection } = bench;
  const figure = figureIn(bench, 0);
  const drawn = drawFigure(figure, partToShow(figure, parts[figure.id], frame), frame.run);
  const followed = useMemo(() => followingActivity(drawn), [drawn]);
  const diagram = useMemo(
    () => (question ? conceal(followed, question, selection) : followed),
    [followed, question, selection],
  );
  const onPick = useCallback((mark: Mark) => pick(mark, drawn, 0), [drawn]);

  // The page's text size follows the window's, and so changes only with this element's.
  const area = useRef<HTMLDivElement>(null);
  const size = useSize(area);
  const scale = useMemo(() => (size.width > 0 ? hallScale() : undefined), [size]);

  const camera = useRef<Camera>(null);
  const zoomIn = (): void => camera.current?.zoomBy(ZOOM_STEP);
  useKeys({
    "+": zoomIn,
    "=": zoomIn,
    "-": () => camera.current?.zoomBy(1 / ZOOM_STEP),
    "0": () => camera.current?.reset(),
  });

  const shown = { diagram, frame, radix, selection, onPick };
  return (
    <div ref={area} className="present-figure" data-model={frame.run.model.info.id}>
      {scale && (
        <DiagramView
          key={figure.id}
          ref={camera}
          label={figure.title}
          hallScale={scale}
          follows
          {...shown}
        />
      )}
    </div>
  );
}
