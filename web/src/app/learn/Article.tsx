import "katex/dist/katex.min.css";
import type { MDXContent } from "mdx/types";
import { lazy, type ReactElement, Suspense, useEffect } from "react";
import { Exercises } from "../exercises/Exercises.tsx";
import { BLOCKS } from "./blocks/blocks.tsx";
import { LESSONS, lessonNumber } from "./course.ts";
import { Neighbours, Prerequisites } from "./LessonLinks.tsx";
import { keepReadingPlace } from "./reading-place.ts";
import "./article.css";

// Each text is a chunk of its own.
const TEXTS = new Map(
  Object.entries(
    import.meta.glob<{ default: MDXContent }>("../../../../content/lessons/*.mdx"),
  ).map(([path, load]) => [/([\w-]+)\.mdx$/.exec(path)?.[1], lazy(load)]),
);

interface Props {
  slug: string;
  title: string;
  question: string;
  /** The id of the heading to open at. */
  place: string | null;
}

/** Mounts together with the text, so its headings are there by then. */
function KeepPlace({ place }: Pick<Props, "place">): null {
  useEffect(() => keepReadingPlace(place), [place]);
  return null;
}

/** A lesson or an appendix. */
export default function Article({ slug, title, question, place }: Props): ReactElement {
  const Text = TEXTS.get(slug);
  if (!Text) throw new Error(`content/lessons/${slug}.mdx is missing.`);
  const lesson = LESSONS.find((known) => known.slug === slug);
  return (
    <main className="lesson">
      <header className="lesson-head">
        <p className="lesson-place">
          <a href="#/learn">Lessons</a>
          {lesson && ` · Lesson ${lessonNumber(slug)} of ${LESSONS.length - 1}`}
        </p>
        <h1>{title}</h1>
        <p className="lesson-question">{question}</p>
        {lesson && <Prerequisites lesson={lesson} />}
      </header>
      <Suspense fallback={<p aria-busy="true">Loading…</p>}>
        <article className="lesson-text" data-lesson={slug}>
          <Text components={BLOCKS} />
        </article>
        {lesson && (
          <section className="lesson-exercises">
            <h2 id="exercises">Exercises</h2>
            <Exercises lesson={slug} />
          </section>
        )}
        {lesson && <Neighbours lesson={lesson} />}
        <KeepPlace place={place} />
      </Suspense>
    </main>
  );
}
