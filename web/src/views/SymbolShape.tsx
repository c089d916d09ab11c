import { memo, type ReactElement } from "react";
import { center } from "../scene/geometry.ts";
import type { SymbolMark } from "../scene/marks.ts";
import { orientation, outlinePath } from "./paths.ts";
import { SvgRichText } from "./RichText.tsx";

interface Props {
  mark: SymbolMark;
  label: string | undefined;
  chosen: number | undefined;
}

function Outline({ mark, chosen }: Omit<Props, "label">): ReactElement {
  const { symbol, box, facing, choice } = mark;
  const { transform, depth, breadth } = orientation(box, facing);
  const outline = outlinePath(symbol, depth, breadth);
  if (!outline) {
    const isRound = symbol === "operator" || symbol === "junction" || symbol === "state";
    return <rect className="body" {...box} rx={isRound ? box.height / 2 : 6} />;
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

export const SymbolShape = memo(function SymbolShape({ mark, label, chosen }: Props): ReactElement {
  const [x, y] = center(mark.box);
  const isSmall = mark.box.height <= 24;
  return (
    <>
      <Outline mark={mark} chosen={chosen} />
      {label && (
        <text x={x} y={y} className={isSmall ? "label small" : "label"}>
          <SvgRichText text={label} />
        </text>
      )}
    </>
  );
});
