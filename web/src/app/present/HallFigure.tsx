import { type ReactElement, useMemo, useRef } from "react";
import { at } from "../../math/arrays.ts";
import type { Diagram } from "../../scene/figure.ts";
import { type Frame, valueIn } from "../../scene/frame.ts";
import { center, contains } from "../../scene/geometry.ts";
import type { Mark } from "../../scene/marks.ts";
import { SMALLEST_LARGE_TYPE } from "../../views/svg/large-type.ts";
import { useSize } from "../../views/use-size.ts";
import { FigureHost, zoomsOf } from "../viewer/FigureHost.tsx";
import { useKeys } from "../viewer/keys.tsx";
import { diagramIn, useView, useViewer } from "../viewer/viewer.ts";
import { conceal, type Question } from "./conceal.ts";

function isLit({ tone = "normal" }: Mark, frame: Frame): boolean {
  return frame.ifKnown(
    () => valueIn(tone, frame) === "active",
    () => false,
  );
}

/** A clicker cannot pan, so a large diagram that follows nothing is made to follow what is lit. */
function followingActivity(diagram: Diagram): Diagram {
  if (diagram.follow || !diagram.home) return diagram;
  const boxed = diagram.marks(diagram.bounds).filter((mark) => "box" in mark);
  return {
    ...diagram,
    follow(frame, visible) {
      const lit = boxed.filter((mark) => isLit(mark, frame)).map(({ box }) => center(box));
      return lit.some((place) => contains(visible, place)) ? undefined : lit[0];
    },
  };
}

/** The scale at which the figure's smallest type is as large as the page's text. */
function hallScale(): number {
  const textSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return textSize / SMALLEST_LARGE_TYPE;
}

export function HallFigure({ question }: { question: Question | undefined }): ReactElement {
  const { name } = useView(({ frame }) => frame.run.circuit);
  const pane = useView((view) => view.pane);
  const selection = useView((view) => view.selection);
  const drawn = useView((view) => diagramIn(view, pane));
  const followed = useMemo(() => followingActivity(drawn), [drawn]);
  const diagram = useMemo(
    () => (question ? conceal(followed, question, selection) : followed),
    [followed, question, selection],
  );
  useKeys(zoomsOf(at(useViewer().cameras, pane)));

  // The page's text size follows the window's, and so changes only with this element's.
  const area = useRef<HTMLDivElement>(null);
  const size = useSize(area);
  const scale = useMemo(() => (size.width > 0 ? hallScale() : undefined), [size]);
  return (
    <div ref={area} className="present-figure" data-model={name}>
      {scale && <FigureHost hallScale={scale} altered={diagram} />}
    </div>
  );
}
