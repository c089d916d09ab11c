import { ExternalLink, Maximize2, Minimize2, X } from "lucide-react";
import type { ReactElement } from "react";
import type { Offer, Operands } from "../../../designs/design.ts";
import { figuresOf } from "../../../designs/figures.ts";
import { narrate } from "../../../designs/narration.ts";
import { at } from "../../../math/arrays.ts";
import { formatNumber, shorten } from "../../../math/format-number.ts";
import { RichText } from "../../../views/RichText.tsx";
import { IconButton } from "../../controls/IconButton.tsx";
import { Menu } from "../../controls/Menu.tsx";
import { ModelMenus } from "../../controls/ModelMenus.tsx";
import { usualRadix } from "../../player/figure-at.ts";
import { LiveFigure } from "../../player/LiveFigure.tsx";
import { workbenchLink } from "../../player/scene.ts";
import { shortSize } from "../names.ts";
import type { RaceClock } from "./clock.ts";
import { Arrival } from "./Outcome.tsx";
import { operandsFor, radixOf } from "./operands.ts";
import type { Racer } from "./racer.ts";
import { Search } from "./Search.tsx";
import { type Entrant, rivalOf } from "./setup.ts";
import type { Lane } from "./use-lineup.ts";

const LONGEST_NUMBER = 13;

interface Props {
  lane: Lane;
  view: string;
  operands: Operands | undefined;
  clock: RaceClock;
  tick: number;
  isEnlarged: boolean;
  onEnlarge(): void;
  onChange(change: Partial<Entrant>): void;
  /** Undefined if the race cannot spare it. */
  onRemove: (() => void) | undefined;
  onOffer(offer: Offer): void;
  onSharedOperands(): void;
}

function Running(props: Props & { racer: Racer; operands: Operands }): ReactElement {
  const { racer, operands, clock, tick, onChange } = props;
  const { multiplier, run, startsAt, length } = racer;
  const done = clock.cyclesBy(racer, tick);
  const cycle = startsAt + done;
  const show = (value: bigint): string =>
    shorten(formatNumber(value, usualRadix(multiplier)), LONGEST_NUMBER);
  const figures = figuresOf(multiplier);
  const figure = figures.find(({ id }) => id === props.view) ?? at(figures, 0);
  const items = figures.map(({ id, title }) => ({
    label: title,
    isCurrent: id === figure.id,
    onSelect: () => onChange({ view: id }),
  }));
  const { info } = multiplier.model;
  const shot = { operands: operandsFor(info, operands), cycle, view: figure.id };

  return (
    <>
      <div className="race-figure">
        <LiveFigure
          multiplier={multiplier}
          run={run}
          cycle={cycle}
          view={figure.id}
          shrinks
          onEnlarge={props.isEnlarged ? undefined : props.onEnlarge}
        />
      </div>
      <p className="race-narration">
        {done < length ? (
          <RichText text={narrate(multiplier.design, run.frame(cycle), show)} />
        ) : (
          <Arrival racer={racer} operands={operands} />
        )}
      </p>
      <footer>
        <Menu name="Figure" value={figure.title} groups={() => [{ items }]} />
        <span className="spacer race-own-cycle" title="Its own cycle, loading included">
          t = {cycle}
        </span>
        <IconButton
          icon={props.isEnlarged ? Minimize2 : Maximize2}
          label={props.isEnlarged ? "Show all racers" : "Enlarge"}
          onClick={props.onEnlarge}
        />
        <a
          className="button icon-button"
          href={workbenchLink(info.id, shot, radixOf(operands))}
          aria-label="Open in the workbench"
          title="Open in the workbench"
        >
          <ExternalLink aria-hidden />
        </a>
      </footer>
    </>
  );
}

function Sidelined({ lane: { info, standing }, onOffer, onSharedOperands }: Props): ReactElement {
  if (standing.kind === "searching")
    return <Search key={`${info.id} ${standing.m}`} {...standing} />;
  if (standing.kind === "failed") {
    return (
      <>
        <p role="alert">
          {info.id} failed to load. {standing.error.message}
        </p>
        <button type="button" onClick={standing.retry}>
          Retry
        </button>
      </>
    );
  }
  if (standing.kind !== "refused") return <p className="caption">Loading {info.id}…</p>;

  const offers = standing.problems.flatMap(({ offer }) => offer ?? []);
  const distinctOffers = new Map(offers.map((offer) => [offer.label, offer]));
  return (
    <>
      <p role="alert">
        <strong>{info.id} cannot take these operands.</strong>{" "}
        {standing.problems.map(({ message }) => message).join(" ")}
      </p>
      {[...distinctOffers].map(([label, offer]) => (
        <button key={label} type="button" onClick={() => onOffer(offer)}>
          {label}
        </button>
      ))}
      <button type="button" onClick={onSharedOperands}>
        Pick operands that all can take
      </button>
    </>
  );
}

export function RacerCard(props: Props): ReactElement {
  const { lane, operands, onChange, onRemove } = props;
  const { info, standing } = lane;
  return (
    <section className="card race-card" aria-label={info.id}>
      <header>
        <ModelMenus
          info={info}
          sizeRule={rivalOf(info)}
          sizeText={shortSize(info)}
          onChoose={(model) => onChange({ model })}
        />
        <span className="spacer" />
        {onRemove && <IconButton icon={X} label={`Remove ${info.id}`} onClick={onRemove} />}
      </header>
      {standing.kind === "ready" && operands ? (
        <Running {...props} racer={standing.racer} operands={operands} />
      ) : (
        <div className="race-sidelined">
          <Sidelined {...props} />
        </div>
      )}
    </section>
  );
}
