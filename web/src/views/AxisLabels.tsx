import { scaleLinear } from "d3-scale";
import type { ReactElement } from "react";
import type { Axis } from "../scene/figure.ts";
import { RichText } from "./RichText.tsx";

const SMALLEST_SPACING = { left: 84, top: 30 };

interface Props {
  axis: Axis;
  /** The CSS property that places a label: `left` for columns, `top` for rows. */
  side: "left" | "top";
  toPixels(position: number): number;
  length: number;
  /** The empty space before the diagram, which the labels cross to stay beside it. */
  inset: number;
}

export function AxisLabels({ axis, side, toPixels, length, inset }: Props): ReactElement {
  const place = scaleLinear([0, 1], [toPixels(axis.origin), toPixels(axis.origin + axis.pitch)]);
  const inView = scaleLinear().domain([place.invert(0), place.invert(length)]);
  const indices = inView
    .ticks(Math.max(2, length / SMALLEST_SPACING[side]))
    .filter((index) => Number.isInteger(index) && index >= 0 && index < axis.count);
  return (
    <div
      className={`axis axis-${side}`}
      style={{ translate: side === "left" ? `0 ${inset}px` : `${inset}px` }}
    >
      {indices.map((index) => (
        <span key={index} style={{ [side]: place(index) }}>
          <RichText text={axis.label(index)} />
        </span>
      ))}
    </div>
  );
}
