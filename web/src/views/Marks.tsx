import { type MouseEvent, type ReactElement, useMemo, useRef } from "react";
import type { Radix } from "../math/format-number.ts";
import type { Mark } from "../scene/marks.ts";
import { type Look, MarkElements } from "./mark-elements.ts";
import { type Steps, useShowing } from "./steps.ts";
import "./diagram.css";

interface Props {
  marks: readonly Mark[];
  steps: Steps;
  radix: Radix;
  /** From the diagram's units to the picture's. */
  transform?: string;
  scale?: number;
  hasLargeType?: boolean;
  selection?: string;
  onPick?: (mark: Mark) => void;
}

export function Marks(props: Props): ReactElement {
  const { marks, steps, radix, transform, selection, onPick } = props;
  const { scale = 1, hasLargeType = false } = props;
  const takesClicks = onPick !== undefined;
  const look = useMemo(
    (): Look => ({ marks, radix, scale, hasLargeType, selection, takesClicks }),
    [marks, radix, scale, hasLargeType, selection, takesClicks],
  );
  const group = useRef<SVGGElement>(null);
  const elements = useRef<MarkElements>(undefined);
  useShowing(steps, (frame) => {
    elements.current ??= new MarkElements(group.current as SVGGElement);
    elements.current.show(frame, look);
  });

  const pick = ({ target }: MouseEvent): void => {
    const mark = elements.current?.markAt(target as Element);
    if (mark) onPick?.(mark);
  };
  // biome-ignore lint/a11y/noStaticElementInteractions: the tabs, the transport and the debugger reach the same places by keyboard
  return <g ref={group} transform={transform} onClick={pick} />;
}
