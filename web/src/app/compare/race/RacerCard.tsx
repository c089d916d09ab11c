import { ExternalLink, Maximize2, Minimize2, X } from "lucide-react";
import { type ReactElement, useLayoutEffect, useMemo } from "react";
import type { Offer, Operands } from "../../../designs/design.ts";
import { RichText } from "../../../views/RichText.tsx";
import { IconButton } from "../../controls/IconButton.tsx";
import { ModelMenus } from "../../controls/ModelMenus.tsx";
import { shortSize } from "../../controls/names.ts";
import type { RaceClock } from "../../race/clock.ts";
import { Arrival } from "../../race/Outcome.tsx";
import { operandsFor } from "../../race/operands.ts";
import type { Racer } from "../../race/racer.ts";
import { type Entrant, rivalOf } from "../../race/setup.ts";
import type { Lane } from "../../race/use-lineup.ts";
import { narration } from "../../viewer/captions.tsx";
import { FigureHost, FigureMenu } from "../../viewer/FigureHost.tsx";
import { productViewer } from "../../viewer/product.ts";
import { workbenchLink } from "../../viewer/restore.ts";
import { useViewOf, ViewerContext } from "../../viewer/viewer.ts";
import { Search } from "./Search.tsx";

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
  const { racer, operands, view: figure, clock, tick, onChange } = props;
  const { multiplier, run, startsAt, length } = racer;
  const done = clock.cyclesBy(racer, tick);
  const cycle = startsAt + done;
  const viewer = useMemo(() => {
    const shot = { operands: operandsFor(multiplier.model.info, operands), view: figure };
    return productViewer(multiplier, shot, run);
  }, [multiplier, operands, figure, run]);
  useLayoutEffect(() => viewer.seek(cycle), [viewer, cycle]);
  const view = useViewOf(viewer, (whole) => whole);

  return (
    <ViewerContext value={viewer}>
      <div className="race-figure" data-model={multiplier.model.info.id}>
        <FigureHost inset={{ inCrampedBox: "follows" }} opensIn={false} />
      </div>
      <p className="race-narration">
        {done < length ? (
          <RichText text={narration(view, LONGEST_NUMBER)} />
        ) : (
          <Arrival racer={racer} operands={operands} />
        )}
      </p>
      <footer>
        <FigureMenu pane={0} onChoose={(id) => onChange({ view: id })} />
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
          href={workbenchLink(view)}
          aria-label="Open in the workbench"
          title="Open in the workbench"
        >
          <ExternalLink aria-hidden />
        </a>
      </footer>
    </ViewerContext>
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
