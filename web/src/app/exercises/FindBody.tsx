import type { ReactElement } from "react";
import { LAST_CYCLE } from "../../exercises/exercise.ts";
import type { FindPuzzle } from "../../exercises/puzzle.ts";
import { RichText } from "../../views/RichText.tsx";
import { Feedback, type StepProps } from "./Feedback.tsx";
import { OnTheHardware } from "./figures.tsx";
import { chosenText, finalOperands, OperandAnswer } from "./OperandAnswer.tsx";

export function FindBody({
  puzzle,
  mark,
  onMove,
}: StepProps & { puzzle: FindPuzzle }): ReactElement {
  const operands = finalOperands(puzzle, mark);
  const ours = chosenText(puzzle, puzzle.witness);
  const isOther = chosenText(puzzle, operands) !== ours;
  const opening = mark.outcome === "shown" ? `Take ${ours}. ` : "";
  const solution = (
    <RichText text={`${isOther ? `Another answer is ${ours}. ` : opening}${puzzle.solution}`} />
  );
  return (
    <>
      <p>
        <RichText text={puzzle.text} />
      </p>
      <OperandAnswer puzzle={puzzle} mark={mark} onMove={onMove} />
      <Feedback mark={mark} onMove={onMove} solution={solution} />
      {mark.outcome !== "open" && (
        <OnTheHardware
          multiplier={puzzle.multiplier}
          sight={{ operands, view: puzzle.view, cycle: LAST_CYCLE }}
        />
      )}
    </>
  );
}
