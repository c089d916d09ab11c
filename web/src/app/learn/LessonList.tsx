import { max, maxIndex } from "d3-array";
import { ArrowRight } from "lucide-react";
import type { ReactElement } from "react";
import { type Work, workOn } from "../../exercises/answer-file.ts";
import { exercisesOf } from "../../exercises/catalog.ts";
import { LADDER } from "../../exercises/ladder/rung.ts";
import { at } from "../../math/arrays.ts";
import { useAnswerFile, useProgress } from "../progress/store.ts";
import { APPENDICES, LESSONS, type Lesson, lessonLink, lessonNumber, PARTS } from "./course.ts";
import "./list.css";

function LessonProgress({ slug }: { slug: string }): ReactElement {
  const { solved, total } = useProgress(slug);
  return (
    <span className="course-progress caption">
      <progress aria-hidden value={solved} max={total} />
      {solved} of {total} exercises solved
    </span>
  );
}

/** Leads on from the latest answer, to the first lesson with an exercise neither solved nor given up. */
function Resume(): ReactElement {
  const file = useAnswerFile();
  const workIn = ({ slug }: Lesson): Work[] => exercisesOf(slug).map(({ id }) => workOn(file, id));
  const isOver = ({ score, log }: Work): boolean =>
    score === 1 || log.some(({ move }) => move.type === "solution");
  const latest = maxIndex(LESSONS, (lesson) => max(workIn(lesson), ({ log }) => log.at(-1)?.at));
  const onwards = [...LESSONS.slice(Math.max(0, latest)), ...LESSONS];
  const { slug } = onwards.find((lesson) => !workIn(lesson).every(isOver)) ?? at(LESSONS, 0);
  return (
    <a className="button primary" href={lessonLink(slug)}>
      {latest < 0 ? "Start the course" : `Go to lesson ${lessonNumber(slug)}`}
      <ArrowRight aria-hidden />
    </a>
  );
}

function LessonCard({ slug, title, question }: Lesson): ReactElement {
  return (
    <li>
      <a className="course-card card" href={lessonLink(slug)}>
        <span className="course-number">{lessonNumber(slug)}</span>
        <strong>{title}</strong>
        <span className="course-question">{question}</span>
        <LessonProgress slug={slug} />
      </a>
    </li>
  );
}

function PageCard(props: { link: string; title: string; text: string }): ReactElement {
  return (
    <li>
      <a className="course-card card" href={props.link}>
        <strong>{props.title}</strong>
        <span className="course-question">{props.text}</span>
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
            {LESSONS.length} lessons on running hardware. Bring school maths and basic digital
            logic, and they take you from there to the papers.
          </p>
        </div>
        <Resume />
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
        <h2>Along the way</h2>
        <ul>
          {APPENDICES.map(({ slug, title, question }) => (
            <PageCard key={slug} link={lessonLink(slug)} title={title} text={question} />
          ))}
          <PageCard
            link={`#/exercises/${LADDER.slug}`}
            title={LADDER.title}
            text="Build it all in Verilog, from a modular adder to a butterfly, and have it tested."
          />
          <PageCard
            link="#/progress"
            title="Your progress"
            text="See what you have solved, move it to another browser, or hand it in."
          />
        </ul>
      </section>
    </main>
  );
}
