// Most of a figure's elements would be wires, and a browser pays for each element in every step.
// So the wires that look alike are one path.
import type { Radix } from "../math/format-number.ts";
import type { Frame } from "../scene/frame.ts";
import type { Mark, Tone } from "../scene/marks.ts";
import { patchChildren } from "./elements.ts";
import { pageTheme, withPaintClass } from "./paint-classes.ts";
import { drawMark } from "./svg/draw-mark.ts";
import { isLive, stateOf } from "./svg/mark-state.ts";
import { node, type SvgNode } from "./svg/node.ts";

const BACK_TO_FRONT: Tone[] = ["idle", "normal", "near", "active", "wrong"];

interface Strand {
  mark: Mark;
  tone: Tone;
  pathsByTone: Partial<Record<Tone, SvgNode[]>>;
}

/** A wire that answers the pointer needs an element of its own. */
export function isBundled(mark: Mark): boolean {
  return mark.kind === "wire" && !mark.selects && !mark.opens && !mark.title;
}

function pathsIn(tone: Tone, strands: Strand[]): SvgNode[] {
  const byClass = new Map<string, string>();
  for (const { mark, tone: present, pathsByTone } of strands) {
    if (present !== tone) continue;
    pathsByTone[tone] ??= drawMark(mark, { tone }, pageTheme, 1).map(withPaintClass);
    for (const { attributes } of pathsByTone[tone]) {
      const className = String(attributes.className);
      byClass.set(className, `${byClass.get(className) ?? ""}${attributes.d}`);
    }
  }
  return [...byClass].map(([className, d]) => node("path", { className, d }));
}

export class WireBundle {
  private readonly group: Element;
  private drawn: SvgNode[] = [];
  private strands: Strand[] = [];
  private live: Strand[] = [];

  constructor(group: Element) {
    this.group = group;
  }

  /** Takes other wires. */
  place(wires: readonly Mark[], frame: Frame, radix: Radix): void {
    this.strands = wires.map((mark) => ({
      mark,
      tone: stateOf(mark, frame, radix).tone,
      pathsByTone: {},
    }));
    this.live = this.strands.filter(({ mark }) => isLive(mark));
    this.draw();
  }

  step(frame: Frame, radix: Radix): void {
    let hasChanged = false;
    for (const strand of this.live) {
      const { tone } = stateOf(strand.mark, frame, radix);
      hasChanged ||= tone !== strand.tone;
      strand.tone = tone;
    }
    if (hasChanged) this.draw();
  }

  private draw(): void {
    const wanted = BACK_TO_FRONT.map((tone) =>
      node("g", { className: `mark wire tone-${tone}` }, ...pathsIn(tone, this.strands)),
    );
    patchChildren(this.group, this.drawn, wanted);
    this.drawn = wanted;
  }
}
