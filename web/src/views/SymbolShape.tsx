import { memo, type ReactElement } from "react";
import { center } from "../scene/geometry.ts";
import type { SymbolMark } from "../scene/marks.ts";
import { orientation, outlinePath } from "./paths.ts";
import { SvgRichText } from "./RichText.tsx";

interface Props {
  mark: SymbolMark;
  label: string | undefined;
  chosen: number | undefined;
  level: number | undefined;
}

function Outline({ mark, chosen, level = 0 }: Omit<Props, "label">): ReactElement {
  const { symbol, box, facing, choice } = mark;
  const { transform, depth, breadth } = orientation(box, facing);
  if (symbol === "gauge") {
    const whole = { x: -depth / 2, y: -breadth / 2, width: depth, height: breadth };
    return (
      <g transform={transform}>
        <rect className="body" {...whole} />
        <rect className="level" {...whole} width={depth * Math.max(0, Math.min(1, level))} />
      </g>
    );
  }
  const outline = outlinePath(symbol, depth, breadth);
  if (!outline) {
    const isRound = symbol === "operator" || symbol === "junction" || symbol === "state";
    const corner = symbol === "span" || symbol === "cursor" ? 0 : 6;
    return <rect className="body" {...box} rx={isRound ? box.height / 2 : corner} />;
  }
  const inputAt = choice && chosen !== undefined && ((chosen + 0.5) / choice.of - 0.5) * breadth;
  return (
    <g transform={transform}>
      <path className="body" d={outline} />
      {typeof inputAt === "number" && (
        <path className="choice" d={`M${-depth / 2},${inputAt} L${depth / 2},0`} />
      )}
    </g>
  );
}

export const SymbolShape = memo(function SymbolShape({ label, ...outline }: Props): ReactElement {
  const { mark } = outline;
  const [x, y] = center(mark.box);
  const isSmall = mark.box.height <= 24 || mark.symbol === "span";
  return (
    <>
      <Outline {...outline} />
      {label && (
        <text x={x} y={y} className={isSmall ? "label small" : "label"}>
          <SvgRichText text={label} />
        </text>
      )}
    </>
  );
});
