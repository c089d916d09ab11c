import { type ScaleLinear, scaleLinear } from "d3-scale";
import { select } from "d3-selection";
import { zoomIdentity, zoomTransform } from "d3-zoom";
import {
  type MouseEvent,
  type ReactElement,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { panAndZoom } from "../gestures.ts";
import { useSize } from "../use-size.ts";
import { paintWaves, type Wave } from "./paint.ts";
import "./waveform.css";

const OPENING_CYCLE_PIXELS = 42;
const WIDEST_CYCLE_PIXELS = 600;

export interface WaveControls {
  /** About the present cycle; 0 shows the whole run. */
  zoomBy(factor: number): void;
}

interface Props {
  waves: readonly Wave[];
  /** How far the rows are scrolled, in pixels. */
  scrollTop: number;
  lastCycle: number;
  cycle: number;
  marker: number | undefined;
  /** Repaints when it changes. */
  theme: string;
  onPickCycle(cycle: number, asMarker: boolean): void;
  ref?: Ref<WaveControls>;
}

function Ruler({ x, width }: { x: ScaleLinear<number, number>; width: number }): ReactElement {
  const ticks = x.ticks(width / 70).filter(Number.isInteger);
  return (
    <div className="wave-ruler">
      {ticks.map((tick) => (
        <span key={tick} style={{ left: x(tick) }}>
          {tick}
        </span>
      ))}
    </div>
  );
}

/** Waves over the whole run. The cursor lies over the canvas, so stepping repaints nothing. */
export function WaveCanvas(props: Props): ReactElement {
  const { waves, scrollTop, lastCycle, cycle, marker, theme, onPickCycle, ref } = props;
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useSize(stage);
  const [transform, setTransform] = useState(zoomIdentity);
  const endCycle = lastCycle + 1;
  const whole = useMemo(() => scaleLinear([0, endCycle], [0, width]), [endCycle, width]);
  const x = useMemo(() => transform.rescaleX(whole), [transform, whole]);

  const behaviour = useMemo(
    () =>
      panAndZoom()
        .scaleExtent([1, Math.max(1, WIDEST_CYCLE_PIXELS / whole(1))])
        .translateExtent([
          [0, Number.NEGATIVE_INFINITY],
          [width, Number.POSITIVE_INFINITY],
        ])
        .on("zoom", (event) => setTransform(event.transform)),
    [whole, width],
  );
  useLayoutEffect(() => {
    if (!stage.current || width === 0) return;
    const element = select<HTMLElement, unknown>(stage.current);
    element.call(behaviour).on("dblclick.zoom", null);
    behaviour.scaleTo(element, OPENING_CYCLE_PIXELS / whole(1), [0, 0]);
    return () => void element.on(".zoom", null);
  }, [behaviour, whole, width]);

  // When the cursor leaves the view, the view turns to it.
  useLayoutEffect(() => {
    if (!stage.current || width === 0) return;
    const place = zoomTransform(stage.current).applyX(whole(cycle + 0.5));
    if (place >= 0 && place <= width) return;
    behaviour.translateTo(select<HTMLElement, unknown>(stage.current), whole(cycle + 0.5), 0);
  }, [behaviour, whole, width, cycle]);

  useImperativeHandle(ref, () => ({
    zoomBy: (factor) => {
      const about = Math.max(0, Math.min(width, x(cycle + 0.5)));
      behaviour.scaleBy(select(stage.current as HTMLElement), factor, [about, 0]);
    },
  }));

  const density = window.devicePixelRatio;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || width === 0 || !theme) return;
    const style = getComputedStyle(context.canvas);
    const colours = new Map<string, string>();
    const colour = (name: string): string => {
      if (!colours.has(name)) colours.set(name, style.getPropertyValue(`--${name}`));
      return colours.get(name) ?? "";
    };
    context.setTransform(context.canvas.width / width, 0, 0, context.canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    paintWaves({ context, x, width, endCycle, colour }, waves, scrollTop, scrollTop + height);
  }, [waves, scrollTop, x, width, height, endCycle, theme]);

  const pick = (event: MouseEvent<HTMLElement>): void => {
    const pixel = event.clientX - event.currentTarget.getBoundingClientRect().left;
    onPickCycle(Math.max(0, Math.min(lastCycle, Math.floor(x.invert(pixel)))), event.shiftKey);
  };
  const band = (at: number) => ({ left: x(at), width: Math.max(2, x(at + 1) - x(at)) });

  return (
    <div className="wave-canvas">
      <Ruler x={x} width={width} />
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys move the same cursor */}
      <div ref={stage} className="wave-stage" role="img" aria-label="Waveforms" onClick={pick}>
        <canvas ref={canvas} className="raster" width={width * density} height={height * density} />
        {marker !== undefined && <div className="wave-marker" style={band(marker)} />}
        <div className="wave-cursor" style={band(cycle)} />
      </div>
    </div>
  );
}
