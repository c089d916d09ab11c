// How the work stands: an exercise's marks, and whether the answers are safe.
import { Circle, CircleCheck, CircleDashed, CircleDot } from "lucide-react";
import type { ReactElement } from "react";
import type { Work } from "../../exercises/answer-file.ts";
import type { Exercise } from "../../exercises/exercise.ts";
import type { Rung } from "../../exercises/ladder/rung.ts";
import { STEPS } from "../../exercises/puzzle.ts";
import "./standing.css";
import { Download } from "lucide-react";
import { ANSWER_FORMAT } from "../../exercises/answer-file.ts";
import { useIsExported } from "../storage/files.ts";
import { ExportState, StorageNotice } from "../storage/notices.tsx";
import { exportAnswers, progressStore, studentsPart, useAnswerFile } from "./store.ts";

/** How far an exercise has come, by shape and words as well as colour. */
export function Standing({
  exercise,
  work,
  isWithheld,
}: {
  exercise: Pick<Exercise | Rung, "kind">;
  work: Work;
  isWithheld?: boolean;
}): ReactElement {
  const steps = exercise.kind === "write" ? 1 : STEPS[exercise.kind].length;
  const answered = work.draft ? 1 : new Set(work.log.map(({ move }) => move.type)).size;
  if (isWithheld && answered > 0) {
    return (
      <span className="standing started">
        <CircleDot aria-hidden />{" "}
        {answered < steps ? `${answered} of ${steps} steps answered` : "Answered"}
      </span>
    );
  }
  if (work.score === 1) {
    return (
      <span className="standing solved">
        <CircleCheck aria-hidden /> Solved
      </span>
    );
  }
  if (work.log.length === 0 && !work.draft) {
    return (
      <span className="standing">
        <Circle aria-hidden /> Not started
      </span>
    );
  }
  return (
    <span className="standing started">
      <CircleDashed aria-hidden />
      {work.score === 0 ? "Started" : `${Math.round(work.score * steps)} of ${steps} steps`}
    </span>
  );
}

export function ProgressNotice(): ReactElement {
  return (
    <StorageNotice store={progressStore} subject="progress">
      <button type="button" onClick={exportAnswers}>
        <Download aria-hidden /> Export now
      </button>
    </StorageNotice>
  );
}

/** Shows nothing until there is an answer to export. */
export function AnswersExportState(): ReactElement | null {
  const file = useAnswerFile();
  const isExported = useIsExported(file, studentsPart);
  return ANSWER_FORMAT.holdsWork(file) ? <ExportState isExported={isExported} /> : null;
}
