import { Circle, CircleCheck, CircleDashed } from "lucide-react";
import type { ReactElement } from "react";
import type { Work } from "../../exercises/answer-file.ts";
import type { Exercise } from "../../exercises/exercise.ts";
import { STEPS } from "../../exercises/puzzle.ts";
import "./standing.css";

/** How far an exercise has come, by shape and words as well as colour. */
export function Standing({ exercise, work }: { exercise: Exercise; work: Work }): ReactElement {
  if (work.score === 1) {
    return (
      <span className="standing solved">
        <CircleCheck aria-hidden /> Solved
      </span>
    );
  }
  if (work.log.length === 0) {
    return (
      <span className="standing">
        <Circle aria-hidden /> Not started
      </span>
    );
  }
  const steps = STEPS[exercise.kind].length;
  return (
    <span className="standing started">
      <CircleDashed aria-hidden />
      {work.score === 0 ? "Started" : `${Math.round(work.score * steps)} of ${steps} steps`}
    </span>
  );
}
