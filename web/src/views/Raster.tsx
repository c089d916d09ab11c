import { type ReactElement, useRef } from "react";
import type { Overview, Paint } from "../scene/figure.ts";
import type { Frame } from "../scene/frame.ts";
import type { Box } from "../scene/geometry.ts";
import { overviewPatches } from "./overview-grid.ts";
import { type Steps, useShowing } from "./steps.ts";
import type { Size } from "./use-size.ts";

const colours = new Map<string, string>();

/** Asking the browser makes it work out every style that the step has changed so far. */
function colourOf(paint: Paint): string {
  const root = document.documentElement;
  const key = `${root.dataset.theme} ${paint}`;
  const colour = colours.get(key) ?? getComputedStyle(root).getPropertyValue(`--paint-${paint}`);
  colours.set(key, colour);
  return colour;
}

function paintGrid(
  canvas: HTMLCanvasElement,
  frame: Frame,
  { overview, place, size }: Props,
): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  context.setTransform(canvas.width / size.width, 0, 0, canvas.height / size.height, 0, 0);
  context.clearRect(0, 0, size.width, size.height);
  let present: Paint | undefined;
  for (const { paint, x, y, width, height } of overviewPatches(overview, frame, place, size)) {
    if (paint !== present) context.fillStyle = colourOf(paint);
    present = paint;
    context.fillRect(x, y, width, height);
  }
}

interface Props {
  overview: Overview;
  steps: Steps;
  /** Where the whole grid lies, in the canvas's pixels. */
  place: Box;
  size: Size;
}

/** An overview's grid on canvas. Only what is visible is drawn, at most one cell to a block. */
export function Raster(props: Props): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  useShowing(props.steps, (frame) => {
    if (ref.current && props.size.width > 0) paintGrid(ref.current, frame, props);
  });
  const { width, height } = props.size;
  const density = window.devicePixelRatio;
  return <canvas ref={ref} className="raster" width={width * density} height={height * density} />;
}
