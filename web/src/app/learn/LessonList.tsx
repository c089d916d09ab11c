import { ArrowRight } from "lucide-react";
import type { ReactElement } from "react";
import { at } from "../../math/arrays.ts";
import { APPENDICES, LESSONS, type Lesson, lessonLink, lessonNumber, PARTS } from "./course.ts";
import "./list.css";

function LessonCard({ slug, title, question }: Lesson): ReactElement {
  return (
    <li>
      <a className="course-card card" href={lessonLink(slug)}>
        <span className="course-number">{lessonNumber(slug)}</span>
        <strong>{title}</strong>
        <span className="course-question">{question}</span>
      </a>
    </li>
  );
}

export function LessonList(): ReactElement {
  return (
    <main className="course">
      <header>
        <div>
          <h1>From a remainder to five multipliers</h1>
          <p>
            {LESSONS.length} lessons on running hardware. Bring modular arithmetic and basic digital
            logic; the course takes you from there to the papers.
          </p>
        </div>
        <a className="button primary" href={lessonLink(at(LESSONS, 0).slug)}>
          Start the course <ArrowRight aria-hidden />
        </a>
      </header>
      {PARTS.map(({ title, lessons }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ol>
            {lessons.map((lesson) => (
              <LessonCard key={lesson.slug} {...lesson} />
            ))}
          </ol>
        </section>
      ))}
      <section>
        <h2>Beside the papers</h2>
        <ul>
          {APPENDICES.map(({ slug, title, question }) => (
            <li key={slug}>
              <a className="course-card card" href={lessonLink(slug)}>
                <strong>{title}</strong>
                <span className="course-question">{question}</span>
              </a>
            </li>
          ))}
        </ul>
      </section>
    </main>
  );
}
