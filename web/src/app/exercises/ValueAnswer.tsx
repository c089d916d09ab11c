import { type FormEvent, type ReactElement, type ReactNode, useId, useState } from "react";
import { readPrediction } from "../../exercises/read-answer.ts";
import { NumberField } from "../controls/NumberField.tsx";
import type { StepProps } from "./Feedback.tsx";

interface Props extends StepProps {
  label: string;
  choices?: readonly string[];
  showChoice?(choice: string): ReactNode;
}

/** A number or a choice. Where there is no verdict to wait for, it is saved as soon as it is given. */
export function ValueAnswer({
  label,
  choices,
  showChoice = String,
  mark,
  onMove,
}: Props): ReactElement {
  const group = useId();
  const isOpen = mark.outcome === "open";
  const saved = mark.last?.answer.type === "value" ? mark.last.answer.value : "";
  const [draft, setDraft] = useState<{ text: string; over: string; error?: string }>();
  const typed = isOpen && draft?.over === saved ? draft : undefined;
  const text = typed?.text ?? saved;

  const give = (given: string): void => {
    const reading = readPrediction({ choices }, given);
    if ("error" in reading) setDraft({ text: given, over: saved, error: reading.error });
    else if (!mark.isWithheld || reading.value !== saved)
      onMove({ type: "value", value: reading.value });
  };
  const submit = (event?: FormEvent): void => {
    event?.preventDefault();
    if (isOpen) give(text);
  };
  const edit = (changed: string): void => setDraft({ text: changed, over: saved });
  const saveTyping = (): void => {
    if (mark.isWithheld && typed) give(text);
  };

  return (
    <form className="exercise-form" onSubmit={submit} onBlur={saveTyping}>
      {choices ? (
        <fieldset className="exercise-choices" aria-label={label} disabled={!isOpen}>
          {choices.map((choice) => (
            <label key={choice}>
              <input
                type="radio"
                name={group}
                checked={choice === text}
                onChange={() => (mark.isWithheld ? give(choice) : edit(choice))}
              />
              <span>{showChoice(choice)}</span>
            </label>
          ))}
        </fieldset>
      ) : (
        <NumberField
          label={label}
          value={text}
          onChange={edit}
          onSubmit={submit}
          isRefused={typed?.error !== undefined}
          isReadOnly={!isOpen}
        />
      )}
      {!(choices && mark.isWithheld) && (
        <button type="submit" className="primary" aria-disabled={!isOpen}>
          {mark.isWithheld ? "Save" : "Check"}
        </button>
      )}
      {typed?.error && <p role="alert">{typed.error}</p>}
    </form>
  );
}
