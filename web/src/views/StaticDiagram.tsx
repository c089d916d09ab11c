import { type ReactElement, useMemo } from "react";
import type { Radix } from "../math/format-number.ts";
import type { Diagram } from "../scene/figure.ts";
import type { Frame } from "../scene/frame.ts";
import type { Mark } from "../scene/marks.ts";
import { FigureTable } from "./FigureTable.tsx";
import { Marks } from "./Marks.tsx";

interface Props {
  diagram: Diagram;
  frame: Frame;
  radix: Radix;
  label: string;
  /** False where the text beside it already says all that it shows. */
  hasTable?: boolean;
  onPick?: (mark: Mark) => void;
}

/** A live figure at a fixed view, scaled to its box. */
export function StaticDiagram(props: Props): ReactElement {
  const { diagram, frame, radix, label, hasTable = true, onPick } = props;
  const area = diagram.home ?? diagram.bounds;
  const marks = useMemo(() => diagram.marks(area), [diagram, area]);
  return (
    <>
      <svg
        role="img"
        aria-label={label}
        viewBox={`${area.x} ${area.y} ${area.width} ${area.height}`}
      >
        <Marks marks={marks} frame={frame} radix={radix} onPick={onPick} />
      </svg>
      {hasTable && <FigureTable {...props} marks={marks} />}
    </>
  );
}
