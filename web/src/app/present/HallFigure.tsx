import { type ReactElement, useMemo, useRef } from "react";
import { at } from "../../math/arrays.ts";
import { SMALLEST_LARGE_TYPE } from "../../views/svg/large-type.ts";
import { useSize } from "../../views/use-size.ts";
import { FigureHost, zoomsOf } from "../viewer/FigureHost.tsx";
import { useKeys } from "../viewer/keys.tsx";
import { useDiagram, useView, useViewer } from "../viewer/viewer.ts";
import { conceal, type Question } from "./conceal.ts";

/** The scale at which the figure's smallest type is as large as the page's text. */
function hallScale(): number {
  const textSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return textSize / SMALLEST_LARGE_TYPE;
}

interface Props {
  question: Question | undefined;
  /** The share of the screen's width that it has. Its type shrinks with that, so that it stays whole. */
  share: number;
}

export function HallFigure({ question, share }: Props): ReactElement {
  const { name } = useView(({ frame }) => frame.run.circuit);
  const pane = useView((view) => view.pane);
  const selection = useView((view) => view.selection);
  const drawn = useDiagram(pane);
  const diagram = useMemo(
    () => (question ? conceal(drawn, question, selection) : drawn),
    [drawn, question, selection],
  );
  useKeys(zoomsOf(at(useViewer().cameras, pane)));

  // The page's text size follows the window's, and so changes only with this element's.
  const area = useRef<HTMLDivElement>(null);
  const size = useSize(area);
  const scale = useMemo(() => (size.width > 0 ? share * hallScale() : undefined), [size, share]);
  return (
    <div ref={area} className="present-figure" data-model={name}>
      {scale && <FigureHost hallScale={scale} altered={diagram} />}
    </div>
  );
}
