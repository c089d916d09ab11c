import { NotebookText } from "lucide-react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { kindOf } from "../../course/deck.ts";
import { writeLink } from "../../links/link.ts";
import { atCycle, readScene } from "../../links/scene.ts";
import { at } from "../../math/arrays.ts";
import { CourseMistakes } from "../controls/course-notices.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { Markdown } from "../controls/Markdown.tsx";
import { rewriteAddress, type Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { Hall } from "../present/Hall.tsx";
import { Presenter } from "../present/Presenter.tsx";
import { useKeys } from "../viewer/keys.tsx";
import { LinkedWorksheet } from "../worksheet/Arithmetic.tsx";
import { Fitted } from "./Fitted.tsx";
import { type Deck, deckName, type Slide } from "./format.ts";
import { RaceTracks, useRace } from "./RaceSlide.tsx";
import { deckLink, playLink } from "./routes.ts";
import "./slides.css";

/** A click takes a race this share of its way. */
const RACE_STEP = 1 / 12;
const PAST_ANY_FINISH = 999_999_999;

interface Props {
  deck: Deck;
  index: number;
  /** Where to resume the slide, in place of its own cycle. */
  cycle: number | undefined;
  visit: Visit;
}

interface RaceProps {
  slide: Slide;
  resumesAt: number | undefined;
  hall: Omit<ComponentProps<typeof Hall>, "children">;
  onTick(tick: number): void;
  children: ReactNode;
}

function RaceShow({ slide, resumesAt, hall, onTick, children }: RaceProps): ReactElement {
  const race = useRace(slide.scene ?? "", resumesAt);
  const { tick, firstTick, lastTick, clock } = race;
  const end = Math.min(slide.until ?? lastTick, lastTick);
  const click = (direction: 1 | -1): void => {
    if (direction > 0 ? tick >= end : tick <= firstTick) {
      hall.onClick(direction);
      return;
    }
    const target = tick + direction * Math.ceil(RACE_STEP * (end - firstTick));
    const next = Math.max(firstTick, Math.min(end, target));
    race.onSeek(next);
    onTick(next);
  };
  return (
    <Hall {...hall} status={clock.describe(tick)} isLoading={race.isLoading} onClick={click}>
      <div className="present-body slide-stacked">
        {children}
        <RaceTracks race={race} />
      </div>
    </Hall>
  );
}

/** Where the clicker leaves a slide, if that is not where it opens. */
function endOf({ scene, until }: Slide): number | undefined {
  if (scene && kindOf(scene) === "race") return until ?? PAST_ANY_FINISH;
  const from = (scene && readScene(scene).scene.cycle) || 0;
  return until !== undefined && until > from ? until : undefined;
}

export function SlideShow({ deck, index, cycle, visit }: Props): ReactElement {
  const slide = at(deck.slides, index);
  const { scene = "", until, stride, asks } = slide;
  const kind = scene && kindOf(scene);

  // Slides replace each other in the history, so that Back leaves the show.
  const turnTo = (target: number, resumesAt?: number): void => {
    if (deck.slides[target]) location.replace(playLink(deck.id, target, resumesAt));
  };
  const turn = (direction: 1 | -1): void => {
    const target = deck.slides[index + direction];
    turnTo(index + direction, target && direction < 0 ? endOf(target) : undefined);
  };
  const openSpeakerWindow = (): void => {
    window.open(writeLink(`deck/${deck.id}/speaker`), "modmul-speaker", "width=1000,height=640");
  };
  useKeys({ "[": () => turnTo(index - 1), "]": () => turnTo(index + 1), n: openSpeakerWindow });

  const controls = (
    <>
      <PageTitle title={`${deckName(deck)}: slide ${index + 1}`} />
      <span className="deck-position">
        Slide {index + 1}/{deck.slides.length}
      </span>
      <IconButton
        icon={NotebookText}
        label="Speaker window"
        shortcut="n"
        onClick={openSpeakerWindow}
      />
    </>
  );
  const title = slide.title && <Markdown isInline text={slide.title} />;
  const text = slide.text && (
    <Fitted className={kind ? "slide-text beside" : "slide-text"}>
      <Markdown text={slide.text} folder="decks" images={deck.images} />
    </Fitted>
  );
  const onLeave = (): void => location.replace(deckLink(deck.id, index));
  const hall = {
    title: title || deckName(deck),
    caption: <CourseMistakes />,
    controls,
    onLeave,
    onClick: turn,
  };

  if (kind === "lab") {
    return (
      <Presenter
        link={cycle === undefined ? scene : atCycle(scene, cycle)}
        script={{ from: readScene(scene).scene.cycle, until, stride, asks, onOverrun: turn }}
        addressOf={({ frame }) => playLink(deck.id, index, frame.cycle)}
        {...{ visit, title, text, onLeave }}
      >
        {controls}
      </Presenter>
    );
  }
  if (kind === "race") {
    const onTick = (tick: number): void => rewriteAddress(visit, playLink(deck.id, index, tick));
    return (
      <RaceShow key={visit.hash + scene} resumesAt={cycle} {...{ slide, hall, onTick }}>
        {text}
      </RaceShow>
    );
  }
  return (
    <Hall {...hall}>
      <div className={text || kind ? "present-body slide-plain" : "present-body slide-title"}>
        {text}
        {kind && (
          <Fitted className="slide-sheet">
            <LinkedWorksheet key={`${index} ${scene}`} link={scene} />
          </Fitted>
        )}
      </div>
    </Hall>
  );
}
