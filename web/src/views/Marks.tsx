import { memo, type ReactElement, useMemo } from "react";
import { formatDigits, type Radix } from "../math/format-number.ts";
import { type Frame, valueIn } from "../scene/frame.ts";
import { type Mark, type ReadoutMark, readoutValue, type Tone } from "../scene/marks.ts";
import { plainText } from "../scene/rich-text.ts";
import { wirePaths } from "./paths.ts";
import { ReadoutShape } from "./ReadoutShape.tsx";
import { SvgRichText } from "./RichText.tsx";
import { SymbolShape } from "./SymbolShape.tsx";
import "./marks.css";

/** A mark's live properties in one frame. React redraws only the marks whose state changed. */
interface MarkState {
  tone: Tone;
  content: string | undefined;
  chosen?: number;
  level?: number;
  transform?: string;
}

interface MarkProps extends MarkState {
  mark: Mark;
  isSelected: boolean;
  scale: number;
  onPick: ((mark: Mark) => void) | undefined;
}

function layerOf(mark: Mark): number {
  if (mark.kind === "symbol") return mark.symbol === "region" || mark.symbol === "unit" ? 0 : 2;
  return { wire: 1, readout: 3, text: 4 }[mark.kind];
}

function readoutState(mark: ReadoutMark, frame: Frame, radix: Radix, tone: Tone): MarkState {
  const value = readoutValue(mark, frame);
  if (value === undefined) return { tone, content: "" };
  const signal = typeof mark.source === "string" ? mark.source : undefined;
  return {
    tone: signal && frame.isCorrupted(signal) ? "wrong" : tone,
    content: formatDigits(value, mark.radix ?? radix, signal ? frame.width(signal) : mark.bits),
  };
}

function stateOf(mark: Mark, frame: Frame, radix: Radix): MarkState {
  const tone = valueIn(mark.tone ?? "normal", frame);
  switch (mark.kind) {
    case "readout":
      return readoutState(mark, frame, radix, tone);
    case "text":
      return { tone, content: valueIn(mark.text, frame) };
    case "symbol":
      return {
        tone,
        content: valueIn(mark.label, frame),
        chosen: valueIn(mark.choice?.chosen, frame),
        level: valueIn(mark.level, frame),
        transform: mark.shift && `translate(${valueIn(mark.shift, frame)})`,
      };
    case "wire":
      return { tone, content: undefined };
  }
}

function variantOf(mark: Mark): string {
  if (mark.kind === "wire") return `${mark.bus ? "bus" : ""} ${mark.dashed ? "dashed" : ""}`;
  if (mark.kind === "text") return mark.size ?? "";
  return mark.kind === "symbol" ? mark.symbol : (mark.look ?? "");
}

function Shape({ mark, content, chosen, level, scale }: MarkProps): ReactElement {
  switch (mark.kind) {
    case "readout":
      return <ReadoutShape mark={mark} digits={content ?? ""} scale={scale} />;
    case "symbol":
      return <SymbolShape mark={mark} label={content} chosen={chosen} level={level} />;
    case "text":
      return (
        <text x={mark.at[0]} y={mark.at[1]} textAnchor={mark.anchor ?? "middle"}>
          <SvgRichText text={content ?? ""} />
        </text>
      );
    case "wire": {
      const { line, head } = wirePaths(mark);
      return (
        <>
          {mark.selects && <path className="reach" d={line} />}
          <path className="line" d={line} />
          {head && <path className="head" d={head} />}
        </>
      );
    }
  }
}

const MarkGroup = memo(function MarkGroup(props: MarkProps): ReactElement | null {
  const { mark, tone, isSelected, onPick } = props;
  if (tone === "hidden") return null;
  const signal = mark.kind === "readout" && typeof mark.source === "string" ? mark.source : null;
  const title = mark.title ?? signal;
  const isPickable = onPick && (mark.selects || mark.opens);
  const classes = `mark ${mark.kind} ${variantOf(mark)} role-${mark.role ?? "plain"} tone-${tone}`;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the tabs and the transport reach the same places by keyboard
    <g
      className={`${classes}${isSelected ? " selected" : ""}${isPickable ? " pickable" : ""}`}
      transform={props.transform}
      data-signal={signal}
      data-selects={mark.selects}
      onClick={isPickable ? () => onPick(mark) : undefined}
    >
      {title && <title>{plainText(title)}</title>}
      <Shape {...props} />
    </g>
  );
});

interface MarksProps {
  marks: readonly Mark[];
  frame: Frame;
  radix: Radix;
  scale?: number;
  selection?: string;
  onPick?: (mark: Mark) => void;
}

export function Marks(props: MarksProps): ReactElement {
  const { marks, frame, radix, scale = 1, selection, onPick } = props;
  const layered = useMemo(() => marks.toSorted((a, b) => layerOf(a) - layerOf(b)), [marks]);
  const groups = layered.map((mark, index) => (
    <MarkGroup
      key={index}
      mark={mark}
      {...stateOf(mark, frame, radix)}
      isSelected={selection !== undefined && mark.selects === selection}
      scale={mark.kind === "readout" ? scale : 1}
      onPick={onPick}
    />
  ));
  return <>{groups}</>;
}
