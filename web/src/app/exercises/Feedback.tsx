import { BookOpen, Check, Save, X } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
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
  hasSolution?: boolean;
  /** In place of what the marking said. */
  hint?: ReactNode;
}

function SolutionOffer({ onAccept }: { onAccept(): void }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <p className="exercise-actions caption">
      <button
        type="button"
        className="link"
        aria-expanded={isAsking}
        onClick={() => setAsking(!isAsking)}
      >
        Show the solution
      </button>
      {isAsking && (
        <>
          <span role="alert">That gives up the point for this question.</span>
          <button type="button" onClick={onAccept}>
            Give up the point
          </button>
          <button type="button" onClick={() => setAsking(false)}>
            Keep trying
          </button>
        </>
      )}
    </p>
  );
}

/** What the marking says to one step. The solution is on offer only after a hint. */
export function Feedback({
  mark,
  onMove,
  solution,
  hasSolution = true,
  hint,
}: Props): ReactElement {
  const { step, outcome, last, wrongAnswers, isWithheld } = mark;
  const status = useRef<HTMLDivElement>(null);
  const miss = outcome === "open" ? last?.miss : undefined;
  const reveal = (): void => {
    onMove({ type: "solution", step });
    status.current?.focus();
  };
  // On a small screen the news would be below the edge. Only the card in use may scroll the page.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each answer brings news
  useEffect(() => {
    const isInUse = status.current?.closest(".exercise")?.matches(":focus-within, :hover");
    if (isInUse && status.current?.hasChildNodes())
      status.current.scrollIntoView({ block: "nearest" });
  }, [wrongAnswers, outcome]);

  return (
    <div className="exercise-feedback">
      <div ref={status} role="status" tabIndex={-1}>
        {isWithheld && last && (
          <p key={JSON.stringify(last.answer)} className="exercise-note shown">
            <Save aria-hidden />
            <span>
              <strong>
                Saved{last.answer.type === "cycle" && `: cycle ${last.answer.cycle}`}
                {last.answer.type === "line" && `: line ${last.answer.line} of ${last.answer.file}`}
                .
              </strong>{" "}
              You can change it until you hand in.
            </span>
          </p>
        )}
        {miss && (
          // The key has a repeated hint announced again.
          <p key={wrongAnswers} className="exercise-note missed">
            <X aria-hidden />
            <span>
              <strong>Not yet{wrongAnswers > 1 && ` (try ${wrongAnswers})`}.</strong>{" "}
              {hint ?? <RichText text={miss} />}
            </span>
          </p>
        )}
        {outcome !== "open" && (
          <div className={`exercise-note ${outcome}`}>
            {outcome === "solved" ? <Check aria-hidden /> : <BookOpen aria-hidden />}
            <div>
              <strong>{outcome === "solved" ? "Right." : "Solution."}</strong> {solution}
            </div>
          </div>
        )}
      </div>
      {miss && hasSolution && <SolutionOffer onAccept={reveal} />}
    </div>
  );
}
