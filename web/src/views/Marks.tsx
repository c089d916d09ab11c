import { createElement, memo, type ReactElement, type ReactNode, useMemo } from "react";
import type { Radix } from "../math/format-number.ts";
import type { Frame } from "../scene/frame.ts";
import type { Mark } from "../scene/marks.ts";
import { plainText } from "../scene/rich-text.ts";
import { drawMark } from "./svg/draw-mark.ts";
import { drawLargeMark } from "./svg/large-type.ts";
import { inDrawingOrder, type MarkState, stateOf } from "./svg/mark-state.ts";
import type { SvgNode } from "./svg/node.ts";
import "./marks.css";

interface MarkProps extends MarkState {
  mark: Mark;
  isSelected: boolean;
  scale: number;
  hasLargeType: boolean;
  onPick: ((mark: Mark) => void) | undefined;
}

function pageTheme(name: string): string {
  return `var(--${name})`;
}

function toReact(item: SvgNode | string, key: number): ReactNode {
  if (typeof item === "string") return item;
  return createElement(item.tag, { ...item.attributes, key }, ...item.children.map(toReact));
}

/** A symbol without a meaning of its own leads to the RTL that it stands for. */
function respondsToClicks(mark: Mark): boolean {
  if (mark.selects || mark.opens) return true;
  return mark.kind === "symbol" && !["region", "junction", "cursor"].includes(mark.symbol);
}

/** Only the marks whose state has changed are drawn again. */
const MarkGroup = memo(function MarkGroup(props: MarkProps): ReactElement | null {
  const { mark, isSelected, scale, hasLargeType, onPick, ...state } = props;
  if (state.tone === "hidden") return null;
  const signal = mark.kind === "readout" && typeof mark.source === "string" ? mark.source : null;
  const title = mark.title ?? signal;
  const isPickable = onPick && respondsToClicks(mark);
  const draw = hasLargeType ? drawLargeMark : drawMark;
  const classes = [
    `mark ${mark.kind} tone-${state.tone}`,
    mark.kind === "symbol" && mark.symbol,
    isSelected && "selected",
    isPickable && "pickable",
  ];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the tabs, the transport and the debugger reach the same places by keyboard
    <g
      className={classes.filter(Boolean).join(" ")}
      transform={state.transform}
      data-signal={signal}
      data-selects={mark.selects}
      onClick={isPickable ? () => onPick(mark) : undefined}
    >
      {title && <title>{plainText(title)}</title>}
      {draw(mark, state, pageTheme, scale).map(toReact)}
    </g>
  );
});

interface MarksProps {
  marks: readonly Mark[];
  frame: Frame;
  radix: Radix;
  scale?: number;
  hasLargeType?: boolean;
  selection?: string;
  onPick?: (mark: Mark) => void;
}

export function Marks(props: MarksProps): ReactElement {
  const { marks, frame, radix, scale = 1, hasLargeType = false, selection, onPick } = props;
  const ordered = useMemo(() => inDrawingOrder(marks), [marks]);
  const groups = ordered.map((mark, index) => (
    <MarkGroup
      key={index}
      mark={mark}
      {...stateOf(mark, frame, radix)}
      isSelected={selection !== undefined && mark.selects === selection}
      scale={mark.kind === "readout" ? scale : 1}
      hasLargeType={hasLargeType}
      onPick={onPick}
    />
  ));
  return <>{groups}</>;
}
