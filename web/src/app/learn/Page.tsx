import { lazy, type ReactElement, useLayoutEffect } from "react";
import { quoted } from "../../math/format-number.ts";
import { MessagePage } from "../MessagePage.tsx";
import type { Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { TopBar } from "../TopBar.tsx";
import { APPENDICES, LESSONS, parseLessonLink } from "./course.ts";
import { LessonList } from "./LessonList.tsx";

// The list needs neither the figures nor KaTeX's fonts.
const Article = lazy(() => import("./Article.tsx"));

export default function Learn({ visit }: { visit: Visit }): ReactElement {
  const { slug, place } = parseLessonLink(visit.hash);
  const page = [...LESSONS, ...APPENDICES].find((known) => known.slug === slug);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another page opens at its top
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [page]);

  if (slug !== "" && !page) {
    return (
      <MessagePage title="There is no such lesson">
        <p>The course has no lesson named {quoted(slug)}.</p>
        <a href="#/learn">See all the lessons</a>
      </MessagePage>
    );
  }
  return (
    <>
      <PageTitle title={page?.title ?? "Learn"} />
      <TopBar />
      {page ? <Article key={slug} {...page} place={place} /> : <LessonList />}
    </>
  );
}
