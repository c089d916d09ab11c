import { type ReactElement, useEffect, useState } from "react";
import { MOST_NAME_CHARACTERS, workOn } from "../../exercises/answer-file.ts";
import { LESSONS, type Lesson } from "../../exercises/catalog.ts";
import { LADDER } from "../../exercises/ladder/rung.ts";
import { PageTitle } from "../PageTitle.tsx";
import { useKeptText } from "../storage/notices.tsx";
import { TopBar } from "../TopBar.tsx";
import { FileActions } from "./FileActions.tsx";
import { markAll } from "./marking.ts";
import { AnswersExportState, ProgressNotice, Standing } from "./Standing.tsx";
import { keepSeed, progressStore, useAnswerFile, useProgress } from "./store.ts";
import "./progress.css";
import "../controls/text-box.css";

function NameField(): ReactElement {
  const { name } = useAnswerFile();
  const [tooLong, setTooLong] = useState<string>();
  const { onChange, refusal } = useKeptText((typed) => {
    const fits = typed.length <= MOST_NAME_CHARACTERS;
    setTooLong(fits ? undefined : typed);
    if (fits) progressStore.update((file) => ({ ...file, name: typed }));
  });
  return (
    <>
      <label className="progress-name">
        Your name
        <input
          className="text-box"
          value={tooLong ?? name}
          autoComplete="name"
          aria-invalid={tooLong !== undefined}
          onChange={onChange}
        />
      </label>
      {refusal}
      {tooLong && (
        <p role="alert" className="progress-report refused">
          A name may have {MOST_NAME_CHARACTERS} characters, so this one is not saved.
        </p>
      )}
    </>
  );
}

function LessonCard({ lesson }: { lesson: Lesson | typeof LADDER }): ReactElement {
  const file = useAnswerFile();
  const { solved, total } = useProgress(lesson.slug);
  return (
    <li className="card progress-lesson">
      <header>
        <h2>
          {"number" in lesson ? (
            <a href={`#/learn/${lesson.slug}`}>
              {lesson.number}. {lesson.title}
            </a>
          ) : (
            <a href={`#/exercises/${lesson.slug}`}>And then: {lesson.title}</a>
          )}
        </h2>
        <span className="caption">
          {solved} of {total}
        </span>
      </header>
      <ul>
        {lesson.exercises.map((exercise) => (
          <li key={exercise.id}>
            <a href={`#/exercises/${lesson.slug}/${exercise.id}`}>{exercise.title}</a>
            <Standing exercise={exercise} work={workOn(file, exercise.id)} />
          </li>
        ))}
      </ul>
    </li>
  );
}

export default function ProgressPage(): ReactElement {
  const { seed } = useAnswerFile();
  const { solved, total } = useProgress();
  useEffect(() => {
    keepSeed();
    // A score may have outlasted the answers that earned it.
    if (progressStore.getState().damaged.length > 0) markAll();
  }, []);

  return (
    <>
      <PageTitle title="Your progress" />
      <TopBar />
      <main className="progress-page">
        <ProgressNotice />
        <div className="progress-head">
          <div>
            <h1>Your progress</h1>
            <p className="progress-total">
              <strong>{solved}</strong> of {total} exercises solved
            </p>
            <progress value={solved} max={total} aria-label="Exercises solved" />
            <p className="caption">
              Your numbers come from the seed <code>{seed}</code>. A step counts if you solve it
              before you open its solution; wrong answers cost nothing.
            </p>
          </div>
          <section className="card progress-file" aria-label="Your answer file">
            <p>
              Your answers are saved in this browser only, and a browser may clear its storage.
              Export them to keep them safe, to hand them in, or to go on at another computer.
            </p>
            <NameField />
            <AnswersExportState />
            <FileActions />
          </section>
        </div>
        <ol className="progress-lessons">
          {[...LESSONS, LADDER].map((lesson) => (
            <LessonCard key={lesson.slug} lesson={lesson} />
          ))}
        </ol>
      </main>
    </>
  );
}
