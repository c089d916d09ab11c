// A race on a slide: its tracks, and its outcome.
import { type ReactElement, useMemo, useState } from "react";
import { Alert } from "../controls/Alert.tsx";
import { RaceClock } from "../race/clock.ts";
import { readRaceLink } from "../race/link.ts";
import { RaceVerdict } from "../race/RaceVerdict.tsx";
import { Tracks } from "../race/Tracks.tsx";
import { type Lineup, racersOf, useLineup } from "../race/use-lineup.ts";

export interface Race extends Lineup {
  clock: RaceClock;
  firstTick: number;
  tick: number;
  lastTick: number;
  damage: string[];
  isLoading: boolean;
  onSeek(tick: number): void;
}

export function useRace(link: string, resumesAt?: number): Race {
  const { setup, damage } = useMemo(() => readRaceLink(link), [link]);
  const [wanted, onSeek] = useState(resumesAt ?? setup.tick);
  const lineup = useLineup(setup);
  const { lanes } = lineup;
  const clock = new RaceClock(
    lanes.map(({ info }) => info),
    setup.axis,
  );
  const lastTick = clock.lastTick(racersOf(lanes));
  const isLoading = lanes.some(({ standing }) => standing.kind === "loading");
  const tick = Math.min(wanted, lastTick);
  return { ...lineup, clock, firstTick: setup.tick, tick, lastTick, damage, isLoading, onSeek };
}

export function RaceTracks({ race }: { race: Race }): ReactElement {
  const { lanes, operands, tick, lastTick, damage } = race;
  return (
    <div className="slide-race">
      {damage.length > 0 && <Alert severity="warning">{damage.join(" ")}</Alert>}
      <Tracks {...race} />
      <p className="race-verdict" role="status">
        {operands && lastTick > 0 && tick === lastTick && (
          <RaceVerdict racers={racersOf(lanes)} operands={operands} />
        )}
      </p>
    </div>
  );
}
