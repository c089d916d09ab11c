import { type ReactElement, useState } from "react";
import type { Offer, OperandName } from "../../../designs/design.ts";
import type { ModelInfo } from "../../../engine/manifest.ts";
import { at } from "../../../math/arrays.ts";
import { Alert } from "../../controls/Alert.tsx";
import { Choice } from "../../controls/Choice.tsx";
import { designGroups } from "../../controls/design-menu.ts";
import { Menu } from "../../controls/Menu.tsx";
import { useLinkedState, type Visit } from "../../navigation.ts";
import { PageTitle } from "../../PageTitle.tsx";
import { RaceClock } from "../../race/clock.ts";
import { raceLink, readRaceLink } from "../../race/link.ts";
import { OutcomeTable } from "../../race/Outcome.tsx";
import { isModular } from "../../race/operands.ts";
import { RaceVerdict, UnratedNotice } from "../../race/RaceVerdict.tsx";
import {
  type Axis,
  type Entrant,
  LEAST_RACERS,
  MOST_RACERS,
  type RaceSetup,
  rivalOf,
} from "../../race/setup.ts";
import { Tracks } from "../../race/Tracks.tsx";
import { racersOf, useLineup } from "../../race/use-lineup.ts";
import { TopBar } from "../../TopBar.tsx";
import { useFocusReleaseAfterClick } from "../../viewer/keys.tsx";
import { type Playhead, Transport } from "../../viewer/Transport.tsx";
import { operationWarning, UNROUTED_WARNING, widthWarning } from "../unlike.ts";
import { Warnings } from "../Warnings.tsx";
import { RaceHeader } from "./RaceHeader.tsx";
import { RaceOperands } from "./RaceOperands.tsx";
import { RacerCard } from "./RacerCard.tsx";
import "./race.css";

const SPEEDS = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000];
const MOST_SECONDS = 25;
const LEAPS = 20;
const BUTTONS = {
  Home: "Start",
  "Shift+ArrowLeft": false,
  "Shift+ArrowRight": false,
  End: "Finish",
} as const;

const AXES = [
  { value: "cycles", label: "Cycles" },
  { value: "time", label: "Time" },
] as const;

interface RaceState extends RaceSetup {
  damage: string[];
  isPlaying: boolean;
  /** The place of the one racer whose figure has the whole width. */
  enlarged: number | undefined;
}

function readState(hash: string): RaceState {
  const { setup, damage } = readRaceLink(hash);
  return { ...setup, damage, isPlaying: false, enlarged: undefined };
}

/** Polynomials are too long for the fields, so their race takes presets and random ones. */
function fieldsOf(models: readonly ModelInfo[]): OperandName[] {
  if (models[0]?.operation === "polynomial") return [];
  return models.some(isModular) ? ["x", "y", "m"] : ["x", "y"];
}

