import {
  type ReactElement,
  type Ref,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
} from "react";
import type { Radix } from "../math/format-number.ts";
import { rememberLast } from "../math/memo.ts";
import type { Diagram } from "../scene/figure.ts";
import type { Frame } from "../scene/frame.ts";
import { center, contains, grown } from "../scene/geometry.ts";
import { marksWithin } from "../scene/mark-reach.ts";
import type { Mark } from "../scene/marks.ts";
import { AxisLabels } from "./AxisLabels.tsx";
import { FigureTable } from "./FigureTable.tsx";
import { boxedMarks, isCut, litAmong, middleOfActivity } from "./following.ts";
import { Marks } from "./Marks.tsx";
import { Minimap } from "./Minimap.tsx";
import { OverviewStrip } from "./OverviewStrip.tsx";
import { Raster } from "./Raster.tsx";
import { type Steps, useSteps } from "./steps.ts";
import { type Camera, SMALLEST_DETAIL_SCALE, useCamera } from "./use-camera.ts";
import { useDrawnArea } from "./use-drawn-area.ts";
import { useSize } from "./use-size.ts";
import { inPixels } from "./viewport.ts";
import "./diagram.css";

/** A diagram may leave out a wire whose source lies just outside the area that it is asked for. */
const OVERHANG = 80;

interface Props {
  diagram: Diagram;
  steps: Steps;
  radix: Radix;
  label: string;
  selection: string | undefined;
  /** Turn to the activity when it has left the view. */
  follows: boolean;
  /** For a lecture hall: sets large type, and opens at no fewer pixels to a unit than this. */
  hallScale?: number;
  onPick(mark: Mark): void;
  ref?: Ref<Camera>;
}

/** A figure that can be panned and zoomed, with an overview if it is large. */
export function DiagramView(props: Props): ReactElement {
  const { diagram, steps, radix, label, selection, follows, hallScale, onPick, ref } = props;
  const { overview, axes } = diagram;
  const stage = useRef<HTMLDivElement>(null);
  const size = useSize(stage);
  const camera = useCamera(stage, size, diagram, hallScale);
  const { transform, hasOpened, visible } = camera;
  useImperativeHandle(ref, () => camera);

  const farOut = transform.k < SMALLEST_DETAIL_SCALE ? overview : undefined;
  const area = useDrawnArea(visible);
  const marks = useMemo(
    () => (farOut ? [] : diagram.marks(grown(area, OVERHANG))),
    [diagram, area, farOut],
  );
  const drawn = useMemo(() => marksWithin(marks, area), [marks, area]);

  const needsMap = hasOpened && !overview && isCut(diagram, visible);
  const boxed = useMemo(() => (needsMap ? boxedMarks(diagram) : []), [needsMap, diagram]);
  const litIn = useMemo(() => rememberLast((frame: Frame) => litAmong(boxed, frame)), [boxed]);

  const follow = (frame: Frame): void => {
    if (!follows || size.width === 0) return;
    const inView = camera.visibleNow();
    const target = diagram.follow
      ? diagram.follow(frame, inView)
      : middleOfActivity(litIn(frame), inView);
    if (target) camera.centerOn(target);
  };
  useSteps(steps, follow);
  // biome-ignore lint/correctness/useExhaustiveDependencies: not after a pan, which would be undone
  useLayoutEffect(() => follow(steps.present()), [steps, diagram, follows, size, hasOpened]);

  // A selection stays in sight when the view shrinks, as it does when the debugger opens.
  const revealSelection = useEffectEvent(() => {
    const inView = camera.visibleNow();
    const nearby = farOut ? [] : [...marks, ...diagram.marks(diagram.home ?? diagram.bounds)];
    const places = nearby.flatMap((mark) =>
      "box" in mark && mark.selects === selection ? [center(mark.box)] : [],
    );
    const [first] = places;
    if (selection && first && !places.some((place) => contains(inView, place)))
      camera.centerOn(first);
  });
  useLayoutEffect(() => {
    if (size.width > 0) revealSelection();
  }, [size]);

  const { k, x, y } = transform;
  const placed = inPixels(transform, diagram.bounds);

  return (
    <div className="diagram">
      {diagram.heading && <p className="diagram-heading">{diagram.heading}</p>}
      {overview && <OverviewStrip overview={overview} steps={steps} camera={camera} />}
      {axes && (
        <>
          <AxisLabels
            axis={axes.columns}
            side="left"
            toPixels={(position) => k * position + x}
            length={size.width}
            inset={placed.y}
          />
          <AxisLabels
            axis={axes.rows}
            side="top"
            toPixels={(position) => k * position + y}
            length={size.height}
            inset={placed.x}
          />
        </>
      )}
      <div ref={stage} className="stage">
        {farOut && (
          <Raster
            overview={farOut}
            steps={steps}
            place={inPixels(transform, farOut.area)}
            size={size}
          />
        )}
        <svg role="img" aria-label={label} width={size.width} height={size.height}>
          <Marks
            transform={`translate(${x},${y}) scale(${k})`}
            marks={drawn}
            steps={steps}
            radix={radix}
            scale={k}
            hasLargeType={hallScale !== undefined}
            selection={selection}
            onPick={onPick}
          />
        </svg>
      </div>
      {needsMap && <Minimap bounds={diagram.bounds} marks={boxed} {...{ litIn, steps, camera }} />}
      <FigureTable {...{ diagram, marks, steps, radix, label, onPick }} />
    </div>
  );
}
