import { type ReactElement, type ReactNode, useMemo } from "react";
import { RichText } from "../../views/RichText.tsx";
import { LinkedPlayer } from "../player/Player.tsx";
import { OperandLabels } from "../viewer/captions.tsx";
import { useScene } from "../viewer/open-scene.ts";
import { atCycle } from "../viewer/scene.ts";
import { useViewOf } from "../viewer/viewer.ts";
import { deckName, type Slide, type SlideContent } from "./format.ts";
import { Notes, SlideFields } from "./SlideFields.tsx";

interface Props {
  slide: Slide;
  /** Undefined for a deck that cannot be changed. */
  onChange: ((changes: Partial<SlideContent>) => void) | undefined;
  /** Buttons that act on the slide. */
  children: ReactNode;
}

export function SlideDetails({ slide, onChange, children }: Props): ReactElement {
  const opened = useScene(slide.scene);
  const viewer = opened.value;
  const opening = useMemo(() => viewer?.view, [viewer]);
  const start = opening?.frame;
  const shown = useViewOf(viewer, ({ frame }) => frame);
  const hasMoved = shown && shown.cycle !== start?.cycle;

  return (
    <section className="deck-slide card" aria-label="Slide">
      <header>
        <h2>
          <RichText text={deckName(slide)} />
        </h2>
        {opening && <OperandLabels view={opening} />}
        <div className="deck-buttons">
          {onChange && hasMoved && (
            <button
              type="button"
              onClick={() => onChange({ scene: atCycle(slide.scene, shown.cycle) })}
            >
              Start at cycle {shown.cycle}
            </button>
          )}
          {children}
        </div>
      </header>
      <LinkedPlayer opened={opened} />
      {onChange ? (
        <SlideFields slide={slide} start={start} onChange={onChange} />
      ) : (
        <Notes text={slide.notes} />
      )}
    </section>
  );
}
