import { memo, type ReactElement } from "react";
import type { Run } from "../../engine/run.ts";
import { PHASES } from "../../engine/timeline.ts";
import { useBench } from "./store.ts";
import { seek } from "./transport-actions.ts";

function share(cycles: number, run: Run): string {
  return `${(100 * cycles) / run.lastCycle}%`;
}

const Bands = memo(function Bands({ run }: { run: Run }): ReactElement {
  const { timeline, divergence, faults } = run;
  const place = (from: number, cycles: number) => ({
    left: share(from, run),
    width: share(cycles, run),
  });
  return (
    <div className="bands">
      {timeline.segments.map(({ phase, from, to }) => (
        <span key={from} className={`band phase-${phase}`} style={place(from, to - from)} />
      ))}
      {PHASES.map((phase) => (
        <span
          key={phase}
          className="band-label"
          style={place(timeline.startOf(phase), timeline.cyclesIn(phase))}
        >
          <span>{phase}</span>
        </span>
      ))}
      {[...faults, ...(divergence ? [divergence] : [])].map(({ cycle }, index) => (
        <span key={index} className="trouble" style={{ left: share(cycle, run) }} />
      ))}
    </div>
  );
});

/** The whole run, coloured by phase and notched where the controller changes state. */
export function TimelineBar(): ReactElement {
  const { run, cycle, phase } = useBench(({ frame }) => frame);
  return (
    <div className="timeline">
      <Bands run={run} />
      <input
        type="range"
        aria-label="Cycle"
        aria-valuetext={`${cycle}, ${phase}`}
        min={0}
        max={run.lastCycle}
        value={cycle}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
    </div>
  );
}
