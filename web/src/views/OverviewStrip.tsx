import { type PointerEvent, type ReactElement, useRef } from "react";
import { piecewise } from "../math/scale.ts";
import type { Overview } from "../scene/figure.ts";
import { box, center } from "../scene/geometry.ts";
import { Raster } from "./Raster.tsx";
import type { Steps } from "./steps.ts";
import type { Camera } from "./use-camera.ts";
import { useSize } from "./use-size.ts";

interface Props {
  overview: Overview;
  steps: Steps;
  camera: Camera;
}

/** The whole of a large figure, with a window on the part in view. Dragging moves the window. */
export function OverviewStrip({ overview, steps, camera }: Props): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const { area, rowLabels } = overview;
  const { visible } = camera;
  const [xs, ys] = [
    [area.x, area.x + area.width],
    [area.y, area.y + area.height],
  ];
  const [toX, toY] = [piecewise(xs, [0, size.width]), piecewise(ys, [0, size.height])];

  const moveWindow = (event: PointerEvent<HTMLDivElement>): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const y = rowLabels ? center(visible)[1] : piecewise([0, size.height], ys)(event.clientY - top);
    camera.centerOn([piecewise([0, size.width], xs)(event.clientX - left), y]);
  };
  const windowStyle = {
    left: toX(visible.x),
    width: toX(visible.x + visible.width) - toX(visible.x),
    top: rowLabels ? 0 : toY(visible.y),
    height: rowLabels ? size.height : toY(visible.y + visible.height) - toY(visible.y),
  };

  return (
    <div className="overview">
      <div className="overview-labels">
        {(rowLabels ?? ["Overview"]).map((label) => (
          <span key={label}>{label}</span>
        ))}
      </div>
      <div
        ref={ref}
        className="overview-grid"
        title="The whole figure. Click or drag to move the view."
        onPointerDown={moveWindow}
        onPointerMove={moveWindow}
      >
        <Raster
          overview={overview}
          steps={steps}
          place={box(0, 0, size.width, size.height)}
          size={size}
        />
        <div className="overview-window" style={windowStyle} />
      </div>
    </div>
  );
}
