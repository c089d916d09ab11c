import type { Diagram } from "../../scene/figure.ts";
import { valueIn } from "../../scene/frame.ts";
import { center, contains } from "../../scene/geometry.ts";

/** A clicker cannot pan, so a large diagram that follows nothing is made to follow what is lit. */
export function followingActivity(diagram: Diagram): Diagram {
  if (diagram.follow || !diagram.home) return diagram;
  const boxed = diagram.marks(diagram.bounds).filter((mark) => "box" in mark);
  return {
    ...diagram,
    follow(frame, visible) {
      const lit = boxed
        .filter(({ tone = "normal" }) => valueIn(tone, frame) === "active")
        .map(({ box }) => center(box));
      return lit.some((place) => contains(visible, place)) ? undefined : lit[0];
    },
  };
}
