import { type ReactElement, type RefObject, useRef } from "react";
import type { Frame } from "../../engine/frame.ts";
import { type Content, patchChildren } from "../../views/elements.ts";
import { useShowing } from "../../views/steps.ts";
import { richContent } from "../../views/svg/node.ts";
import { useRunSteps } from "./viewer.ts";

/** Fills an element with what `draw` makes of each frame. React must give it no children. */
export function useLiveContent<Box extends Element>(
  draw: (frame: Frame, box: Box) => Content[],
): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  const shown = useRef<Content[]>([]);
  useShowing(useRunSteps(), (frame) => {
    const wanted = draw(frame, ref.current as Box);
    patchChildren(ref.current as Box, shown.current, wanted);
    shown.current = wanted;
  });
  return ref;
}

/** Rich text that changes in most steps. */
export function LiveText({ text }: { text(frame: Frame): string }): ReactElement {
  return <span ref={useLiveContent<HTMLElement>((frame) => richContent(text(frame)))} />;
}
