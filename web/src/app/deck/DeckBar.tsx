import { Copy, Presentation, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { ImportButton } from "../controls/ImportButton.tsx";
import { Menu, type MenuGroup, type MenuItem } from "../controls/Menu.tsx";
import { navigate } from "../navigation.ts";
import { enterFullScreen } from "../present/full-screen.ts";
import { useIsExported } from "../storage/files.ts";
import { ExportState, useKeptText } from "../storage/notices.tsx";
import { exportFile, exportHandout, importFile, openNewDeck, type Report } from "./actions.ts";
import { contentOf, type Deck, deckName } from "./format.ts";
import { deckLink, playLink, READY_DECKS, useCourseDecks } from "./routes.ts";
import { removeDeck, renameDeck, useOwnDecks } from "./shelf.ts";

interface Props {
  deck: Deck;
  isOwn: boolean;
  report: Report;
}

function DeckMenu({ current }: { current: Deck }): ReactElement {
  const own = useOwnDecks();
  const ofCourse = useCourseDecks();
  const itemOf = (deck: Deck): MenuItem => ({
    label: deckName(deck),
    isCurrent: deck.id === current.id,
    onSelect: () => navigate(deckLink(deck.id)),
  });
  const create = (): void => openNewDeck({ title: "My slides", slides: [] });
  const groups = (): MenuGroup[] => [
    { title: "Ready to teach", items: [...ofCourse, ...READY_DECKS].map(itemOf) },
    { title: "Yours", items: [...own.map(itemOf), { label: "New deck", onSelect: create }] },
  ];
  return <Menu name="Decks" groups={groups} />;
}

export function DeckBar({ deck, isOwn, report }: Props): ReactElement {
  const isExported = useIsExported(deck, contentOf);
  const title = useKeptText((text) => renameDeck(deck.id, text));
  const exports = (): MenuGroup[] => [
    {
      items: [
        {
          label: "Deck file, for a course or to import again (Markdown)",
          onSelect: () => exportFile(deck),
        },
        { label: "Handout with notes (HTML)", onSelect: () => exportHandout(deck, true, report) },
        {
          label: "Handout without notes (HTML)",
          onSelect: () => exportHandout(deck, false, report),
        },
      ],
    },
  ];
  const copy = (): void => openNewDeck({ ...deck, title: `${deckName(deck)} (copy)` });
  const remove = (): void => {
    removeDeck(deck);
    location.replace("#/deck");
  };

  return (
    <header className="deck-bar">
      <DeckMenu current={deck} />
      <h1>
        {isOwn ? (
          <input aria-label="Deck title" value={deck.title} onChange={title.onChange} />
        ) : (
          deck.title
        )}
      </h1>
      {title.refusal}
      {isOwn && deck.slides.length > 0 && <ExportState isExported={isExported} />}
      <div className="deck-buttons">
        {isOwn && <IconButton icon={Trash2} label="Delete the deck" onClick={remove} />}
        <button type="button" onClick={copy}>
          <Copy aria-hidden /> {isOwn ? "Copy" : "Copy to edit"}
        </button>
        <ImportButton accept=".md,.json" onFile={(file) => void importFile(file, report)} />
        <Menu name="Export" groups={exports} />
        {deck.slides.length > 0 && (
          <a className="button primary" href={playLink(deck.id, 0)} onClick={enterFullScreen}>
            <Presentation aria-hidden /> Present
          </a>
        )}
      </div>
    </header>
  );
}
