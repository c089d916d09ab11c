// The mistakes in a course that only show when its scenes are run and its questions are posed.
import { DateTime } from "luxon";
import { requireModel } from "../designs/catalog.ts";
import { patchedFiles } from "../designs/edited.ts";
import { figuresOf } from "../designs/figures.ts";
import { throwProblem } from "../designs/operands.ts";
import { defaultOperands } from "../designs/presets.ts";
import { runProduct } from "../designs/product.ts";
import { LESSONS } from "../exercises/catalog.ts";
import type { Hardware } from "../exercises/puzzle.ts";
import { InputError, need } from "../input/errors.ts";
import { LinkReader } from "../links/link.ts";
import { modulusToSearch, readOperands } from "../links/read-operands.ts";
import { needsCompiling, operandTexts, readScene } from "../links/scene.ts";
import { quoted } from "../math/format-number.ts";
import { readFields } from "../worksheets/worksheet.ts";
import { readWorksheetLink } from "../worksheets/worksheets.ts";
import type { Assignment, Item } from "./assignment.ts";
import type { Course, CourseReading, Mistake } from "./course.ts";
import type { SlideContent } from "./deck.ts";
import { markdownTree } from "./markdown.ts";
import { requireExercise } from "./marking.ts";
import { entryOf } from "./paths.ts";
import { poseQuestion } from "./question.ts";

/** How many made-up students each question is posed to. */
const TRIALS = { toy: 60, large: 2 };
const OTHER_LESSONS = ["", "glossary", "errata"];

/** The last moment that is in time: a deadline of 23:59 includes that whole minute. */
export function deadlineOf({ due }: Assignment): DateTime | undefined {
  if (!due) return undefined;
  const [date, time, zone] = due.text.split(" ");
  const deadline = DateTime.fromISO(`${date}T${time}`, { zone }).endOf("minute");
  const advice = "Give a date, a time, and a zone such as Europe/Berlin or UTC.";
  need(deadline.isValid, `${quoted(due.text)} is no moment. ${advice}`);
  return deadline;
}

async function checkLab(
  link: string,
  until: number | undefined,
  hardware: Hardware,
): Promise<void> {
  const { scene, damage } = readScene(link);
  const info = requireModel(scene.model);
  need(damage.length === 0, damage.join(" "));
  need(!scene.draft, "This link names an edit that one browser holds. Take the link from Share.");
  if (scene.patch) patchedFiles(info, scene.patch);
  const multiplier = await hardware.sound(info.id);
  const figures = figuresOf(multiplier).map(({ id }) => id);
  const stranger = scene.views?.find((view) => !figures.includes(view));
  need(
    !stranger,
    `${info.id} has no view ${quoted(stranger ?? "")}. It has ${figures.join(", ")}.`,
  );

  const { design } = multiplier;
  const texts = {
    ...operandTexts(defaultOperands(info, design), "dec", design),
    ...scene.operands,
  };
  // Publishing takes no compiler and no search, so these runs are left to the page.
  if (needsCompiling(scene) || modulusToSearch(multiplier, texts)) return;
  const { operands, problems } = readOperands(multiplier, texts);
  if (!operands) return throwProblem(problems[0]);
  const run = runProduct(multiplier, operands, { faults: scene.faults });
  const from = scene.cycle ?? run.timeline.startOf("compute");
  const last = Math.max(from, until ?? 0);
  need(last <= run.lastCycle, `Cycle ${last} is past the run's last, ${run.lastCycle}.`);
  need((until ?? from) >= from, `until is ${until}, but the scene opens at cycle ${from}.`);
}

async function checkScene(
  { scene, until }: Partial<SlideContent>,
  hardware: Hardware,
): Promise<void> {
  if (scene?.startsWith("#/lab/")) await checkLab(scene, until, hardware);
  if (scene?.startsWith("#/compare?")) new LinkReader(scene).list("models").map(requireModel);
  if (scene?.startsWith("#/worksheet/")) {
    const { sheet, texts } = readWorksheetLink(scene);
    sheet.work(readFields(sheet.fields, texts));
  }
}

async function checkLink(link: string, course: Course, hardware: Hardware): Promise<void> {
  const [page, name = "", inner = ""] = link.slice("#/".length).split(/[/?]/);
  const lessons = [...LESSONS.map(({ slug }) => slug), ...OTHER_LESSONS];
  if (page === "learn") {
    need(
      lessons.includes(name),
      `There is no lesson ${quoted(name)}. There are ${lessons.join(" ")}.`,
    );
  }
  if (page === "deck" && !["", "lecture"].includes(name)) {
    need(Object.hasOwn(course.decks, name), `There is no file decks/${name}.md.`);
  }
  if (page === "course" && (name === "pages" || name === "assignments")) {
    need(
      entryOf<unknown>(course[name], inner) !== undefined,
      `There is no file ${name}/${inner}.md.`,
    );
  }
  await checkScene({ scene: link }, hardware);
}

async function checkItem(item: Item, hardware: Hardware): Promise<void> {
  if (item.kind === "exercise") requireExercise(item.id);
  if (item.kind !== "question") return;
  const isLarge = item.model !== undefined && !requireModel(item.model).toy;
  for (let trial = 0; trial < (isLarge ? TRIALS.large : TRIALS.toy); trial++) {
    const { failure, values, choices } = await poseQuestion(item, `trial ${trial}`, hardware);
    need(!item.asksForState || choices !== undefined, "That model has no states.");
    if (!failure) continue;
    const numbers = [...values].map(([name, value]) => `${name} = ${value}`).join(", ");
    throw new InputError(`${failure}${numbers && ` (With ${numbers}.)`}`);
  }
}

/** All the mistakes, in the order of files and lines. */
export async function checkCourse(reading: CourseReading, hardware: Hardware): Promise<Mistake[]> {
  const { course, sources, scenes } = reading;
  const mistakes = [...reading.mistakes];
  const checks: [file: string, line: number, check: () => unknown][] = [];
  for (const [file, source] of sources) {
    if (!file.endsWith(".md")) continue;
    const [folder = "", name = ""] = file.includes("/") ? file.split(/[/.]/) : [];
    const own = folder === "decks" ? course.decks[name]?.images : {};
    markdownTree(source, {
      folder,
      images: { ...own, ...course.images },
      complain: (line, message) => mistakes.push({ file, line, message }),
      onLink: (line, link) => checks.push([file, line, () => checkLink(link, course, hardware)]),
    });
  }
  for (const { file, line, slide } of scenes) {
    checks.push([file, line, () => checkScene(slide, hardware)]);
  }
  for (const assignment of Object.values(course.assignments)) {
    const file = `assignments/${assignment.name}.md`;
    checks.push([file, assignment.due?.line ?? 1, () => deadlineOf(assignment)]);
    for (const item of assignment.items) {
      checks.push([file, item.line, () => checkItem(item, hardware)]);
    }
  }
  for (const [file, line, check] of checks) {
    try {
      await check();
    } catch (error) {
      mistakes.push({ file, line, message: (error as Error).message });
    }
  }
  return mistakes.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}
