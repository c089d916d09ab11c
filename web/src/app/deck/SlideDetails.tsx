import { type ReactElement, type ReactNode, useMemo } from "react";
import { kindOf, type SlideContent } from "../../course/deck.ts";
import { markdownTree } from "../../course/markdown.ts";
import { atCycle } from "../../links/scene.ts";
import { Alert } from "../controls/Alert.tsx";
import { Markdown } from "../controls/Markdown.tsx";
import { LinkedPlayer } from "../player/Player.tsx";
import { OperandLabels } from "../viewer/captions.tsx";
import { useScene } from "../viewer/open-scene.ts";
import { useViewOf } from "../viewer/viewer.ts";
import { LinkedWorksheet } from "../worksheet/Arithmetic.tsx";
import { type Deck, deckName, type Slide } from "./format.ts";
import { RaceTracks, useRace } from "./RaceSlide.tsx";
import { SlideExtras } from "./SlideExtras.tsx";
import { SlideFields } from "./SlideFields.tsx";

interface Props {
  deck: Deck;
  slide: Slide;
  /** Undefined for a deck that cannot be changed. */
  onChange: ((changes: Partial<SlideContent>) => void) | undefined;
  /** Buttons that act on the slide. */
  children: ReactNode;
}

function RacePreview({ link }: { link: string }): ReactElement {
  return <RaceTracks race={useRace(link, Number.POSITIVE_INFINITY)} />;
}

function TextMistake({
  deck: { images },
  text,
}: {
  deck: Deck;
  text: string;
}): ReactElement | null {
  const mistake = useMemo(() => {
    const found: string[] = [];
    markdownTree(text, { folder: "decks", images, complain: (_, message) => found.push(message) });
    return found[0];
  }, [text, images]);
  return mistake ? <Alert severity="warning">{mistake}</Alert> : null;
}

export function SlideDetails({ deck, slide, onChange, children }: Props): ReactElement {
  const { id, scene = "", text, until = 0 } = slide;
  const kind = scene && kindOf(scene);
  const opened = useScene(kind === "lab" ? scene : undefined);
  const viewer = kind === "lab" ? opened.value : undefined;
  const opening = useMemo(() => viewer?.view, [viewer]);
  const start = opening?.frame;
  const shown = useViewOf(viewer, ({ frame }) => frame);
  const hasMoved = shown && shown.cycle !== start?.cycle;
  const startAt = (cycle: number): void =>
    onChange?.({ scene: atCycle(scene, cycle), until: until > cycle ? until : undefined });
  const place = { folder: "decks", images: deck.images };

  return (
    <section className="deck-slide card" aria-label="Slide">
      <header>
        <h2>
          <Markdown isInline text={deckName(slide)} />
        </h2>
        {opening && <OperandLabels view={opening} />}
        <div className="deck-buttons">
          {onChange && hasMoved && (
            <button type="button" onClick={() => startAt(shown.cycle)}>
              Start at cycle {shown.cycle}
            </button>
          )}
          {children}
        </div>
      </header>
      <div className="deck-preview">
        {text && <Markdown text={text} {...place} />}
        {kind && (
          <div key={id} className="deck-preview-scene">
            {kind === "lab" && <LinkedPlayer opened={opened} />}
            {kind === "race" && <RacePreview key={scene} link={scene} />}
            {kind === "worksheet" && (
              <LinkedWorksheet link={scene} onChange={(link) => onChange?.({ scene: link })} />
            )}
          </div>
        )}
      </div>
      {onChange ? (
        <>
          <SlideFields slide={slide} start={start} onChange={onChange} />
          <TextMistake deck={deck} text={text ?? ""} />
          <SlideExtras key={id} deck={deck} slide={slide} onChange={onChange} />
        </>
      ) : (
        slide.notes && <Markdown className="deck-notes" text={slide.notes} {...place} />
      )}
    </section>
  );
}
