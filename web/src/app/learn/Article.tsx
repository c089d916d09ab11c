import "katex/dist/katex.min.css";
import type { MDXContent } from "mdx/types";
import { lazy, type ReactElement, Suspense, useEffect } from "react";
import { Exercises } from "../exercises/Exercises.tsx";
import { BLOCKS } from "./blocks/blocks.tsx";
import { LESSONS, lessonNumber } from "./course.ts";
import { Neighbours, Prerequisites } from "./LessonLinks.tsx";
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

/** Mounts together with the text, so its heading is there by then. */
function ScrollTo({ place }: Pick<Props, "place">): null {
  useEffect(() => {
    if (place) document.getElementById(place)?.scrollIntoView();
  }, [place]);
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
          <a href="#/learn">The course</a>
          {lesson && ` · Lesson ${lessonNumber(slug)} of ${LESSONS.length}`}
        </p>
        <h1>{title}</h1>
        <p className="lesson-question">{question}</p>
        {lesson && <Prerequisites lesson={lesson} />}
      </header>
      <Suspense fallback={<p aria-busy="true">Loading…</p>}>
        <article className="lesson-text">
          <Text components={BLOCKS} />
        </article>
        {lesson && (
          <section className="lesson-exercises">
            <h2 id="exercises">Exercises</h2>
            <Exercises lesson={slug} />
          </section>
        )}
        {lesson && <Neighbours lesson={lesson} />}
        <ScrollTo place={place} />
      </Suspense>
    </main>
  );
}
