import type { ReactElement, Ref } from "react";
import type { SlideContent } from "../../course/deck.ts";
import type { Frame } from "../../engine/frame.ts";
import { useKeptText } from "../storage/notices.tsx";
import "./fields.css";
import "../controls/text-box.css";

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

/** Each is Markdown. */
export function SlideFields({ slide, start, titleRef, onChange }: Props): ReactElement {
  const title = useKeptText((typed) => onChange({ title: typed }));
  const text = useKeptText((typed) => onChange({ text: typed || undefined }));
  const notes = useKeptText((typed) => onChange({ notes: typed }));
  return (
    <>
      <label className="deck-field">
        Title
        <input className="text-box" ref={titleRef} value={slide.title} onChange={title.onChange} />
      </label>
      <div className="deck-texts">
        <label className="deck-field">
          Text
          <textarea
            className="text-box"
            rows={4}
            placeholder="Markdown, with $x^2$ for a formula"
            value={slide.text ?? ""}
            onChange={text.onChange}
          />
        </label>
        <label className="deck-field">
          Notes
          <textarea className="text-box" rows={4} value={slide.notes} onChange={notes.onChange} />
        </label>
      </div>
      {title.refusal || text.refusal || notes.refusal}
      {start && <ClickerFields slide={slide} start={start} onChange={onChange} />}
    </>
  );
}
