// A deck as one HTML file for print: no script, and nothing to fetch.

import { kindOf } from "../../course/deck.ts";
import { markdownHtml, type Surroundings } from "../../course/markdown.ts";
import styles from "../../course/paper.css?raw";
import { designTitle } from "../../designs/titles.ts";
import { absoluteLink } from "../../links/link.ts";
import { seededRandom } from "../../math/random.ts";
import { pictureArea } from "../../scene/figure.ts";
import { areaOfInterest, escapeXml, serialize, svgDocument } from "../../views/svg/document.ts";
import { richContent } from "../../views/svg/node.ts";
import { type Cell, readFields } from "../../worksheets/worksheet.ts";
import { readWorksheetLink } from "../../worksheets/worksheets.ts";
import { sharedMultiplier } from "../fetch-multiplier.ts";
import { readRaceLink } from "../race/link.ts";
import { sharedOperands } from "../race/operands.ts";
import { racerOf } from "../race/racer.ts";
import { drawQr } from "../share/qr.ts";
import { narration, operandLabels, sceneTitle } from "../viewer/captions.tsx";
import { openScene, warningsOf } from "../viewer/open-scene.ts";
import { shareLink } from "../viewer/restore.ts";
import { diagramIn, figureIn, type View } from "../viewer/viewer.ts";
import { type Deck, deckName, type Slide } from "./format.ts";

/** A longer link's code is too fine at the size that it is printed. */
const LONGEST_PRINTED_LINK = 300;

function richHtml(text: string): string {
  return richContent(text).map(serialize).join("");
}

function textHtml(text: string, surroundings: Surroundings): string {
  const html = markdownHtml(text, { ...surroundings, folder: "decks" });
  return html.replaceAll('<a href="#/', `<a href="${escapeXml(absoluteLink("#/"))}`);
}

function tableHtml(columns: string[], rows: Cell[][]): string {
  const cellHtml = (cell: Cell): string =>
    typeof cell === "object"
      ? `<td><b>${richHtml(cell.marked)}</b>`
      : `<td>${richHtml(String(cell))}`;
  const head = columns.map((column) => `<th>${richHtml(column)}`).join("");
  return `<table><tr>${head}${rows.map((row) => `<tr>${row.map(cellHtml).join("")}`).join("")}</table>`;
}

/** As an image of its own, so that the ids inside one figure cannot clash with another's. */
function imageHtml(svg: string, description: string): string {
  return `<img src="data:image/svg+xml,${encodeURIComponent(svg)}" alt="${escapeXml(description)}">`;
}

function figureHtml(view: View, pane: number): string {
  const { frame, radix } = view;
  const figure = figureIn(view, pane);
  const diagram = diagramIn(view, pane);
  const title = `${figure.title}, cycle ${frame.cycle}`;
  const area = pictureArea(
    diagram,
    areaOfInterest(diagram, frame),
    view.product?.multiplier.model.info.toy,
  );
  const heading = diagram.heading ? `<p class="heading">${escapeXml(diagram.heading)}</p>` : "";
  return heading + imageHtml(svgDocument({ diagram, frame, radix, title, area }), title);
}

function linkHtml(link: string): string {
  const qr = link.length <= LONGEST_PRINTED_LINK ? drawQr(link) : undefined;
  const code = qr && `<svg viewBox="0 0 ${qr.size} ${qr.size}"><path d="${qr.path}"/></svg>`;
  return `<a class="live" href="${escapeXml(link)}">${code ?? ""}Run it live</a>`;
}

/** A slide is drawn as the clicker leaves it, with its values filled in, but links to its start. */
function sceneHtml(start: View, until = 0): string {
  const { cycle, run } = start.frame;
  const view = { ...start, frame: run.frame(Math.max(cycle, Math.min(until, run.lastCycle))) };
  const { frame, views } = view;
  const facts = [sceneTitle(view), ...operandLabels(view).map(({ label }) => label)];
  const sentence = `Cycle ${frame.cycle}. ${narration(view, 21)}`;
  return `<figure>${views.map((_, pane) => figureHtml(view, pane)).join("")}</figure>
${linkHtml(shareLink(start))}
<p class="facts">${richHtml(facts.join(" · "))}</p>
<p>${richHtml(sentence)}</p>`;
}

function worksheetHtml(link: string): string {
  const { sheet, texts } = readWorksheetLink(link);
  const { columns, rows, conclusion } = sheet.work(readFields(sheet.fields, texts));
  const given = Object.entries(texts).map((pair) => pair.join(" = "));
  return `<p class="facts">${richHtml([sheet.title, ...given].join(" · "))}</p>
${tableHtml(columns, rows)}<p>${richHtml(conclusion)}</p>`;
}

async function raceHtml(link: string): Promise<string> {
  const { entrants, operands: given } = readRaceLink(link).setup;
  const multipliers = await Promise.all(entrants.map(({ model }) => sharedMultiplier(model)));
  const operands = given ?? sharedOperands(multipliers, seededRandom(1n));
  const rows = multipliers.map((multiplier) => {
    const { info } = multiplier.model;
    return [designTitle(info), info.id, racerOf(multiplier, operands).length];
  });
  return tableHtml(["Design", "Model", "Cycles to the finish"], rows);
}

/** A scene that does not open is said to be missing, and the other slides are still drawn. */
async function drawSlide({
  scene,
  until,
}: Slide): Promise<{ picture: string; warnings: string[] }> {
  if (!scene) return { picture: "", warnings: [] };
  try {
    if (kindOf(scene) !== "lab") {
      const table = kindOf(scene) === "race" ? await raceHtml(scene) : worksheetHtml(scene);
      return { picture: linkHtml(absoluteLink(scene)) + table, warnings: [] };
    }
    const { view } = await openScene(scene);
    return { picture: sceneHtml(view, until), warnings: warningsOf(view) };
  } catch (error) {
    return { picture: "", warnings: [`This scene did not open. ${(error as Error).message}`] };
  }
}

/** `troubled` numbers the slides that are not as the deck asks. */
export async function writeHandout(
  deck: Deck,
  hasNotes: boolean,
  onSlide: (index: number) => void,
): Promise<{ html: string; troubled: number[] }> {
  const { images } = deck;
  const sections: string[] = [];
  const troubled: number[] = [];
  for (const [index, slide] of deck.slides.entries()) {
    onSlide(index);
    // Lets the page show its progress between two runs.
    await new Promise((resolve) => setTimeout(resolve));
    const { picture, warnings } = await drawSlide(slide);
    if (warnings.length > 0) troubled.push(index + 1);
    const pieces = [
      `<h2>${index + 1}. ${textHtml(deckName(slide), { isInline: true })}</h2>`,
      textHtml(slide.text ?? "", { images }),
      ...warnings.map((warning) => `<p class="warning">${escapeXml(warning)}</p>`),
      picture,
      hasNotes && slide.notes
        ? `<div class="notes">${textHtml(slide.notes, { images })}</div>`
        : "",
    ];
    sections.push(`<section>\n${pieces.join("\n")}\n</section>`);
  }
  const title = escapeXml(deckName(deck));
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${styles}</style>
<h1>${title}</h1>
${sections.join("\n")}
</html>
`;
  return { html, troubled };
}
