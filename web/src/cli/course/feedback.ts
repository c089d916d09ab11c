// A student's marks as a page that stands alone.
import { type Assignment, totalPoints } from "../../course/assignment.ts";
import { asMarkdown } from "../../course/deck.ts";
import { markdownHtml, type Surroundings } from "../../course/markdown.ts";
import type { ItemMark } from "../../course/marking.ts";
import styles from "../../course/paper.css?raw";
import type { Images } from "../../course/paths.ts";
import { escapeXml } from "../../views/svg/document.ts";
import { earned, type Marked, pointsOf, who } from "./report.ts";

/** Moodle takes a zip of files with these names as feedback. */
export function feedbackName({ sender, student, id }: Marked): string {
  const safe = (text: string): string =>
    text.replace(/[^\p{L}\p{M}\p{N} @'-]+/gu, "_").slice(0, 80);
  if (sender?.system === "moodle")
    return `${safe(sender.name)}_${sender.number}_assignsubmission_file_feedback.html`;
  return `${safe(student.ids[0] ?? `${student.name}_${student.number ?? id}`)}.html`;
}

function itemHtml(mark: ItemMark, images: Images): string {
  const { item, posed, given, remarks } = mark;
  const place: Surroundings = {
    folder: "assignments",
    images,
    values: posed?.values,
  };
  const html = (text: string, isInline = false): string =>
    markdownHtml(text, { ...place, isInline });
  const answerHtml = (answer: string): string =>
    item.kind === "question" && item.choices?.includes(answer)
      ? html(answer, true)
      : escapeXml(answer);
  const pieces = [
    `<h2>${html(item.title, true)}: ${earned(mark)} of ${item.points}</h2>`,
    html(item.text),
    given !== undefined && `<p>You answered <b>${answerHtml(given)}</b>.</p>`,
    posed?.answer !== undefined && `<p>The answer is <b>${answerHtml(posed.answer)}</b>.</p>`,
    `<div class="notes">${remarks.map((remark) => html(asMarkdown(remark))).join("")}</div>`,
    html(item.solution ?? ""),
  ];
  // The page is read away from the site, where such links lead nowhere.
  return `<section>${pieces.filter(Boolean).join("\n")}</section>`.replace(/ href="#\/[^"]*"/g, "");
}

/** It names no other student. */
export function feedbackPage(one: Marked, assignment: Assignment, images: Images): string {
  const title = escapeXml(`${assignment.title}: ${who(one)}`);
  const penalty =
    assignment.latePenalty > 0 ? `, which costs ${Math.round(100 * assignment.latePenalty)}%` : "";
  const warnings = [...(one.late ? [`It was late${penalty}: ${one.late}`] : []), ...one.troubles];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${styles}</style>
<h1>${title}</h1>
<p><b>${pointsOf(one, assignment)} of ${totalPoints(assignment)} points</b></p>
${warnings.map((warning) => `<p class="warning">${escapeXml(warning)}.</p>`).join("\n")}
${one.marks.map((mark) => itemHtml(mark, images)).join("\n")}
</html>
`;
}
