import { type ReactElement, useEffect } from "react";
import { exercisesOf } from "../../exercises/catalog.ts";
import { AnswersExportState, ProgressNotice } from "../progress/Standing.tsx";
import { keepSeed, lessonNotebook, useAnswerFile, useProgress } from "../progress/store.ts";
import { ExerciseCard } from "./ExerciseCard.tsx";
import "./exercises.css";

interface Props {
  lesson: string;
  /** An exercise's id, to leave the others out. */
  only?: string;
}

export function ExercisesBar({ lesson }: { lesson: string }): ReactElement {
  const { solved, total } = useProgress(lesson);
  return (
    <div className="exercises-bar">
      <p className="exercises-summary">
        <span>
          {solved} of {total} solved
        </span>
        <AnswersExportState />
        <a href="#/progress">Your progress</a>
      </p>
      <ProgressNotice />
    </div>
  );
}

/** A lesson's exercises, each under an `h3`. The page gives them their heading. */
export function Exercises({ lesson, only }: Props): ReactElement {
  const notebook = lessonNotebook(useAnswerFile());
  const { total } = useProgress(lesson);
  useEffect(keepSeed, []);
  if (total === 0) throw new Error(`content/exercises has no ${lesson}.ts.`);
  const shown = exercisesOf(lesson).filter(({ id }) => only === undefined || id === only);

  return (
    <div className="exercises">
      <p className="caption">The numbers are your own, and the simulator marks your answers.</p>
      <ExercisesBar lesson={lesson} />
      {shown.map((exercise) => (
        <ExerciseCard key={`${notebook.file.seed}/${exercise.id}`} {...{ exercise, notebook }} />
      ))}
    </div>
  );
}
