// Says what the symbols of a formula, an abbreviation or a figure's label mean, on hover or tap.
import { findModel } from "../../designs/catalog.ts";
import { create } from "../../views/elements.ts";
import { node, richContent } from "../../views/svg/node.ts";
import { meaningOf, symbolsInFormula, symbolsInLabel } from "./symbols.ts";
import "./tips.css";

const HOVER_MS = 450;
const GAP = 6;

interface Subject {
  element: Element;
  symbols: string[];
  places: string[];
}

const tip = Object.assign(document.createElement("dl"), {
  className: "popup symbol-tip",
  role: "tooltip",
});
let shownFor: Element | undefined;
let timer: number | undefined;

/** A figure's labels take no pointer events, so they are found by their place. */
function labelAt(target: Element, x: number, y: number): Element | undefined {
  return [...(target.closest("svg[role=img]")?.querySelectorAll("text") ?? [])].find((label) => {
    const { left, right, top, bottom } = label.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom;
  });
}

function subjectOf({ target, clientX, clientY }: MouseEvent): Subject | undefined {
  if (!(target instanceof Element) || target.closest(".presenter")) return undefined;
  const label = labelAt(target, clientX, clientY);
  if (label) {
    const info = findModel(label.closest<HTMLElement>("[data-model]")?.dataset.model ?? "");
    const text = [...label.childNodes].map(({ textContent }) => textContent).join(" ");
    return (
      info && { element: label, symbols: symbolsInLabel(text), places: [info.design, info.family] }
    );
  }
  const lesson = target.closest<HTMLElement>("[data-lesson]")?.dataset.lesson;
  const element = target.closest(".katex, abbr");
  if (!lesson || !element) return undefined;
  const tex = element.querySelector("annotation")?.textContent;
  return {
    element,
    symbols: tex ? symbolsInFormula(tex) : [element.textContent],
    places: [lesson],
  };
}

function typeset(tag: string, text: string): ChildNode {
  return create(node(tag, {}, ...richContent(text)), tip);
}

function hide(): void {
  window.clearTimeout(timer);
  shownFor = undefined;
  tip.remove();
}

function explain(event: MouseEvent): void {
  const subject = subjectOf(event);
  if (subject && subject.element === shownFor) return;
  hide();
  const rows = subject?.symbols.flatMap((symbol) => {
    const meaning = meaningOf(symbol, subject.places);
    return meaning ? [typeset("dt", symbol), typeset("dd", meaning)] : [];
  });
  if (!subject || !rows?.length) return;
  shownFor = subject.element;
  tip.replaceChildren(...rows);
  document.body.append(tip);
  const { top, bottom } = subject.element.getBoundingClientRect();
  const fitsBelow = bottom + GAP + tip.offsetHeight <= innerHeight;
  const left = Math.min(
    event.clientX,
    document.documentElement.clientWidth - tip.offsetWidth - GAP,
  );
  tip.style.left = `${Math.max(GAP, left)}px`;
  tip.style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - GAP - tip.offsetHeight)}px`;
}

/** The first tap is what loads this script, and is answered too. */
export function watchPointer(firstSign: Event): void {
  if (firstSign.type === "pointerdown") explain(firstSign as PointerEvent);
  window.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    window.clearTimeout(timer);
    if (event.buttons > 0) hide();
    else if (shownFor) explain(event);
    else timer = window.setTimeout(explain, HOVER_MS, event);
  });
  window.addEventListener("click", explain);
  for (const ending of ["keydown", "scroll", "hashchange"])
    window.addEventListener(ending, hide, true);
}
