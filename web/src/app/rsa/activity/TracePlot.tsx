// One method's exponentiation: the toggles of every cycle, and below them each product's total.

import { cumsum, groups } from "d3-array";
import { scaleLinear } from "d3-scale";
import { type ReactElement, useMemo } from "react";
import type { MeasuredProduct } from "../../../designs/exponentiation-activity.ts";
import { topBit } from "../../../designs/exponentiation-steps.ts";
import { at } from "../../../math/arrays.ts";
import { formatCount } from "../../../math/format-number.ts";
import { AXIS_WIDTH, CountAxis, Curve } from "./marks.tsx";
import { type Axes, type Span, togglesOf, totalOf } from "./traces.ts";

const ROWS = { trace: [96, 28], totals: [178, 130], letters: 194, bits: 205, end: 226 } as const;
const LETTERS = { enter: "in", square: "S", multiply: "M", leave: "out" };
const TOTAL_TITLES = {
  all: "Per square or multiply",
  load: "Per square or multiply, loading only",
};

interface Props {
  name: string;
  products: MeasuredProduct[];
  axes: Axes;
  width: number;
  span: Span;
  /** Undefined while the student is to guess it. */
  e: bigint | undefined;
  selected: number | undefined;
  onSelect(index: number): void;
}

export function TracePlot(props: Props): ReactElement {
  const { name, products, axes, width, span, e, selected, onSelect } = props;
  const counts = useMemo(() => products.map(togglesOf), [products]);
  const totals = useMemo(() => products.map((each) => totalOf(each, span)), [products, span]);
  const x = scaleLinear([0, axes.cycles], [AXIS_WIDTH, width - 2]);
  const y = scaleLinear([0, axes.toggles], ROWS.trace);
  const totalY = scaleLinear(axes.totals, ROWS.totals);
  const ends = cumsum(counts, ({ length }) => length);
  const placed = products.map(({ step }, index) => {
    const [left, right] = [x(ends[index - 1] ?? 0), x(at(ends, index))];
    // Where the base goes straight into A, that is the work of the leading 1.
    const bit = e !== undefined && step.into.length > 1 ? topBit(e) : step.bit;
    return { index, step, bit, left, right, middle: (left + right) / 2 };
  });
  const height = e === undefined ? ROWS.letters : ROWS.end;
  const hasRoom = (width - AXIS_WIDTH) / products.length > 20;

  return (
    <svg className="rsa-plot" viewBox={`0 0 ${width} ${height}`} role="img">
      <title>{`${name}: toggles along ${products.length} products. The table below lists them.`}</title>
      <CountAxis y={y} width={width} title="Toggles per cycle" />
      <CountAxis
        y={totalY}
        ticks={2}
        width={width}
        title={`${TOTAL_TITLES[span]} (not from zero)`}
      />
      {placed.map(({ index, step, left, right, middle }) => (
        <g key={index} className={e === undefined ? undefined : step.kind}>
          <Curve
            counts={at(counts, index)}
            x={scaleLinear([0, at(counts, index).length], [left, right])}
            y={y}
          />
          {step.bit !== undefined && (
            <circle
              className="total"
              cx={middle}
              cy={totalY(at(totals, index))}
              r={hasRoom ? 4.5 : 3}
            />
          )}
          {e !== undefined && (hasRoom || step.bit !== undefined) && (
            <text className="letter" x={middle} y={ROWS.letters}>
              {LETTERS[step.kind]}
            </text>
          )}
          <rect
            className={index === selected ? "target selected" : "target"}
            x={left}
            y={ROWS.trace[1] - 5}
            width={right - left}
            height={ROWS.trace[0] - ROWS.trace[1] + 8}
            onPointerUp={() => onSelect(index)}
          >
            <title>{`Product ${index + 1}: ${formatCount(at(totals, index))} toggles`}</title>
          </rect>
        </g>
      ))}
      {groups(placed, ({ bit }) => bit).map(([bit, ofBit]) => {
        if (bit === undefined || e === undefined) return null;
        const [{ left }, { right }] = [at(ofBit, 0), at(ofBit, ofBit.length - 1)];
        const digit = (e >> BigInt(bit)) % 2n;
        return (
          <g key={bit} className={digit ? "bit set" : "bit"}>
            <rect x={left + 1} y={ROWS.bits} width={right - left - 2} height={20} rx={4} />
            <text x={(left + right) / 2} y={ROWS.bits + 10}>
              {digit.toString()}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
