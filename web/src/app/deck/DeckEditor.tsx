import { ArrowDown, ArrowUp, Play, Plus, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { BLANK_SLIDE } from "../../course/deck.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { rewriteAddress, type Visit } from "../navigation.ts";
import { enterFullScreen } from "../present/full-screen.ts";
import { newId } from "../storage/saved-store.ts";
import type { Report } from "./actions.ts";
import { DeckBar } from "./DeckBar.tsx";
import { type Deck, deckName } from "./format.ts";
import { deckLink, playLink } from "./routes.ts";
import { SlideDetails } from "./SlideDetails.tsx";
import { SlideList } from "./SlideList.tsx";
import { editSlide, insertSlide, moveSlide, removeSlide } from "./shelf.ts";

interface Props {
  deck: Deck;
  isOwn: boolean;
  firstIndex: number;
  visit: Visit;
  report: Report;
}

function NoSlides({ onAdd }: { onAdd: (() => void) | undefined }): ReactElement {
  return (
    <section className="deck-empty card">
      <h2>This deck has no slides yet</h2>
      <p>
        Write one here. Or set up a scene in the <a href="#/lab">workbench</a>, and choose Save
        scene (the bookmark, or the key <kbd>s</kbd>) there.
      </p>
      {onAdd && (
        <button type="button" className="primary" onClick={onAdd}>
          <Plus aria-hidden /> New slide
        </button>
      )}
    </section>
  );
}

export function DeckEditor({ deck, isOwn, firstIndex, visit, report }: Props): ReactElement {
  const { id, slides } = deck;
  const [chosen, setChosen] = useState(firstIndex);
  const index = Math.min(chosen, slides.length - 1);
  const slide = slides[index];

  const select = (target: number): void => {
    setChosen(target);
    rewriteAddress(visit, deckLink(id, target));
  };
  const add = (): void => {
    insertSlide(id, { ...BLANK_SLIDE, id: newId() }, index + 1);
    select(index + 1);
  };
  const move = (from: number, to: number): void => {
    const moved = slides[from];
    if (!moved || !slides[to]) return;
    moveSlide(id, moved.id, to);
    select(to);
    report({ text: `“${deckName(moved)}” is now slide ${to + 1} of ${slides.length}.` });
  };

  return (
    <>
      <DeckBar deck={deck} isOwn={isOwn} report={report} />
      {slide ? (
        <div className="deck-body">
          <SlideList
            slides={slides}
            index={index}
            onSelect={select}
            onMove={isOwn ? move : undefined}
          />
          <SlideDetails
            deck={deck}
            slide={slide}
            onChange={isOwn ? (changes) => editSlide(id, slide.id, changes) : undefined}
          >
            {isOwn && (
              <>
                <button type="button" onClick={add}>
                  <Plus aria-hidden /> New slide
                </button>
                <IconButton
                  icon={ArrowUp}
                  label="Move up"
                  data-repeats
                  shortcut="Alt+↑ in the list"
                  onClick={() => move(index, index - 1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label="Move down"
                  data-repeats
                  shortcut="Alt+↓ in the list"
                  onClick={() => move(index, index + 1)}
                />
                <IconButton
                  icon={Trash2}
                  label="Delete the slide"
                  onClick={() => removeSlide(deck, slide)}
                />
              </>
            )}
            <a className="button" href={playLink(id, index)} onClick={enterFullScreen}>
              <Play aria-hidden /> From here
            </a>
          </SlideDetails>
        </div>
      ) : (
        <NoSlides onAdd={isOwn ? add : undefined} />
      )}
    </>
  );
}
