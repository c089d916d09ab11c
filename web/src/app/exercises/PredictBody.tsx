import type { ReactElement } from "react";
import type { PredictPuzzle } from "../../exercises/puzzle.ts";
import { RichText } from "../../views/RichText.tsx";
import { Feedback, type StepProps } from "./Feedback.tsx";
import { FrozenFigure, OnTheHardware } from "./figures.tsx";
import { Givens } from "./Givens.tsx";
import { ValueAnswer } from "./ValueAnswer.tsx";

export function PredictBody({
  puzzle,
  mark,
  onMove,
}: StepProps & { puzzle: PredictPuzzle }): ReactElement {
  const { label, choices, frozenAt, sight } = puzzle;
  const isOpen = mark.outcome === "open";

  return (
    <>
      <p>
        <RichText text={puzzle.text} />
      </p>
      {isOpen && sight && frozenAt !== undefined && (
        <FrozenFigure multiplier={puzzle.multiplier} sight={sight} cycle={frozenAt} />
      )}
      <Givens givens={puzzle.givens} />
      <ValueAnswer {...{ label, choices, mark, onMove }} />
      <Feedback mark={mark} onMove={onMove} solution={<RichText text={puzzle.solution} />} />
      {!isOpen && sight && <OnTheHardware multiplier={puzzle.multiplier} sight={sight} />}
    </>
  );
}
