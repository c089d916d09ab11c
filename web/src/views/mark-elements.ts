// Marks in the page. A step touches only those whose state has changed, which takes a fraction
// of the time that React needs to find them among a thousand elements.
import { at, range } from "../math/arrays.ts";
import type { Radix } from "../math/format-number.ts";
import type { Frame } from "../scene/frame.ts";
import type { Mark, Tone } from "../scene/marks.ts";
import { plainText } from "../scene/rich-text.ts";
import { create, patch } from "./elements.ts";
import { pageTheme, withPaintClass } from "./paint-classes.ts";
import { drawMark } from "./svg/draw-mark.ts";
import { atLeastLegible, drawLargeMark } from "./svg/large-type.ts";
import {
  inLayers,
  isLive,
  isSameState,
  LAYER_COUNT,
  type MarkState,
  stateOf,
  WIRE_LAYER,
} from "./svg/mark-state.ts";
import { node, type SvgNode } from "./svg/node.ts";
import { isBundled, WireBundle } from "./wire-bundle.ts";

/** All but the frame that decides how marks are drawn. */
export interface Look {
  marks: readonly Mark[];
  radix: Radix;
  scale: number;
  hasLargeType: boolean;
  selection: string | undefined;
  takesClicks: boolean;
}

interface Drawn {
  state: MarkState;
  drawing: SvgNode;
}

interface Placed {
  mark: Mark;
  element: ChildNode;
  shown: Drawn;
  lastByTone: Partial<Record<Tone, Drawn>>;
}

interface Layer {
  group: Element;
  placed: Placed[];
}

const EMPTY = node("g", {});

/** A symbol without a meaning of its own leads to the RTL that it stands for. */
function respondsToClicks(mark: Mark): boolean {
  if (mark.selects || mark.opens) return true;
  return mark.kind === "symbol" && !["region", "junction", "cursor"].includes(mark.symbol);
}

function drawGroup(mark: Mark, state: MarkState, look: Look): SvgNode {
  if (state.tone === "hidden") return EMPTY;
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
  const children = draw(mark, state, pageTheme, look.scale).map((item) =>
    withPaintClass(atLeastLegible(item, look.scale)),
  );
  if (title) children.unshift(node("title", {}, plainText(title)));
  return { tag: "g", attributes, children };
}

/** Most changes are of the tone alone, back to one that the mark has had. */
function redraw(placed: Placed, state: MarkState, look: Look): void {
  const known = placed.lastByTone[state.tone];
  const isKnown = known && isSameState(known.state, state);
  const wanted = isKnown ? known : { state, drawing: drawGroup(placed.mark, state, look) };
  patch(placed.element, placed.shown.drawing, wanted.drawing);
  placed.lastByTone[placed.shown.state.tone] = placed.shown;
  placed.shown = wanted;
}

/** The elements of the marks before serve again, since a panned grid repeats itself. */
function place(layer: Layer, marks: Mark[], frame: Frame, look: Look): void {
  const before = layer.placed;
  layer.placed = marks.map((mark, index) => {
    const state = stateOf(mark, frame, look.radix);
    const drawing = drawGroup(mark, state, look);
    const old = before[index];
    if (old) patch(old.element, old.shown.drawing, drawing);
    const element = old?.element ?? layer.group.appendChild(create(drawing, layer.group));
    return { mark, element, shown: { state, drawing }, lastByTone: {} };
  });
  for (const { element } of before.slice(marks.length)) element.remove();
}

export class MarkElements {
  private readonly layers: Layer[];
  private readonly wires: WireBundle;
  private look: Look | undefined;
  private live: Placed[] = [];

  constructor(root: SVGGElement) {
    const newGroup = (): Element => create(EMPTY, root) as Element;
    this.layers = range(LAYER_COUNT).map(() => ({ group: newGroup(), placed: [] }));
    root.replaceChildren(...this.layers.map(({ group }) => group));
    const bundle = newGroup();
    at(this.layers, WIRE_LAYER).group.before(bundle);
    this.wires = new WireBundle(bundle);
  }

  /** With the same `look` as last time, this is a step. */
  show(frame: Frame, look: Look): void {
    if (look === this.look) {
      for (const placed of this.live) {
        const state = stateOf(placed.mark, frame, look.radix);
        if (!isSameState(state, placed.shown.state)) redraw(placed, state, look);
      }
      this.wires.step(frame, look.radix);
      return;
    }
    this.wires.place(look.marks.filter(isBundled), frame, look.radix);
    const single = look.marks.filter((mark) => !isBundled(mark));
    for (const [index, marks] of inLayers(single).entries()) {
      place(at(this.layers, index), marks, frame, look);
    }
    this.live = this.all().filter(({ mark }) => isLive(mark));
    this.look = look;
  }

  /** The mark that a click on `target` picks. */
  markAt(target: Element): Mark | undefined {
    const group = target.closest(".pickable");
    return this.all().find(({ element }) => element === group)?.mark;
  }

  private all(): Placed[] {
    return this.layers.flatMap(({ placed }) => placed);
  }
}
