// Marks in the page. A step touches only those whose state has changed, which takes a fraction
// of the time that React needs to find them among a thousand elements.
import type { Radix } from "../math/format-number.ts";
import type { Frame } from "../scene/frame.ts";
import type { Mark } from "../scene/marks.ts";
import { plainText } from "../scene/rich-text.ts";
import { drawMark } from "./svg/draw-mark.ts";
import { drawLargeMark } from "./svg/large-type.ts";
import { inDrawingOrder, isLive, isSameState, type MarkState, stateOf } from "./svg/mark-state.ts";
import { node, type SvgNode } from "./svg/node.ts";
import { create, patch } from "./svg-elements.ts";

/** All but the frame that decides how marks are drawn. */
export interface Look {
  marks: readonly Mark[];
  radix: Radix;
  scale: number;
  hasLargeType: boolean;
  selection: string | undefined;
  takesClicks: boolean;
}

interface Placed {
  mark: Mark;
  state: MarkState;
  drawing: SvgNode;
  element: ChildNode;
}

const HIDDEN = node("g", {});

function pageTheme(name: string): string {
  return `var(--${name})`;
}

/** A symbol without a meaning of its own leads to the RTL that it stands for. */
function respondsToClicks(mark: Mark): boolean {
  if (mark.selects || mark.opens) return true;
  return mark.kind === "symbol" && !["region", "junction", "cursor"].includes(mark.symbol);
}

function drawGroup(mark: Mark, state: MarkState, look: Look): SvgNode {
  if (state.tone === "hidden") return HIDDEN;
  const source = mark.kind === "readout" ? mark.source : undefined;
  const signal = typeof source === "string" ? source : undefined;
  const title = mark.title ?? signal;
  const classes = [
    `mark ${mark.kind} tone-${state.tone}`,
    mark.kind === "symbol" && mark.symbol,
    look.selection !== undefined && mark.selects === look.selection && "selected",
    look.takesClicks && respondsToClicks(mark) && "pickable",
  ];
  const attributes = {
    className: classes.filter(Boolean).join(" "),
    transform: state.transform,
    dataSignal: signal,
    dataSelects: mark.selects,
  };
  const draw = look.hasLargeType ? drawLargeMark : drawMark;
  const children = draw(mark, state, pageTheme, look.scale);
  if (title) children.unshift(node("title", {}, plainText(title)));
  return { tag: "g", attributes, children };
}

function redraw(placed: Placed, state: MarkState, look: Look): void {
  const drawing = drawGroup(placed.mark, state, look);
  patch(placed.element, placed.drawing, drawing);
  placed.state = state;
  placed.drawing = drawing;
}

export class MarkLayer {
  private readonly group: SVGGElement;
  private look: Look | undefined;
  private placed: Placed[] = [];
  private live: Placed[] = [];

  constructor(group: SVGGElement) {
    this.group = group;
    group.replaceChildren();
  }

  /** With the same `look` as last time, this is a step. */
  show(frame: Frame, look: Look): void {
    if (look === this.look) this.step(frame, look);
    else this.place(frame, look);
  }

  /** The mark that a click on `target` picks. */
  markAt(target: Element): Mark | undefined {
    const group = target.closest(".pickable");
    return this.placed.find(({ element }) => element === group)?.mark;
  }

  private step(frame: Frame, look: Look): void {
    for (const placed of this.live) {
      const state = stateOf(placed.mark, frame, look.radix);
      if (!isSameState(state, placed.state)) redraw(placed, state, look);
    }
  }

  /** The elements of the marks before serve again, since a panned grid repeats itself. */
  private place(frame: Frame, look: Look): void {
    const before = this.placed;
    this.placed = inDrawingOrder(look.marks).map((mark, index) => {
      const state = stateOf(mark, frame, look.radix);
      const drawing = drawGroup(mark, state, look);
      const old = before[index];
      if (old) patch(old.element, old.drawing, drawing);
      const element = old?.element ?? this.group.appendChild(create(drawing));
      return { mark, state, drawing, element };
    });
    for (const { element } of before.slice(this.placed.length)) element.remove();
    this.live = this.placed.filter(({ mark }) => isLive(mark));
    this.look = look;
  }
}
