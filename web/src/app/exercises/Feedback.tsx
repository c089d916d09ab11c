import { BookOpen, Check, X } from "lucide-react";
import { type ReactElement, type ReactNode, useRef } from "react";
import type { Move } from "../../exercises/answer-file.ts";
import type { StepMark } from "../../exercises/marking.ts";
import { RichText } from "../../views/RichText.tsx";

export interface StepProps {
  mark: StepMark;
  onMove(move: Move): void;
}

interface Props extends StepProps {
  /** Shown once the step is over, whichever way. */
  solution: ReactNode;
}

/** What the marking says to one step. The solution is on offer only after a hint. */
export function Feedback({ mark, onMove, solution }: Props): ReactElement {
  const { step, outcome, last, wrongAnswers } = mark;
  const status = useRef<HTMLDivElement>(null);
  const miss = outcome === "open" ? last?.miss : undefined;
  const reveal = (): void => {
    onMove({ type: "solution", step });
    status.current?.focus();
  };

  return (
    <div className="exercise-feedback">
      <div ref={status} role="status" tabIndex={-1}>
        {miss && (
          // The key has a repeated hint announced again.
          <p key={wrongAnswers} className="exercise-note missed">
            <X aria-hidden />
            <span>
              <strong>Not yet{wrongAnswers > 1 && ` (try ${wrongAnswers})`}.</strong>{" "}
              <RichText text={miss} />
            </span>
          </p>
        )}
        {outcome !== "open" && (
          <p className={`exercise-note ${outcome}`}>
            {outcome === "solved" ? <Check aria-hidden /> : <BookOpen aria-hidden />}
            <span>
              <strong>{outcome === "solved" ? "Right." : "Solution."}</strong> {solution}
            </span>
          </p>
        )}
      </div>
      {miss && (
        <p className="caption">
          <button type="button" className="link" onClick={reveal}>
            Show the solution
          </button>
          , which gives up the point for this question.
        </p>
      )}
    </div>
  );
}
