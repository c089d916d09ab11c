// One method's exponentiation: the toggles of every cycle, and below them each product's total.
import * as Plot from "@observablehq/plot";
import { groups } from "d3-array";
import { select } from "d3-selection";
import { type ReactElement, useMemo } from "react";
import type { MeasuredProduct } from "../../../designs/exponentiation-activity.ts";
import { topBit } from "../../../designs/exponentiation-steps.ts";
import { at } from "../../../math/arrays.ts";
import { formatCount } from "../../../math/format-number.ts";
import { Chart } from "../../plots/Chart.tsx";
import { type Curve, countAxis, curveMarks, MARGINS } from "./marks.ts";
import { type Axes, type Span, togglesOf, totalOf } from "./toggles.ts";

const KINDS = {
  enter: { letter: "in", color: "var(--muted)" },
  square: { letter: "S", color: "var(--paint-x)" },
  multiply: { letter: "M", color: "var(--paint-carry)" },
  leave: { letter: "out", color: "var(--muted)" },
};
const TOTAL_TITLES = {
  all: "Per square or multiply",
  load: "Per square or multiply, loading only",
};
const CURVES_HEIGHT = 102;
/** Of the lower chart. */
const ROWS = { totals: [76, 28], letters: 92, bits: 103, end: 123 } as const;

interface Props {
  name: string;
  products: MeasuredProduct[];
  axes: Axes;
  span: Span;
  /** Undefined while the student is to guess it. */
  e: bigint | undefined;
  selected: number | undefined;
  onSelect(index: number): void;
}

interface Placed extends Curve {
  step: MeasuredProduct["step"];
  end: number;
  total: number;
}

function inTurn(products: MeasuredProduct[], span: Span, isHidden: boolean): Placed[] {
  let end = 0;
  return products.map((product) => {
    const { step } = product;
    const counts = togglesOf(product);
    const start = end;
    end += counts.length;
    const { color } = KINDS[isHidden ? "square" : step.kind];
    return { step, counts, start, end, color, total: totalOf(product, span) };
  });
}

function middleOf({ start, end }: Pick<Placed, "start" | "end">): number {
  return (start + end) / 2;
}

function alongCycles({ cycles }: Axes): Plot.PlotOptions {
  return { ...MARGINS, marginRight: 2, x: { domain: [0, cycles], axis: null } };
}

function drawCurves(placed: Placed[], props: Props, width: number): Plot.PlotOptions {
  const { axes, selected, onSelect } = props;
  const clickable: Plot.RenderFunction = (index, scales, values, dimensions, context, next) => {
    const group = next?.(index, scales, values, dimensions, context) ?? null;
    select(group)
      .selectAll<SVGRectElement, number>("rect")
      .classed("selected", (product) => product === selected)
      .on("click", (_, product) => onSelect(product));
    return group;
  };
  return {
    ...alongCycles(axes),
    height: CURVES_HEIGHT,
    marginBottom: 6,
    y: countAxis("Toggles per cycle", [0, axes.toggles], 3),
    marks: [
      curveMarks(placed, (width - MARGINS.marginLeft) / axes.cycles),
      Plot.rect(placed, {
        className: "targets",
        x1: "start",
        x2: "end",
        insetTop: -5,
        insetBottom: -3,
        title: ({ total }: Placed, index) => `Product ${index + 1}: ${formatCount(total)} toggles`,
        render: clickable,
      }),
    ],
  };
}

/** Each product's letter, and under the products of each bit of the exponent, that bit. */
function exponentMarks(placed: Placed[], e: bigint, hasRoom: boolean): Plot.Markish {
  // Where the base goes straight into A, that is the work of the leading 1.
  const bitOf = ({ step }: Placed): number | undefined =>
    step.into.length > 1 ? topBit(e) : step.bit;
  const bits = groups(placed, bitOf).flatMap(([bit, ofBit]) => {
    if (bit === undefined) return [];
    const [{ start }, { end }] = [at(ofBit, 0), at(ofBit, ofBit.length - 1)];
    return { start, end, digit: Number((e >> BigInt(bit)) % 2n) };
  });
  const inRow = (y: number): Plot.TextOptions => ({
    x: middleOf,
    y: { value: () => y, scale: null },
  });
  return [
    Plot.text(placed, {
      ...inRow(ROWS.letters),
      filter: ({ step }: Placed) => hasRoom || step.bit !== undefined,
      text: ({ step }: Placed) => KINDS[step.kind].letter,
      fill: "color",
      fontWeight: 600,
    }),
    Plot.rect(bits, {
      x1: "start",
      x2: "end",
      insetLeft: 1,
      insetRight: 1,
      insetTop: ROWS.bits - MARGINS.marginTop,
      rx: 4,
      fill: ({ digit }) => (digit ? "var(--live-fill)" : "var(--paint-idle)"),
    }),
    Plot.text(bits, { ...inRow((ROWS.bits + ROWS.end) / 2), className: "bits", text: "digit" }),
  ];
}

function drawTotals(placed: Placed[], { axes, span, e }: Props, width: number): Plot.PlotOptions {
  const hasRoom = (width - MARGINS.marginLeft) / placed.length > 20;
  const title = `${TOTAL_TITLES[span]} (not from zero)`;
  return {
    ...alongCycles(axes),
    height: e === undefined ? ROWS.letters : ROWS.end,
    marginBottom: 0,
    y: { ...countAxis(title, axes.totals, 2), range: ROWS.totals },
    marks: [
      Plot.dot(placed, {
        filter: ({ step }: Placed) => step.bit !== undefined,
        x: middleOf,
        y: "total",
        r: hasRoom ? 4.5 : 3,
        fill: "color",
      }),
      e === undefined ? null : exponentMarks(placed, e, hasRoom),
    ],
  };
}

export function PowerPlot(props: Props): ReactElement {
  const { name, products, span, e } = props;
  const placed = useMemo(() => inTurn(products, span, e === undefined), [products, span, e]);
  return (
    <>
      <Chart
        summary={`${name}: toggles along ${products.length} products.`}
        draw={(width) => drawCurves(placed, props, width)}
      />
      <Chart
        summary={`${name}: each product's total. The table below lists them.`}
        draw={(width) => drawTotals(placed, props, width)}
      />
    </>
  );
}
