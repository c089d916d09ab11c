import { Dialog } from "radix-ui";
import { type FormEvent, type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { asMarkdown, type SlideContent } from "../../course/deck.ts";
import { sceneLink } from "../../links/scene.ts";
import { StorageNotice } from "../storage/notices.tsx";
import { newId } from "../storage/saved-store.ts";
import { sceneTitle } from "../viewer/captions.tsx";
import { sceneOf } from "../viewer/restore.ts";
import { useViewer } from "../viewer/viewer.ts";
import { type Deck, deckName, withIds } from "./format.ts";
import { deckLink } from "./routes.ts";
import { SlideFields } from "./SlideFields.tsx";
import { appendSlide, shelf, useOwnDecks } from "./shelf.ts";
import "../controls/text-box.css";

function offerForTyping(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}

function Saved({ deck }: { deck: Deck }): ReactElement {
  const isKept = useStore(shelf, ({ failure }) => failure === undefined);
  const count = deck.slides.length;
  return (
    <div className="deck-form">
      <p role="status">
        {isKept ? "Saved" : "Added"} as slide {count} of “{deckName(deck)}”.
      </p>
      <StorageNotice store={shelf} subject="slides" />
      <div className="deck-buttons">
        <Dialog.Close className="primary" autoFocus>
          Done
        </Dialog.Close>
        <a className="button" href={deckLink(deck.id, count - 1)}>
          Open the deck
        </a>
      </div>
    </div>
  );
}

/** The workbench's dialog that makes a slide of its scene. */
export default function SaveScene(): ReactElement {
  const decks = useOwnDecks();
  const [view] = useState(useViewer().view);
  const [fresh] = useState(() =>
    withIds({
      title: decks.length > 0 ? `My slides ${decks.length + 1}` : "My slides",
      slides: [],
    }),
  );
  const [deckId, setDeckId] = useState((decks.at(-1) ?? fresh).id);
  const [isSaved, setSaved] = useState(false);
  const [slide, setSlide] = useState<SlideContent>(() => ({
    title: asMarkdown(sceneTitle({ ...view, pane: 0 })),
    notes: "",
    // With its operands written out, a slide outlives any change to the presets.
    scene: sceneLink(sceneOf(view)),
    stride: "cycle",
    asks: false,
  }));
  const deck = decks.find(({ id }) => id === deckId) ?? fresh;
  if (isSaved) return <Saved deck={deck} />;

  const save = (event: FormEvent): void => {
    event.preventDefault();
    appendSlide(deck, { ...slide, id: newId() });
    setDeckId(deck.id);
    setSaved(true);
  };
  return (
    <form className="deck-form" onSubmit={save}>
      <SlideFields
        slide={slide}
        start={view.frame}
        titleRef={offerForTyping}
        onChange={(changes) => setSlide({ ...slide, ...changes })}
      />
      <label className="deck-field">
        Deck
        <select
          className="text-box"
          value={deck.id}
          onChange={({ target }) => setDeckId(target.value)}
        >
          {decks.map((choice) => (
            <option key={choice.id} value={choice.id}>
              {deckName(choice)}
            </option>
          ))}
          <option value={fresh.id}>A new deck: {fresh.title}</option>
        </select>
      </label>
      <div className="deck-buttons">
        <button type="submit" className="primary">
          Save
        </button>
      </div>
    </form>
  );
}
