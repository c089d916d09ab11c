import { scaleLinear } from "d3-scale";
import { type ReactElement, useRef } from "react";
import { estimatedMhz } from "../../designs/estimate.ts";
import { designTitle } from "../../designs/titles.ts";
import { formatCount } from "../../math/format-number.ts";
import { useSize } from "../../views/use-size.ts";
import { scrubbing } from "../viewer/Scrubber.tsx";
import type { RaceClock } from "./clock.ts";
import { formatShare } from "./Outcome.tsx";
import { type Racer, utilisation } from "./racer.ts";
import { Track } from "./Track.tsx";
import { type Lane, racersOf } from "./use-lineup.ts";
import "./tracks.css";

const PLACES = ["1st", "2nd", "3rd", "4th"];
const PIXELS_PER_TICK = 90;

const ABSENCES = {
  loading: "Loading",
  failed: "Failed to load",
  searching: "No parameter set yet",
  refused: "Cannot take these operands",
};

interface Props {
  lanes: Lane[];
  clock: RaceClock;
  tick: number;
  lastTick: number;
  onSeek(tick: number): void;
}

function Status({ racer, lanes, clock, tick }: Props & { racer: Racer }): ReactElement {
  const { units } = racer.multiplier.design;
  const done = clock.cyclesBy(racer, tick);
  if (done === racer.length) {
    return (
      <>
        <span>
          <strong>{PLACES[clock.placeOf(racer, racersOf(lanes)) - 1]}</strong>,{" "}
          {clock.describe(clock.ticksFor(racer))}
        </span>
        {units && <span>{formatShare(utilisation(racer, 0, racer.counted))} busy in compute</span>}
      </>
    );
  }
  return (
    <>
      <span>
        {formatCount(done)} / {formatCount(racer.length)}
      </span>
      {units && (
        <span>
          {racer.busy[done]} of {units.isBusy.length} {units.name} busy
        </span>
      )}
    </>
  );
}

function Ruler({ clock, lastTick, width }: Props & { width: number }): ReactElement {
  const scale = scaleLinear([0, clock.reading(lastTick)], [0, 100]);
  const marks = scale
    .ticks(Math.max(2, width / PIXELS_PER_TICK))
    .filter((mark) => clock.axis === "time" || Number.isInteger(mark));
  return (
    <div className="race-ruler" aria-hidden="true">
      {marks.map((mark) => (
        <span key={mark} style={{ left: `${scale(mark)}%` }}>
          {formatCount(mark)}
        </span>
      ))}
    </div>
  );
}

export function Tracks(props: Props): ReactElement {
  const { lanes, clock, tick, lastTick, onSeek } = props;
  const course = useRef<HTMLDivElement>(null);
  const { width } = useSize(course);

  const scrub = scrubbing((share) => onSeek(Math.round(share * lastTick)));

  return (
    <div className="race-tracks">
      <ul className="race-names">
        {lanes.map(({ info }, index) => (
          <li key={index} title={info.id}>
            <span>{designTitle(info)}</span>
            {clock.axis === "time" && (
              <span className="caption">{estimatedMhz(info)?.toFixed(0)} MHz</span>
            )}
          </li>
        ))}
        <li className="caption">
          {clock.axis === "time" ? "µs, at estimated clock rates" : "cycles"}
        </li>
      </ul>
      <div ref={course} className="race-course" onPointerDown={scrub} onPointerMove={scrub}>
        {lanes.map(({ standing }, index) =>
          standing.kind === "ready" ? (
            <Track
              key={index}
              racer={standing.racer}
              share={clock.ticksFor(standing.racer) / lastTick}
              done={clock.cyclesBy(standing.racer, tick)}
            />
          ) : (
            <p key={index} className="caption">
              {ABSENCES[standing.kind]}
            </p>
          ),
        )}
        <Ruler {...props} width={width} />
        <span className="race-cursor" style={{ left: `${(100 * tick) / (lastTick || 1)}%` }} />
        <input
          type="range"
          aria-label="The race's clock"
          aria-valuetext={clock.describe(tick)}
          max={lastTick}
          value={tick}
          onChange={(event) => onSeek(event.target.valueAsNumber)}
        />
      </div>
      <ul className="race-statuses" aria-label="Standings">
        {lanes.map(({ info, standing }, index) => (
          <li key={index} data-model={info.id}>
            <span className="spoken">{info.id}: </span>
            {standing.kind === "ready" && <Status {...props} racer={standing.racer} />}
          </li>
        ))}
        <li className="caption race-key">
          <span className="busy">units busy</span>
          <span className="compute">idle</span>
          <span className="finish">finishing</span>
        </li>
      </ul>
    </div>
  );
}
