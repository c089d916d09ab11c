import { type ReactElement, type ReactNode, useState } from "react";
import type { Frame } from "../../engine/frame.ts";
import { RichText } from "../../views/RichText.tsx";
import { Operands } from "../present/Operands.tsx";
import { LinkedPlayer } from "../share/LinkedPlayer.tsx";
import { atCycle } from "../share/links.ts";
import { useScene } from "../share/load-scene.ts";
import { deckName, type Slide, type SlideContent } from "./format.ts";
import { Notes } from "./Notes.tsx";
import { SlideFields } from "./SlideFields.tsx";

interface Props {
  slide: Slide;
  /** Undefined for a deck that cannot be changed. */
  onChange: ((changes: Partial<SlideContent>) => void) | undefined;
  /** Buttons that act on the slide. */
  children: ReactNode;
}

export function SlideDetails({ slide, onChange, children }: Props): ReactElement {
  const loading = useScene(slide.scene);
  const bench = loading.scene?.bench;
  const start = bench?.frame;
  const [shown, setShown] = useState<Frame>();
  const hasMoved = shown && shown.run === start?.run && shown.cycle !== start.cycle;

  return (
    <section className="deck-slide card" aria-label="Slide">
      <header>
        <h2>
          <RichText text={deckName(slide)} />
        </h2>
        {bench && <Operands bench={bench} />}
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
      <LinkedPlayer key={slide.scene} {...loading} onFrame={setShown} />
      {onChange ? (
        <SlideFields slide={slide} start={start} onChange={onChange} />
      ) : (
        <Notes text={slide.notes} />
      )}
    </section>
  );
}
