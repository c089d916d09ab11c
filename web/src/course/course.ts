// A course's folder as data, and what the site gets of it. Reading it needs no model.
import { InputError } from "../input/errors.ts";
import { decodeText } from "../input/text.ts";
import { type Assignment, publishedAssignment, readAssignment } from "./assignment.ts";
import { type DeckContent, readDeck, type SlideContent } from "./deck.ts";
import { COURSE_VERSION, FRONT_PAGE, type Images, imagesIn, linkTo } from "./paths.ts";
import { type Complain, readSource, takeTitle, textOf } from "./source.ts";

export interface Page {
  title: string;
  text: string;
}

export interface Course extends Page {
  /** What students are asked for, and an example whose digits and letters give its shape. */
  studentId: { label: string; example?: string };
  pages: Record<string, Page>;
  decks: Record<string, DeckContent>;
  assignments: Record<string, Assignment>;
  images: Images;
}

/** `course.json` */
export interface PublishedCourse extends Course {
  version: typeof COURSE_VERSION;
  /** A lecturer's, and not the one that comes with the site. */
  isOwn: boolean;
  /** Those that it runs, for the offline copy. */
  models: string[];
  /** Only from `modmul serve`, whose pages follow the folder. */
  preview?: { mistakes: string[] };
}

export interface Mistake {
  file: string;
  line: number;
  message: string;
}

export interface CourseFiles {
  /** By their paths from the course's top. */
  texts: Map<string, Uint8Array>;
  images: Images;
  /** Files that could not be taken. */
  mistakes: Mistake[];
}

export interface CourseReading {
  course: Course;
  mistakes: Mistake[];
  /** For the checks that need the models. */
  sources: Map<string, string>;
  scenes: { file: string; line: number; slide: SlideContent }[];
}

/** In the form that editors and terminals can follow. */
export function mistakeText(folder: string, { file, line, message }: Mistake): string {
  return `${folder.replace(/[/\\]+$/, "")}/${file}:${line}: ${message}`;
}

function readFrontPage(source: string, complain: Complain): Page & Pick<Course, "studentId"> {
  const { head, parts } = readSource(source, COURSE_VERSION, complain);
  const label = head.text("student-id") ?? "student id";
  const example = head.text("student-id-like");
  head.refuseOthers();
  const [title, rest] = takeTitle(parts);
  if (!title && parts.length > 0) complain(1, "It must begin with the course's title, after #.");
  return { title, text: textOf(rest), studentId: { label, example } };
}

function readPage(name: string, source: string, complain: Complain): Page {
  const { head, parts } = readSource(source, COURSE_VERSION, complain);
  head.refuseOthers();
  const [title, rest] = takeTitle(parts);
  return { title: title || name, text: textOf(rest) };
}

function readFile(reading: CourseReading, file: string, source: string, complain: Complain): void {
  const { course, scenes } = reading;
  const [folder, name = ""] = file.split(/[/.]/);
  if (file === FRONT_PAGE) Object.assign(course, readFrontPage(source, complain));
  if (folder === "pages") course.pages[name] = readPage(name, source, complain);
  if (folder === "assignments") course.assignments[name] = readAssignment(name, source, complain);
  if (folder !== "decks") return;
  const { deck, sceneLines } = readDeck(source, complain);
  if (Object.hasOwn(course.decks, name)) complain(1, `Another deck has the name ${name} too.`);
  course.decks[name] = { ...deck, title: deck.title || name };
  scenes.push(
    ...deck.slides.map((slide, index) => ({ file, line: sceneLines[index] ?? 1, slide })),
  );
}

export function readCourse({ texts, images, mistakes }: CourseFiles): CourseReading {
  const empty = { title: "", text: "", studentId: { label: "" } };
  const course: Course = { ...empty, pages: {}, decks: {}, assignments: {}, images };
  const reading: CourseReading = {
    course,
    mistakes: [...mistakes],
    sources: new Map(),
    scenes: [],
  };
  for (const [file, bytes] of texts) {
    const complain: Complain = (line, message) => reading.mistakes.push({ file, line, message });
    if (!linkTo(file)) {
      complain(1, "Its name is part of a link, so it may have only a to z, digits, - and _.");
      continue;
    }
    try {
      const source = decodeText(bytes);
      reading.sources.set(file, source);
      readFile(reading, file, source, complain);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(1, `It cannot be read: ${error.message}`);
    }
  }
  return reading;
}

/** Without the answers, solutions and hidden cases, and without images that only they use. */
export function publish(course: Course, isOwn: boolean): PublishedCourse {
  const assignments = Object.fromEntries(
    Object.entries(course.assignments).map(([name, one]) => [name, publishedAssignment(one)]),
  );
  const shown = JSON.stringify({ ...course, assignments, images: {} });
  const images = imagesIn(shown, course.images);
  const named = [...shown.matchAll(/(?:#\/(?:lab|present)\/|models=|"model":")([\w,-]+)/g)];
  const models = [...new Set(named.flatMap(([, ids = ""]) => ids.split(",")))];
  const version = COURSE_VERSION;
  return { version, ...course, assignments, images, isOwn, models };
}
