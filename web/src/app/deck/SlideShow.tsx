import { NotebookText } from "lucide-react";
import { type ReactElement, useState } from "react";
import { at } from "../../math/arrays.ts";
import { IconButton } from "../controls/IconButton.tsx";
import type { Visit } from "../navigation.ts";
import { Presenter } from "../present/Presenter.tsx";
import type { Script } from "../present/use-clicker.ts";
import { useKeys } from "../viewer/keys.tsx";
import { atCycle, readScene } from "../viewer/scene.ts";
import type { Deck } from "./format.ts";
import { deckLink, playLink } from "./routes.ts";
import { Notes } from "./SlideFields.tsx";

interface Props {
  deck: Deck;
  index: number;
  /** Where to resume the slide, in place of its own cycle. */
  cycle: number | undefined;
  visit: Visit;
}

export function SlideShow({ deck, index, cycle, visit }: Props): ReactElement {
  const { scene, title, notes, until, stride, asks } = at(deck.slides, index);
  const [showsNotes, setShowsNotes] = useState(false);

  // Slides replace each other in the history, so that Back leaves the show.
  const turnTo = (target: number, resumesAt?: number): void => {
    if (deck.slides[target]) location.replace(playLink(deck.id, target, resumesAt));
  };
  const script: Script = {
    from: readScene(scene).scene.cycle,
    until,
    stride,
    asks,
    onOverrun: (direction) =>
      turnTo(index + direction, direction < 0 ? deck.slides[index - 1]?.until : undefined),
  };
  const toggleNotes = (): void => setShowsNotes(!showsNotes);
  useKeys({ "[": () => turnTo(index - 1), "]": () => turnTo(index + 1), n: toggleNotes });

  return (
    <Presenter
      link={cycle === undefined ? scene : atCycle(scene, cycle)}
      visit={visit}
      script={script}
      title={title}
      addressOf={({ frame }) => playLink(deck.id, index, frame.cycle)}
      onLeave={() => location.replace(deckLink(deck.id, index))}
    >
      <span className="deck-position">
        Slide {index + 1}/{deck.slides.length}
      </span>
      <IconButton
        icon={NotebookText}
        label="Notes"
        shortcut="n"
        aria-pressed={showsNotes}
        onClick={toggleNotes}
      />
      {showsNotes && (
        <aside className="popup deck-shown-notes" aria-label="Notes">
          <Notes text={notes || "This slide has no notes."} />
        </aside>
      )}
    </Presenter>
  );
}
