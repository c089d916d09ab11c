import { X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { AwaitingCourse, CourseMistakes } from "../controls/course-notices.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { useCourse } from "../fetch-course.ts";
import { MessagePage } from "../MessagePage.tsx";
import type { Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { StorageNotice } from "../storage/notices.tsx";
import { TopBar } from "../TopBar.tsx";
import { exportFile, type Outcome } from "./actions.ts";
import { DeckEditor } from "./DeckEditor.tsx";
import { deckName } from "./format.ts";
import { parseDeckRoute, READY_DECKS, useCourseDecks } from "./routes.ts";
import { SlideShow } from "./SlideShow.tsx";
import { Speaker } from "./Speaker.tsx";
import { shelf, undoDeletion, useDeletions, useOwnDecks } from "./shelf.ts";
import "./deck.css";

function OutcomeNote({ outcome, onDone }: { outcome: Outcome; onDone(): void }): ReactElement {
  const { text, isFailure, action } = outcome;
  return (
    <div className={`popup deck-outcome${isFailure ? " failed" : ""}`}>
      <p>{text}</p>
      {action && (
        <button type="button" data-repeats={action.repeats} onClick={action.act}>
          {action.label}
        </button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={onDone} />
    </div>
  );
}

/** It has a note of its own, so that no other news takes Undo away. */
function DeletionNote(): ReactElement | null {
  const deletions = useDeletions();
  const latest = deletions.at(-1);
  if (!latest) return null;
  const more = deletions.length > 1 ? ` ${deletions.length} deletions can be undone.` : "";
  return (
    <OutcomeNote
      outcome={{
        text: latest.text + more,
        action: { label: "Undo", act: undoDeletion, repeats: true },
      }}
      onDone={() => useDeletions.setState([], true)}
    />
  );
}

export default function DeckPage({ visit }: { visit: Visit }): ReactElement {
  const { id, mode, index, cycle } = parseDeckRoute(visit.hash);
  const own = useOwnDecks();
  const loaded = useCourse();
  const ofCourse = useCourseDecks();
  const [outcome, setOutcome] = useState<Outcome>();
  const decks = [...ofCourse, ...READY_DECKS, ...own];
  const opening = own.at(-1) ?? (loaded.course?.isOwn ? decks[0] : READY_DECKS[0]);
  const deck = id ? decks.find((candidate) => candidate.id === id) : opening;

  // Any other deck may turn out to be the course's.
  const isSettled = loaded.course || (deck && (loaded.error || own.includes(deck)));
  if (!isSettled) return <AwaitingCourse {...loaded} />;
  if (!deck) {
    return (
      <MessagePage title="This deck is not in this browser">
        <p>
          A deck stays where it was made until it is published in a course. Export it there, and
          import the file here.
        </p>
        <StorageNotice store={shelf} subject="slides" />
        <DeletionNote />
        <a href="#/deck">See the decks that are here</a>
      </MessagePage>
    );
  }
  if (mode === "speaker") return <Speaker deck={deck} />;
  if (mode === "play" && deck.slides[index]) {
    return <SlideShow deck={deck} index={index} cycle={cycle} visit={visit} />;
  }
  return (
    <div className="deck-page">
      <PageTitle title={deckName(deck)} />
      <TopBar />
      <main>
        <CourseMistakes />
        <StorageNotice store={shelf} subject="slides">
          {own.includes(deck) && (
            <button type="button" onClick={() => exportFile(deck)}>
              Export this deck
            </button>
          )}
        </StorageNotice>
        <DeckEditor
          key={`${deck.id} ${visit.hash}`}
          deck={deck}
          isOwn={own.includes(deck)}
          firstIndex={index}
          visit={visit}
          report={setOutcome}
        />
        <div className="deck-status" role="status">
          {outcome && <OutcomeNote outcome={outcome} onDone={() => setOutcome(undefined)} />}
          <DeletionNote />
        </div>
      </main>
    </div>
  );
}
