import { type FormEvent, type ReactElement, useId, useState } from "react";
import type { PredictPuzzle } from "../../exercises/puzzle.ts";
import { readPrediction } from "../../exercises/read-answer.ts";
import { RichText } from "../../views/RichText.tsx";
import { NumberField } from "../controls/NumberField.tsx";
import { Feedback, type StepProps } from "./Feedback.tsx";
import { FrozenFigure, OnTheHardware } from "./figures.tsx";
import { Givens } from "./Givens.tsx";

interface ChoicesProps {
  label: string;
  choices: readonly string[];
  value: string;
  onChange(choice: string): void;
}

function Choices({ label, choices, value, onChange }: ChoicesProps): ReactElement {
  const group = useId();
  return (
    <fieldset className="exercise-choices" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={group}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {choice}
        </label>
      ))}
    </fieldset>
  );
}

export function PredictBody({
  puzzle,
  mark,
  onMove,
}: StepProps & { puzzle: PredictPuzzle }): ReactElement {
  const { label, choices, frozenAt } = puzzle;
  const isOpen = mark.outcome === "open";
  const saved = mark.last?.answer.type === "value" ? mark.last.answer.value : "";
  const [draft, setDraft] = useState<{ text: string; error?: string }>();
  const text = draft?.text ?? saved;
  const edit = (typed: string): void => setDraft({ text: typed });

  const submit = (event?: FormEvent): void => {
    event?.preventDefault();
    if (!isOpen) return;
    const reading = readPrediction(puzzle, text);
    if ("error" in reading) setDraft({ text, error: reading.error });
    else onMove({ type: "value", value: reading.value });
  };

  return (
    <>
      <p>
        <RichText text={puzzle.text} />
      </p>
      {isOpen && frozenAt !== undefined && (
        <FrozenFigure multiplier={puzzle.multiplier} sight={puzzle.sight} cycle={frozenAt} />
      )}
      <Givens givens={puzzle.givens} />
      <form className="exercise-form" onSubmit={submit}>
        {choices ? (
          <Choices label={label} choices={choices} value={text} onChange={edit} />
        ) : (
          <NumberField
            label={label}
            value={text}
            onChange={edit}
            onSubmit={submit}
            isRefused={draft?.error !== undefined}
          />
        )}
        <button type="submit" className="primary" aria-disabled={!isOpen}>
          Check
        </button>
        {draft?.error && <p role="alert">{draft.error}</p>}
      </form>
      <Feedback mark={mark} onMove={onMove} solution={<RichText text={puzzle.solution} />} />
      {!isOpen && <OnTheHardware multiplier={puzzle.multiplier} sight={puzzle.sight} />}
    </>
  );
}
