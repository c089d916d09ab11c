import type { ReactElement, Ref } from "react";
import type { Frame } from "../../engine/frame.ts";
import { useKeptText } from "../storage/notices.tsx";
import type { SlideContent } from "./format.ts";
import "./fields.css";
import "../controls/text-box.css";
import { RichText } from "../../views/RichText.tsx";

interface Props {
  slide: SlideContent;
  /** Where the slide opens; undefined until its scene has loaded. */
  start: Frame | undefined;
  titleRef?: Ref<HTMLInputElement>;
  onChange(changes: Partial<SlideContent>): void;
}

function ClickerFields({ slide, start, onChange }: Props & { start: Frame }): ReactElement {
  const { cycle, run } = start;
  const until = Math.max(cycle, Math.min(slide.until ?? cycle, run.lastCycle));
  const isStill = until === cycle;
  const stretch = isStill ? `stays at cycle ${cycle}` : `steps from cycle ${cycle} to ${until}`;
  return (
    <div className="deck-clicker">
      <label className="deck-field">
        The clicker {stretch}
        <input
          type="range"
          min={cycle}
          max={run.lastCycle}
          value={until}
          onChange={({ target: { valueAsNumber } }) =>
            onChange({ until: valueAsNumber > cycle ? valueAsNumber : undefined })
          }
        />
      </label>
      <label>
        <input
          type="checkbox"
          disabled={isStill}
          checked={slide.stride === "step"}
          onChange={({ target }) => onChange({ stride: target.checked ? "step" : "cycle" })}
        />
        By steps of the algorithm
      </label>
      <label>
        <input
          type="checkbox"
          disabled={isStill}
          checked={slide.asks}
          onChange={({ target }) => onChange({ asks: target.checked })}
        />
        Hide new values at first
      </label>
    </div>
  );
}

export function SlideFields({ slide, start, titleRef, onChange }: Props): ReactElement {
  const title = useKeptText((text) => onChange({ title: text }));
  const notes = useKeptText((text) => onChange({ notes: text }));
  return (
    <>
      <label className="deck-field">
        Title
        <input className="text-box" ref={titleRef} value={slide.title} onChange={title.onChange} />
      </label>
      <label className="deck-field">
        Notes
        <textarea className="text-box" rows={3} value={slide.notes} onChange={notes.onChange} />
      </label>
      {title.refusal || notes.refusal}
      {start && <ClickerFields slide={slide} start={start} onChange={onChange} />}
    </>
  );
}

export function Notes({ text }: { text: string }): ReactElement {
  return (
    <p className="deck-notes">
      <RichText text={text} />
    </p>
  );
}
