import { type CSSProperties, type PointerEvent, type ReactElement, useMemo, useRef } from "react";
import type { Frame } from "../../engine/frame.ts";
import type { Run } from "../../engine/run.ts";
import { PHASES } from "../../engine/timeline.ts";
import { piecewise, type Scale } from "../../math/scale.ts";
import { useShowing } from "../../views/steps.ts";
import { useRunSteps, useView, useViewer } from "./viewer.ts";
import "./scrubber.css";

/** The host's phases are drawn no longer than this share of the hardware's, however long they are. */
const MOST_HOST_SHARE = 0.3;

/** From cycles to percent of the bar, and back. */
function barScales({ timeline, lastCycle }: Run): [Scale, Scale] {
  const load = timeline.cyclesIn("load");
  const unload = timeline.cyclesIn("unload");
  const work = lastCycle - load - unload;
  const [before = 0, after = 0] = [load, unload].map((cycles) =>
    work > 1 ? Math.min(cycles, MOST_HOST_SHARE * work) : cycles,
  );
  const stops = [0, before, before + work, before + work + after];
  const percents = stops.map((stop) => (100 * stop) / (before + work + after));
  const cycles = [0, load, load + work, lastCycle];
  return [piecewise(cycles, percents), piecewise(percents, cycles)];
}

type Side = "start" | "end";

/** The end of the present phase's band that is further from the thumb. */
function freeSide({ run: { timeline }, cycle, phase }: Frame): Side {
  if (phase === "end") return "start";
  return cycle - timeline.startOf(phase) < timeline.cyclesIn(phase) / 2 ? "end" : "start";
}

interface BandsProps {
  run: Run;
  scale: Scale;
  /** The phase whose name makes way for the thumb, and where it goes. */
  present: Frame["phase"];
  side: Side;
}

function Bands({ run, scale, present, side }: BandsProps): ReactElement {
  const { timeline, divergence, faults } = run;
  const place = (from: number, cycles: number): CSSProperties => ({
    left: `${scale(from)}%`,
    width: `${scale(from + cycles) - scale(from)}%`,
  });
  return (
    <>
      {timeline.segments.map(({ phase, from, to }) => (
        <span key={from} className={`band phase-${phase}`} style={place(from, to - from)} />
      ))}
      {PHASES.map((phase) => (
        <span
          key={phase}
          className="band-label"
          data-side={phase === present ? side : undefined}
          style={place(timeline.startOf(phase), timeline.cyclesIn(phase))}
          title={`${phase}: ${timeline.cyclesIn(phase)} cycles`}
        >
          <span>{phase}</span>
        </span>
      ))}
      {[...faults, ...(divergence ? [divergence] : [])].map(({ cycle }, index) => (
        <span key={index} className="trouble" style={{ left: `${scale(cycle)}%` }} />
      ))}
    </>
  );
}

/** For a bar's pointer-down and pointer-move: tells how far along it a drag is, from 0 to 1. */
export function scrubbing(onDrag: (share: number) => void): (event: PointerEvent) => void {
  return ({ type, currentTarget: bar, pointerId, clientX }) => {
    if (type === "pointerdown") bar.setPointerCapture(pointerId);
    else if (!bar.hasPointerCapture(pointerId)) return;
    const { left, width } = bar.getBoundingClientRect();
    onDrag((clientX - left) / width);
  };
}

/** The whole run, coloured by phase and notched where the controller changes state. */
export function Scrubber(): ReactElement {
  const viewer = useViewer();
  const run = useView(({ frame }) => frame.run);
  const phase = useView(({ frame }) => frame.phase);
  const side = useView(({ frame }) => freeSide(frame));
  const [scale, cycleAt] = useMemo(() => barScales(run), [run]);

  const thumb = useRef<HTMLSpanElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  useShowing(useRunSteps(), (frame) => {
    if (!thumb.current || !slider.current) return;
    thumb.current.style.translate = `${scale(frame.cycle)}cqw`;
    slider.current.value = String(frame.cycle);
    slider.current.setAttribute("aria-valuetext", `${frame.cycle}, ${frame.phase}`);
  });

  const scrub = scrubbing((share) => viewer.seek(Math.round(cycleAt(100 * share))));

  // The input is for keyboards and screen readers; its own track could only be linear.
  return (
    <div className="timeline" onPointerDown={scrub} onPointerMove={scrub}>
      <Bands run={run} scale={scale} present={phase} side={side} />
      <span ref={thumb} className="thumb" />
      <input
        type="range"
        aria-label="Cycle"
        ref={slider}
        min={0}
        max={run.lastCycle}
        onChange={(event) => viewer.seek(event.target.valueAsNumber)}
      />
    </div>
  );
}
