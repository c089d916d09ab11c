import { type ReactElement, useEffect } from "react";
import { LESSONS } from "../../exercises/catalog.ts";
import { LADDER } from "../../exercises/ladder/rung.ts";
import { MessagePage } from "../MessagePage.tsx";
import type { Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import ProgressPage from "../progress/Page.tsx";
import { TopBar } from "../TopBar.tsx";
import { Exercises } from "./Exercises.tsx";
import { Ladder } from "./Ladder.tsx";

/** `#/exercises/SLUG` is a lesson's exercises without the lesson, and `…/SLUG/ID` one of them. */
export default function ExercisesPage({ visit }: { visit: Visit }): ReactElement {
  const [, , slug, id] = visit.hash.replace(/\?.*/, "").split("/");
  const lesson = LESSONS.find((candidate) => candidate.slug === slug);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another lesson opens at its top
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [lesson]);

  if (!slug) return <ProgressPage />;
  if (slug === LADDER.slug && (!id || LADDER.exercises.some((rung) => rung.id === id)))
    return <Ladder id={id} />;
  if (!lesson || (id && !lesson.exercises.some((exercise) => exercise.id === id))) {
    return (
      <MessagePage title="There is no such exercise">
        <a href="#/progress">See all the exercises</a>
      </MessagePage>
    );
  }
  return (
    <>
      <PageTitle title={`Exercises: ${lesson.title}`} />
      <TopBar />
      <main className="exercises-page">
        <nav aria-label="Lesson">
          <a href={`#/learn/${slug}`}>Read lesson {lesson.number}</a>
          {id && <a href={`#/exercises/${slug}`}>All its exercises</a>}
        </nav>
        <h1>{lesson.title}</h1>
        <h2>Exercises</h2>
        <Exercises lesson={lesson.slug} only={id || undefined} />
      </main>
    </>
  );
}
