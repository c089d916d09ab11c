import { area, curveStepAfter } from "d3-shape";
import { memo, type ReactElement } from "react";
import { range } from "../../math/arrays.ts";
import { type Racer, utilisation } from "./racer.ts";

/** A longer run is drawn in this many steps, each the mean of a few cycles. */
const MOST_STEPS = 700;

/** The share of a racer's units that work, cycle by cycle. */
const Profile = memo(function Profile({ racer }: { racer: Racer }): ReactElement {
  const { length } = racer;
  const stride = Math.ceil(length / MOST_STEPS);
  const starts = range(Math.ceil(length / stride)).map((step) => step * stride);
  const outline = area<number>()
    .curve(curveStepAfter)
    .x((cycle) => cycle)
    .y0(1)
    .y1((cycle) => 1 - utilisation(racer, cycle, Math.min(length, cycle + stride)));
  return (
    <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path d={outline([...starts, length]) ?? ""} />
    </svg>
  );
});

interface Props {
  racer: Racer;
  /** Of the whole axis, from 0 to 1. */
  share: number;
  done: number;
}

/** A racer's bar: as long as its run, as full as its units are busy, and veiled where it has yet to go. */
export function Track({ racer, share, done }: Props): ReactElement {
  return (
    <div
      className="race-track"
      style={{ width: `${100 * share}%` }}
      role="progressbar"
      aria-label={`Cycles of ${racer.multiplier.model.info.id}`}
      aria-valuenow={done}
      aria-valuemax={racer.length}
    >
      <Profile racer={racer} />
      <span
        className="race-finishing"
        style={{ left: `${(100 * racer.counted) / racer.length}%` }}
      />
      <span className="race-ahead" style={{ left: `${(100 * done) / racer.length}%` }} />
    </div>
  );
}
