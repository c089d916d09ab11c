import course from "../../../../content/lessons/course.json";

export interface Lesson {
  slug: string;
  title: string;
  /** What the lesson sets out to answer. */
  question: string;
  /** The slugs of the lessons that it builds on. */
  needs: string[];
}

export const PARTS: readonly { title: string; lessons: Lesson[] }[] = course;
export const LESSONS: readonly Lesson[] = PARTS.flatMap(({ lessons }) => lessons);

/** Pages that are written like lessons, for look-up. */
export const APPENDICES = [
  {
    slug: "glossary",
    title: "Glossary",
    question: "Five papers, one alphabet: what do M, N, R, n and p mean here?",
  },
  {
    slug: "errata",
    title: "Errata",
    question: "You built what the paper says and it fails. Is it you, or a misprint?",
  },
];

export function lessonLink(slug: string): string {
  return `#/learn/${slug}`;
}

/** Counted from 0. */
export function lessonNumber(slug: string): number {
  return LESSONS.findIndex((lesson) => lesson.slug === slug);
}

/** `#/learn/SLUG?at=ID` opens a page at one of its headings. */
export function parseLessonLink(hash: string): { slug: string; place: string | null } {
  const [, slug = "", query] = /^#\/learn\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { slug, place: new URLSearchParams(query).get("at") };
}

export function headingId(title: string): string {
  return (title.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
}
