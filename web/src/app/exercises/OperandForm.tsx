import { type FormEvent, type ReactElement, useState } from "react";
import type { OperandName, Operands } from "../../designs/design.ts";
import { restoreOperands, storeOperands } from "../../exercises/answer-file.ts";
import type { StepMark } from "../../exercises/marking.ts";
import type { OperandPuzzle } from "../../exercises/puzzle.ts";
import { freeOperands, readInput, writeOperand } from "../../exercises/read-answer.ts";
import { NumberField } from "../controls/NumberField.tsx";
import type { StepProps } from "./Feedback.tsx";
import { Givens } from "./Givens.tsx";

function enteredOperands({ last }: StepMark): Operands | undefined {
  return last?.answer.type === "input" ? restoreOperands(last.answer.operands) : undefined;
}

/** The operands that a step ended with: the student's, or else the solution's. */
export function finalOperands(puzzle: OperandPuzzle, mark: StepMark): Operands {
  return (mark.outcome === "solved" && enteredOperands(mark)) || puzzle.witness;
}

/** The operands that were the student's to choose, as in "y = 3 and m = 9". */
export function chosenText(puzzle: OperandPuzzle, operands: Operands): string {
  const equations = freeOperands(puzzle).map((name) => `${name} = ${writeOperand(operands, name)}`);
  return equations.join(" and ");
}

/** Operands that the model refuses get its message, and do not count as a try. */
export function OperandForm({
  puzzle,
  mark,
  onMove,
}: StepProps & { puzzle: OperandPuzzle }): ReactElement {
  const isOpen = mark.outcome === "open";
  const names = freeOperands(puzzle);
  const entered = enteredOperands(mark);
  const [edits, setEdits] = useState<Partial<Record<OperandName, string>>>({});
  const [error, setError] = useState<string>();
  const textOf = (name: OperandName): string =>
    edits[name] ?? (entered ? writeOperand(entered, name) : "");

  const submit = (event?: FormEvent): void => {
    event?.preventDefault();
    if (!isOpen) return;
    const reading = readInput(puzzle, textOf);
    setError("error" in reading ? reading.error : undefined);
    if ("operands" in reading) onMove({ type: "input", operands: storeOperands(reading.operands) });
  };

  return (
    <>
      <Givens givens={puzzle.fixed.map((name) => [name, writeOperand(puzzle.witness, name)])} />
      <form className="exercise-form" onSubmit={submit}>
        {names.map((name) => (
          <NumberField
            key={name}
            label={name}
            tint={name}
            value={textOf(name)}
            onChange={(text) => setEdits({ ...edits, [name]: text })}
            onSubmit={submit}
            isRefused={false}
          />
        ))}
        <button type="submit" className="primary" aria-disabled={!isOpen}>
          Run
        </button>
        {error && <p role="alert">{error}</p>}
      </form>
    </>
  );
}
