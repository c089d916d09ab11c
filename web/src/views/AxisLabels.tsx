import { ticks } from "d3-array";
import type { ReactElement } from "react";
import type { Axis } from "../scene/figure.ts";
import { RichText } from "./RichText.tsx";

/** A diagram has nothing this near its edge. */
const MARGIN = 4;
const SMALLEST_SPACING = { left: 84, top: 30 };

interface Props {
  axis: Axis;
  /** The CSS property that places a label: `left` for columns, `top` for rows. */
  side: "left" | "top";
  toPixels(position: number): number;
  length: number;
  /** The empty space before the diagram, which the labels cross to stay beside it. Below 0, it is cut. */
  inset: number;
}

export function AxisLabels({ axis, side, toPixels, length, inset }: Props): ReactElement {
  const first = toPixels(axis.origin);
  const pitch = toPixels(axis.origin + axis.pitch) - first;
  const indices = ticks(
    -first / pitch,
    (length - first) / pitch,
    Math.max(2, length / SMALLEST_SPACING[side]),
  ).filter((index) => Number.isInteger(index) && index >= 0 && index < axis.count);
  const shift = Math.max(0, inset);
  return (
    <div
      className={`axis axis-${side}`}
      data-is-cut={inset < -MARGIN}
      style={{ translate: side === "left" ? `0 ${shift}px` : `${shift}px` }}
    >
      {indices.map((index) => (
        <span key={index} style={{ [side]: first + index * pitch }}>
          <RichText text={axis.label(index)} />
        </span>
      ))}
    </div>
  );
}
