// The pictures that are kept of each toy: which ones, where, and in what form.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { range } from "../../web/src/math/arrays.ts";
import { areaOfInterest, svgDocument } from "../../web/src/views/svg/document.ts";
import { isSameState, stateOf } from "../../web/src/views/svg/mark-state.ts";

const MOST_PARTS = 6;

export function folderOf(info) {
  return join(import.meta.dirname, "../conformance/pictures", info.id);
}

export function storedFiles(info) {
  return existsSync(folderOf(info)) ? readdirSync(folderOf(info)) : [];
}

/** Of parts that differ only in a number, the first and the last stand for all. */
function tellingParts({ parts }) {
  const ids = parts?.choices.map(({ id }) => id) ?? [""];
  const kindOf = (id) => id.replace(/\d+/g, "#");
  const kinds = ids.filter((id) => {
    const alike = ids.filter((other) => kindOf(other) === kindOf(id));
    return id === alike[0] || id === alike.at(-1);
  });
  return kinds.filter((_, index) => index % Math.ceil(kinds.length / MOST_PARTS) === 0);
}

/** Cycles spread evenly over those in which many of a diagram's marks change. */
function tellingCycles(diagram, run, count) {
  const marks = diagram.marks(diagram.home ?? diagram.bounds);
  const first = run.timeline.startOf("compute");
  const statesIn = (cycle) => {
    const frame = run.frame(cycle);
    return marks.map((mark) => stateOf(mark, frame, "hex"));
  };
  let before = statesIn(first - 1);
  const scored = range(run.lastCycle - first).map((step) => {
    const states = statesIn(first + step);
    const changes = states.filter((state, index) => !isSameState(state, before[index])).length;
    before = states;
    return { cycle: first + step, changes };
  });
  const ranked = scored.map(({ changes }) => changes).sort((a, b) => b - a);
  const busy = scored.filter(
    ({ changes }) => changes >= Math.min(ranked[0] / 2, ranked[count - 1]),
  );
  return range(count).map((index) => busy[Math.floor(((index + 0.5) * busy.length) / count)].cycle);
}

/**
 * A design's main toy has three pictures of a figure, or one of each telling part; its other toys
 * have two. A cycle that is stored stays, so that a redrawn figure changes the same files.
 */
export function shotsOf(info, figure, run) {
  const isMain = info.id === `${info.design}-toy`;
  const parts = tellingParts(figure).slice(isMain ? 0 : -2);
  const count = Math.max(1, Math.floor((isMain ? 3 : 2) / parts.length));
  return parts.flatMap((part) => {
    const prefix = `${figure.id}${part && `.${part}`}@`;
    const stored = storedFiles(info)
      .filter((file) => file.startsWith(prefix))
      .map((file) => Number.parseInt(file.slice(prefix.length), 10));
    const diagram = figure.draw(part, run.frame(0));
    const cycles = stored.length === count ? stored : tellingCycles(diagram, run, count);
    return cycles.map((cycle) => ({ part, cycle, file: `${prefix}${cycle}.svg` }));
  });
}

/** The SVG that the page would export. */
export function pictureOf(figure, { part, cycle }, run) {
  const diagram = figure.draw(part, run.frame(0));
  const frame = run.frame(cycle);
  const area = areaOfInterest(diagram, frame);
  return svgDocument({ diagram, frame, radix: "hex", title: figure.title, area });
}

/** Stated once on the root, from which every element inherits them. */
const INHERITED = [
  'stroke-linejoin="round"',
  'stroke-opacity="1"',
  'fill-opacity="1"',
  'fill="none"',
  'text-anchor="middle"',
  'font-size="14"',
  'font-weight="500"',
];

/** The same picture in half the bytes, an element to a line. It loses the halo round its text. */
export function compact(svg) {
  const inherited = new RegExp(` (${INHERITED.join("|")})`, "g");
  return svg
    .replace(/<path [^>]*stroke-opacity="0"[^>]*><\/path>/g, "")
    .replace(/ paint-order="stroke" stroke="[^"]*" stroke-width="[^"]*"/g, "")
    .replace(inherited, "")
    .replace(/font-family="[^"]*monospace"/g, 'font-family="monospace"')
    .replace("<svg ", `<svg ${INHERITED.join(" ")} `)
    .replace(/<g>(.*?)<\/g>\n/g, "$1")
    .replace(/ [\w-]+="[^"]*"/g, (attribute) => attribute.replace(/(\.\d)\d+/g, "$1"))
    .replace(/(<(\w+)[^<>]*)><\/\2>/g, "$1/>")
    .replace(/>\n?<(?!tspan|\/tspan|\/text)/g, ">\n<");
}
