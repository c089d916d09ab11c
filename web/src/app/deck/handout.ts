// A deck as one HTML file for print: no script, and nothing to fetch.

import { drawFigure, partToShow } from "../../designs/figures.ts";
import { narrate } from "../../designs/narration.ts";
import { formatNumber, shorten } from "../../math/format-number.ts";
import { pictureArea } from "../../scene/picture-area.ts";
import { textRuns } from "../../scene/rich-text.ts";
import { areaOfInterest, escapeXml, svgDocument } from "../../views/svg/document.ts";
import type { Bench } from "../lab/store.ts";
import { figureIn } from "../lab/view-actions.ts";
import { operandLabels, sceneTitle } from "../present/scene-title.ts";
import { shareLink } from "../share/links.ts";
import { loadScene } from "../share/load-scene.ts";
import { drawQr } from "../share/qr.ts";
import { type Deck, deckName, type Slide } from "./format.ts";
import styles from "./handout.css?raw";

/** A longer link's code is too fine at the size that it is printed. */
const LONGEST_PRINTED_LINK = 300;

function richHtml(text: string): string {
  const runs = textRuns(text).map(({ text: run, level }) =>
    level === "base" ? escapeXml(run) : `<${level}>${escapeXml(run)}</${level}>`,
  );
  return runs.join("");
}

/** As an image of its own, so that the ids inside one figure cannot clash with another's. */
function imageHtml(svg: string, description: string): string {
  return `<img src="data:image/svg+xml,${encodeURIComponent(svg)}" alt="${escapeXml(description)}">`;
}

function figureHtml(bench: Bench, pane: number): string {
  const { frame, parts, radix } = bench;
  const figure = figureIn(bench, pane);
  const diagram = drawFigure(figure, partToShow(figure, parts[figure.id], frame), frame.run);
  const title = `${figure.title}, cycle ${frame.cycle}`;
  const area = pictureArea(diagram, areaOfInterest(diagram, frame));
  const heading = diagram.heading ? `<p class="heading">${escapeXml(diagram.heading)}</p>` : "";
  return heading + imageHtml(svgDocument({ diagram, frame, radix, title, area }), title);
}

function linkHtml(link: string): string {
  const qr = link.length <= LONGEST_PRINTED_LINK ? drawQr(link) : undefined;
  const code = qr && `<svg viewBox="0 0 ${qr.size} ${qr.size}"><path d="${qr.path}"/></svg>`;
  return `<a href="${escapeXml(link)}">${code ?? ""}Run it live</a>`;
}

/** A slide is drawn as the clicker leaves it, with its values filled in, but links to its start. */
function sceneHtml(start: Bench, until = 0): string {
  const { cycle, run } = start.frame;
  const bench = { ...start, frame: run.frame(Math.max(cycle, Math.min(until, run.lastCycle))) };
  const { multiplier, frame, radix, views } = bench;
  const show = (value: bigint): string => shorten(formatNumber(value, radix), 21);
  const facts = [sceneTitle(bench), ...operandLabels(bench).map(({ label }) => label)];
  const sentence = `Cycle ${frame.cycle}. ${narrate(multiplier.design, frame, show)}`;
  return `<figure>${views.map((_, pane) => figureHtml(bench, pane)).join("")}</figure>
${linkHtml(shareLink(start))}
<p class="facts">${richHtml(facts.join(" · "))}</p>
<p>${richHtml(sentence)}</p>`;
}

/** A scene that does not open is said to be missing, and the other slides are still drawn. */
async function drawSlide({
  scene,
  until,
}: Slide): Promise<{ picture: string; warnings: string[] }> {
  try {
    const { bench, warnings } = await loadScene(scene);
    return { picture: sceneHtml(bench, until), warnings };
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
  const sections: string[] = [];
  const troubled: number[] = [];
  for (const [index, slide] of deck.slides.entries()) {
    onSlide(index);
    // Lets the page show its progress between two runs.
    await new Promise((resolve) => setTimeout(resolve));
    const { picture, warnings } = await drawSlide(slide);
    if (warnings.length > 0) troubled.push(index + 1);
    const pieces = [
      `<h2>${index + 1}. ${richHtml(deckName(slide))}</h2>`,
      ...warnings.map((warning) => `<p class="warning">${escapeXml(warning)}</p>`),
      picture,
      hasNotes ? `<p class="notes">${richHtml(slide.notes)}</p>` : "",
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
