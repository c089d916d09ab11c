import { type ReactElement, useMemo } from "react";
import type { Radix } from "../math/format-number.ts";
import type { Diagram } from "../scene/figure.ts";
import type { Frame } from "../scene/frame.ts";
import type { Mark } from "../scene/marks.ts";
import { Marks } from "./Marks.tsx";

interface Props {
  diagram: Diagram;
  frame: Frame;
  radix: Radix;
  label: string;
  onPick?: (mark: Mark) => void;
}

/** A live figure at a fixed view, scaled to its box. */
export function StaticDiagram({ diagram, frame, radix, label, onPick }: Props): ReactElement {
  const area = diagram.home ?? diagram.bounds;
  const marks = useMemo(() => diagram.marks(area), [diagram, area]);
  return (
    <svg role="img" aria-label={label} viewBox={`${area.x} ${area.y} ${area.width} ${area.height}`}>
      <Marks marks={marks} frame={frame} radix={radix} onPick={onPick} />
    </svg>
  );
}
