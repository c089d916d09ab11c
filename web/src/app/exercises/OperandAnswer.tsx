import { type ReactElement, useMemo, useState } from "react";
import type { Operands } from "../../designs/design.ts";
import { restoreOperands, storeOperands } from "../../exercises/answer-file.ts";
import type { StepMark } from "../../exercises/marking.ts";
import type { OperandPuzzle } from "../../exercises/puzzle.ts";
import { freeOperands, readInput, writeOperand } from "../../exercises/read-answer.ts";
import { OperandForm, type Texts } from "../controls/OperandForm.tsx";
import type { StepProps } from "./Feedback.tsx";
import { Givens } from "./Givens.tsx";

function enteredOperands({ last }: StepMark): Operands | undefined {
  return last?.answer.type === "input" ? restoreOperands(last.answer.operands) : undefined;
}

function enteredTexts(mark: StepMark, puzzle: OperandPuzzle): Texts {
  const entered = enteredOperands(mark);
  if (!entered) return {};
  return Object.fromEntries(
    freeOperands(puzzle).map((name) => [name, writeOperand(puzzle, entered, name)]),
  );
}

/** The operands that a step ended with: the student's, or else the solution's. */
export function finalOperands(puzzle: OperandPuzzle, mark: StepMark): Operands {
  const isOwn = mark.outcome === "solved" || mark.isWithheld;
  return (isOwn && enteredOperands(mark)) || puzzle.witness;
}

/** The operands that were the student's to choose, as in "y = 3 and m = 9". */
export function chosenText(puzzle: OperandPuzzle, operands: Operands): string {
  const equations = freeOperands(puzzle).map(
    (name) => `${name} = ${writeOperand(puzzle, operands, name)}`,
  );
  return equations.join(" and ");
}

/** Operands that the model refuses get its message, and do not count as a try. */
export function OperandAnswer({
  puzzle,
  mark,
  onMove,
}: StepProps & { puzzle: OperandPuzzle }): ReactElement {
  const isOpen = mark.outcome === "open";
  const names = freeOperands(puzzle);
  const saved = useMemo(() => enteredTexts(mark, puzzle), [mark, puzzle]);
  const [typed, setTyped] = useState<Texts>();
  const [error, setError] = useState<string>();

  const submit = (texts: Texts): void => {
    setTyped(texts);
    if (!isOpen) return;
    const reading = readInput(puzzle, (name) => texts[name] ?? "");
    setError("error" in reading ? reading.error : undefined);
    if ("operands" in reading) onMove({ type: "input", operands: storeOperands(reading.operands) });
  };

  return (
    <>
      <Givens
        givens={puzzle.fixed.map((name) => [name, writeOperand(puzzle, puzzle.witness, name)])}
      />
      <OperandForm
        className="exercise-form"
        names={names}
        texts={typed ?? saved}
        holdsLists={puzzle.multiplier.design.polynomials !== undefined}
        applies={mark.isWithheld ? "on-leaving" : "on-submit"}
        isReadOnly={!isOpen}
        refused={[]}
        onApply={submit}
      >
        <button type="submit" className="primary" aria-disabled={!isOpen}>
          {mark.isWithheld ? "Save" : "Run"}
        </button>
        {error && <p role="alert">{error}</p>}
      </OperandForm>
    </>
  );
}
