import { Fragment, type ReactElement } from "react";
import { LESSONS, type Lesson, lessonLink } from "./course.ts";

export function Prerequisites({ lesson }: { lesson: Lesson }): ReactElement {
  const needed = LESSONS.filter(({ slug }) => lesson.needs.includes(slug));
  return (
    <p className="lesson-needs">
      <strong>You need:</strong>{" "}
      {needed.length === 0 && "school arithmetic, and what an adder and a register are"}
      {needed.map(({ slug, title }, index) => (
        <Fragment key={slug}>
          {index > 0 && " and "}
          <a href={lessonLink(slug)}>{title}</a>
        </Fragment>
      ))}
      . Point at a formula or a label, or tap it, for its symbols. The{" "}
      <a href={lessonLink("glossary")}>glossary</a> has them all.
    </p>
  );
}

export function Neighbours({ lesson }: { lesson: Lesson }): ReactElement {
  const index = LESSONS.indexOf(lesson);
  const neighbours = [
    { label: "Previous", target: LESSONS[index - 1] },
    { label: "Next", target: LESSONS[index + 1] },
  ];
  return (
    <nav className="lesson-neighbours" aria-label="Lessons">
      {neighbours.map(({ label, target }) => (
        <a key={label} className="card" href={target ? lessonLink(target.slug) : "#/learn"}>
          <span className="caption">{target ? label : "The course"}</span>
          <strong>{target?.title ?? "All lessons"}</strong>
        </a>
      ))}
    </nav>
  );
}