export function RacePage({ visit }: { visit: Visit }): ReactElement {
  const [state, update] = useLinkedState(visit, readState, raceLink);
  const { entrants, isPlaying, enlarged, damage } = state;
  const { lanes, multipliers, operands } = useLineup(state);
  const models = lanes.map(({ info }) => info);
  const racers = racersOf(lanes);
  const clock = new RaceClock(models, state.axis);
  const lastTick = clock.lastTick(racers);
  const tick = Math.min(state.tick, lastTick);

  const [chosenSpeed, setSpeed] = useState<number>();
  const suitableSpeed = SPEEDS.find((choice) => lastTick / choice <= MOST_SECONDS);
  const speed = chosenSpeed ?? suitableSpeed ?? Math.max(...SPEEDS);

  const seek = (target: number, keepsPlaying = false): void => {
    const next = Math.max(0, Math.min(lastTick, target));
    update({ tick: next, isPlaying: keepsPlaying && next < lastTick });
  };
  const playhead: Playhead = {
    position: tick,
    last: lastTick,
    isPlaying,
    seek,
    leap: (direction) => seek(tick + direction * Math.ceil(lastTick / LEAPS)),
    advance: (ticks) => seek(tick + ticks, true),
  };
  useFocusReleaseAfterClick();

  const restart = (change: Partial<RaceSetup>): void =>
    update({ tick: 0, isPlaying: false, enlarged: undefined, damage: [], ...change });
  const changeEntrant = (index: number, change: Partial<Entrant>): void => {
    const changed = { entrants: entrants.with(index, { ...at(entrants, index), ...change }) };
    if (change.model) restart(changed);
    else update(changed);
  };
  const accept = (index: number, offer: Offer): void => {
    if (offer.model) changeEntrant(index, { model: offer.model });
    else restart({ operands: operands && { ...operands, ...offer.operands } });
  };
  // The race stays as far along as it was.
  const changeAxis = (axis: Axis): void => {
    const share = tick / (lastTick || 1);
    update({ axis, tick: Math.round(share * new RaceClock(models, axis).lastTick(racers)) });
  };
  const add = (model: string): void => restart({ entrants: [...entrants, { model, view: "" }] });
  const replaceAll = (ids: string[]): void =>
    restart({ entrants: entrants.map(({ view }, index) => ({ model: at(ids, index), view })) });

  const warnings = [
    ...(clock.axis === "time" ? [UNROUTED_WARNING] : []),
    ...operationWarning(models),
    ...widthWarning(models),
  ];
  const isLoading = lanes.some(({ standing }) => standing.kind === "loading");

  return (
    <>
      <PageTitle title="Race" />
      <TopBar />
      <main className="race" aria-busy={isLoading}>
        <div className="race-screen">
          <RaceHeader setup={state} onReadyRace={restart} />
          {damage.length > 0 && <Alert severity="warning">{damage.join(" ")}</Alert>}
          <div className="race-inputs">
            <RaceOperands
              names={fieldsOf(models)}
              operands={operands}
              multipliers={multipliers}
              onChange={(changed) => restart({ operands: changed })}
            />
            {entrants.length < MOST_RACERS && (
              <Menu name="Add a racer" groups={() => designGroups(rivalOf(at(models, 0)), add)} />
            )}
          </div>

          <div className="race-cards">
            {lanes.map(
              (lane, index) =>
                (enlarged ?? index) === index && (
                  <RacerCard
                    key={index}
                    lane={lane}
                    view={at(entrants, index).view}
                    operands={operands}
                    clock={clock}
                    tick={tick}
                    isEnlarged={enlarged === index}
                    onEnlarge={() => update({ enlarged: enlarged === index ? undefined : index })}
                    onChange={(change) => changeEntrant(index, change)}
                    onRemove={
                      entrants.length > LEAST_RACERS
                        ? () => restart({ entrants: entrants.toSpliced(index, 1) })
                        : undefined
                    }
                    onOffer={(offer) => accept(index, offer)}
                    onSharedOperands={() => restart({ operands: undefined })}
                  />
                ),
            )}
          </div>

          <section className="card race-clock" aria-label="Progress">
            <Tracks lanes={lanes} clock={clock} tick={tick} lastTick={lastTick} onSeek={seek} />
            <div className="compare-bar">
              <Transport
                playhead={playhead}
                isPlaying={isPlaying}
                speed={speed}
                speeds={{ choices: SPEEDS, onChoose: setSpeed }}
                labels={BUTTONS}
              />
              <Choice name="Axis" value={state.axis} options={AXES} onChange={changeAxis} />
              <span className="race-reading">
                <strong>{clock.format(tick)}</strong> of {clock.describe(lastTick)}
              </span>
              <p className="race-verdict" role="status">
                {operands && lastTick > 0 && tick === lastTick && (
                  <RaceVerdict racers={racers} operands={operands} />
                )}
              </p>
            </div>
            {clock.axis !== state.axis && <UnratedNotice models={models} onReplace={replaceAll} />}
            <Warnings warnings={warnings} />
          </section>
        </div>
        {operands && racers.length > 0 && <OutcomeTable racers={racers} operands={operands} />}
      </main>
    </>
  );
}
