import { lazy, type ReactElement, useLayoutEffect } from "react";
import type { PublishedCourse } from "../../course/course.ts";
import { entryOf } from "../../course/paths.ts";
import { partsOf, splitAt, takeTitle, textOf } from "../../course/source.ts";
import { LinkReader } from "../../links/link.ts";
import { AwaitingCourse, CourseMistakes } from "../controls/course-notices.tsx";
import { Markdown } from "../controls/Markdown.tsx";
import { useCourse } from "../fetch-course.ts";
import { MessagePage } from "../MessagePage.tsx";
import type { Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { TopBar } from "../TopBar.tsx";
import "./course.css";

const AssignmentView = lazy(() => import("./AssignmentView.tsx"));

/** Each `##` of the front page is a week, on a card of its own. */
function Weeks({ course: { text, images, isOwn } }: { course: PublishedCourse }): ReactElement {
  const [opening = [], ...weeks] = splitAt(
    partsOf(text, () => {}),
    /^##\s/,
  );
  return (
    <>
      <Markdown text={textOf(opening)} images={images} />
      <div className="weeks">
        {weeks.map(takeTitle).map(([title, rest], index) => (
          <section key={index} className="card">
            <h2>
              <Markdown isInline text={title} />
            </h2>
            <Markdown text={textOf(rest)} images={images} />
          </section>
        ))}
      </div>
      {!isOwn && (
        <p className="caption">
          To teach this course under your own name, or another,{" "}
          <code>modmul course new my-course --five-weeks</code> writes it out as plain text, and{" "}
          <code>modmul export site --course my-course</code> publishes it.
        </p>
      )}
    </>
  );
}

/** `#/course`, `#/course/pages/NAME` and `#/course/assignments/NAME` */
export default function CoursePage({ visit }: { visit: Visit }): ReactElement {
  const loaded = useCourse();
  const { path } = new LinkReader(visit.hash);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another page opens at its top
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [path]);
  const { course } = loaded;
  if (!course) return <AwaitingCourse {...loaded} />;

  const [folder = "", name = ""] = path.split("/");
  const assignment = folder === "assignments" ? entryOf(course.assignments, name) : undefined;
  const page = folder === "pages" ? entryOf(course.pages, name) : undefined;
  const shown = path === "" ? course : (assignment ?? page);
  if (!shown) {
    return (
      <MessagePage title="The course has no such page">
        <CourseMistakes />
        <a href="#/course">See the whole course</a>
      </MessagePage>
    );
  }
  return (
    <>
      <PageTitle title={shown.title} />
      <TopBar />
      <main className={path === "" ? "course-page wide" : "course-page"}>
        <CourseMistakes />
        {path !== "" && (
          <a href="#/course">
            <Markdown isInline text={course.title} />
          </a>
        )}
        <h1>
          <Markdown isInline text={shown.title} />
        </h1>
        {path === "" ? (
          <Weeks course={course} />
        ) : (
          <Markdown text={shown.text} folder={folder} images={course.images} />
        )}
        {assignment && <AssignmentView key={name} {...{ course, assignment }} />}
      </main>
    </>
  );
}
