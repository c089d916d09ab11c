import { type ReactElement, useMemo, useRef } from "react";
import type { Radix } from "../math/format-number.ts";
import type { Diagram } from "../scene/figure.ts";
import type { Mark } from "../scene/marks.ts";
import { FigureTable } from "./FigureTable.tsx";
import { Marks } from "./Marks.tsx";
import type { Steps } from "./steps.ts";
import { useSize } from "./use-size.ts";

interface Props {
  diagram: Diagram;
  steps: Steps;
  radix: Radix;
  label: string;
  /** False where the text beside it already says all that it shows. */
  hasTable?: boolean;
  onPick?: (mark: Mark) => void;
}

/** A live figure at a fixed view, scaled to its box. */
export function StaticDiagram(props: Props): ReactElement {
  const { diagram, steps, radix, label, hasTable = true, onPick } = props;
  const area = diagram.home ?? diagram.bounds;
  const marks = useMemo(() => diagram.marks(area), [diagram, area]);
  const svg = useRef<SVGSVGElement>(null);
  const { width, height } = useSize(svg);
  const scale = Math.min(width / area.width, height / area.height) || 1;
  return (
    <>
      <svg
        ref={svg}
        role="img"
        aria-label={label}
        viewBox={`${area.x} ${area.y} ${area.width} ${area.height}`}
      >
        <Marks {...{ marks, steps, radix, scale, onPick }} />
      </svg>
      {hasTable && <FigureTable {...props} marks={marks} />}
    </>
  );
}
