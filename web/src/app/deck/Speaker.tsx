// The lecturer's own screen. It follows the window that opened it, and passes its keys on to that.
import { ChevronLeft, ChevronRight, TimerReset } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { kindOf } from "../../course/deck.ts";
import { Alert } from "../controls/Alert.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { Markdown } from "../controls/Markdown.tsx";
import { PageTitle } from "../PageTitle.tsx";
import { Narration } from "../viewer/captions.tsx";
import { FigureHost } from "../viewer/FigureHost.tsx";
import { useKeys } from "../viewer/keys.tsx";
import { useScene } from "../viewer/open-scene.ts";
import { ViewerContext } from "../viewer/viewer.ts";
import { type Deck, deckName, type Slide } from "./format.ts";
import { type DeckRoute, parseDeckRoute } from "./routes.ts";
import "./speaker.css";

const LOOK_INTERVAL_MS = 150;
const PASSED_KEYS =
  "PageUp PageDown ArrowLeft ArrowRight ArrowUp ArrowDown [ ] b . q j k v h c".split(" ");

function projector(): Window | undefined {
  try {
    return window.opener?.location.origin === location.origin ? window.opener : undefined;
  } catch {
    // Another site has opened this address.
    return undefined;
  }
}

function press(key: string): void {
  const { document } = projector() ?? {};
  const target = document?.querySelector("[role=dialog]") ?? document?.body;
  target?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
}

/** Looks again and again, which also outlasts a reload of either window. */
function usePolled<Value>(look: () => Value): Value {
  const [value, setValue] = useState(look);
  useEffect(() => {
    const timer = setInterval(() => setValue(look()), LOOK_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [look]);
  return value;
}

const secondNow = (): number => Math.floor(Date.now() / 1000);
const projectorAddress = (): string => projector()?.location.hash ?? "";

function Clock(): ReactElement {
  const now = usePolled(secondNow);
  const [start, setStart] = useState(now);
  const seconds = String((now - start) % 60).padStart(2, "0");
  return (
    <p className="speaker-clock">
      <time>{new Date(1000 * now).toLocaleTimeString([], { timeStyle: "short" })}</time>
      <span role="timer">
        {Math.floor((now - start) / 60)}:{seconds}
      </span>
      <IconButton icon={TimerReset} label="Restart the timer" onClick={() => setStart(now)} />
    </p>
  );
}

function SceneGlance({ link, cycle }: { link: string; cycle?: number }): ReactElement | null {
  const viewer = useScene(link).value;
  useEffect(() => {
    if (cycle !== undefined) viewer?.seek(cycle);
  }, [viewer, cycle]);
  if (!viewer) return null;
  return (
    <ViewerContext value={viewer}>
      <FigureHost inset={{ inCrampedBox: "shrinks" }} opensIn={false} />
      {cycle !== undefined && <Narration />}
    </ViewerContext>
  );
}

function Glance(props: { label: string; deck: Deck; slide?: Slide; cycle?: number }): ReactElement {
  const { label, deck, slide, cycle } = props;
  const kind = slide?.scene && kindOf(slide.scene);
  return (
    <section className="speaker-glance card" aria-label={label}>
      <h2>
        <span className="caption">{label}</span>{" "}
        <Markdown isInline text={slide ? deckName(slide) : "The end"} />
      </h2>
      {slide?.text && <Markdown text={slide.text} folder="decks" images={deck.images} />}
      {kind === "lab" && <SceneGlance link={slide?.scene ?? ""} cycle={cycle} />}
      {kind && kind !== "lab" && <p className="caption">With a {kind}.</p>}
    </section>
  );
}

export function Speaker({ deck }: { deck: Deck }): ReactElement {
  const { id, mode, index, cycle }: DeckRoute = parseDeckRoute(usePolled(projectorAddress));
  const slide = id === deck.id && mode === "play" ? deck.slides[index] : undefined;
  useKeys(Object.fromEntries(PASSED_KEYS.map((key) => [key, () => press(key)])));
  return (
    <main className="speaker">
      <PageTitle title="Speaker window" />
      <header data-repeats>
        <h1>{slide ? `Slide ${index + 1}/${deck.slides.length}` : deckName(deck)}</h1>
        <IconButton
          icon={ChevronLeft}
          label="Back"
          shortcut="PageUp"
          onClick={() => press("PageUp")}
        />
        <IconButton
          icon={ChevronRight}
          label="On"
          shortcut="PageDown"
          onClick={() => press("PageDown")}
        />
        <Clock />
      </header>
      {slide ? (
        <>
          <section className="speaker-notes card" aria-label="Notes">
            <Markdown
              className="deck-notes"
              text={slide.notes || "This slide has no notes."}
              folder="decks"
              images={deck.images}
            />
          </section>
          <Glance label="Now" {...{ deck, slide, cycle }} />
          <Glance label="Next" deck={deck} slide={deck.slides[index + 1]} />
        </>
      ) : (
        <Alert severity="warning">
          The show is not running. Present the deck, and press n there.
        </Alert>
      )}
    </main>
  );
}
