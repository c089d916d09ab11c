import { type PointerEvent, type ReactElement, useMemo, useRef } from "react";
import type { Frame } from "../scene/frame.ts";
import type { Box } from "../scene/geometry.ts";
import type { Boxed } from "./following.ts";
import { type Steps, useShowing } from "./steps.ts";
import type { Camera } from "./use-camera.ts";

interface Props {
  bounds: Box;
  marks: readonly Boxed[];
  litIn(frame: Frame): readonly Boxed[];
  steps: Steps;
  camera: Camera;
}

function outlines(marks: readonly Boxed[]): string {
  return marks
    .map(({ box }) => `M${box.x},${box.y}h${box.width}v${box.height}h${-box.width}z`)
    .join("");
}

/** The overview of a figure that has none of its own, for when it is not whole. */
export function Minimap({ bounds, marks, litIn, steps, camera }: Props): ReactElement {
  const { x, y, width, height } = bounds;
  const all = useMemo(() => outlines(marks), [marks]);
  const lit = useRef<SVGPathElement>(null);
  useShowing(steps, (frame) => {
    const path = outlines(litIn(frame));
    if (lit.current?.getAttribute("d") !== path) lit.current?.setAttribute("d", path);
  });
  const moveWindow = ({
    buttons,
    currentTarget,
    pointerId,
    clientX,
    clientY,
  }: PointerEvent<SVGSVGElement>): void => {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const place = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    );
    camera.centerOn([place.x, place.y]);
  };
  return (
    <div className="minimap">
      <svg
        viewBox={`${x} ${y} ${width} ${height}`}
        // A tall figure gets a narrow strip, which hides no column.
        style={{ width: `${(100 * width) / height}cqh` }}
        onPointerDown={moveWindow}
        onPointerMove={moveWindow}
      >
        <title>The whole figure. Click or drag to move the view.</title>
        <path d={all} />
        <path ref={lit} className="lit" />
        <rect {...camera.visible} />
      </svg>
    </div>
  );
}
