import * as Plot from "@observablehq/plot";
import type { ReactElement } from "react";
import { type ParameterSet, predictedCycles } from "../../../designs/fmlm3/parameter-sets.ts";
import { AXIS, Chart } from "../../plots/Chart.tsx";

/** The width that a point needs for its note. */
const NOTE_WIDTH = 32;

interface Series {
  name: string;
  role: string;
  dashed?: boolean;
  measure(set: ParameterSet): number | undefined;
  /** Beside each point of a plot that has room. */
  noteOf?(set: ParameterSet): string;
}

function seriesMarks(sets: ParameterSet[], series: Series, hasRoom: boolean): Plot.Markish {
  const { name, role, dashed, measure, noteOf } = series;
  const color = `var(--paint-${role})`;
  const place = { x: "v", y: measure };
  // Where c has reached ½ the other line passes above.
  const notes = (areBelow: boolean): Plot.Markish =>
    Plot.text(sets, {
      ...place,
      filter: ({ c }: ParameterSet) => (c === 0.5) === areBelow,
      text: noteOf,
      dy: areBelow ? 14 : -12,
      fill: color,
    });
  return [
    Plot.line(sets, {
      ...place,
      stroke: color,
      strokeWidth: 2,
      strokeDasharray: dashed ? "6 4" : "none",
    }),
    Plot.dot(sets, {
      ...place,
      r: 4,
      fill: color,
      title: (set: ParameterSet) => `${name}: ${measure(set)} at v = ${set.v}`,
    }),
    noteOf && hasRoom ? [notes(false), notes(true)] : null,
  ];
}

function drawSeries(sets: ParameterSet[], series: Series[], width: number): Plot.PlotOptions {
  const end = sets.length + 0.5;
  const inefficient = sets.filter(({ isEfficient }) => !isEfficient).slice(0, 1);
  return {
    height: 235,
    marginTop: 12,
    marginLeft: 66,
    marginRight: 8,
    marginBottom: 36,
    x: { ...AXIS, domain: [0.5, end], ticks: sets.map(({ v }) => v), tickFormat: "d", label: "v" },
    y: {
      ...AXIS,
      type: "log",
      base: 2,
      nice: true,
      insetTop: 8,
      insetBottom: 6,
      ticks: 6,
      tickFormat: "d",
      label: null,
    },
    marks: [
      Plot.rect(inefficient, { x1: ({ v }) => v - 0.5, x2: end, fill: "var(--paint-idle)" }),
      Plot.gridY({ ticks: 6 }),
      Plot.text(inefficient, {
        text: () => "inefficient",
        frameAnchor: "bottom-right",
        dx: -6,
        dy: -6,
      }),
      series.map((one) => seriesMarks(sets, one, width / sets.length > NOTE_WIDTH)),
    ],
  };
}

function SeriesPlot(props: {
  title: string;
  sets: ParameterSet[];
  series: Series[];
}): ReactElement | null {
  const { title, sets, series } = props;
  if (series.every(({ measure }) => sets.every((set) => measure(set) === undefined))) return null;
  return (
    <figure className="card">
      <figcaption>
        <h2>{title}</h2>
        {series.map(({ name, role, dashed }) => (
          <span key={name} className={`key role-${role} ${dashed ? "dashed" : ""}`}>
            {name}
          </span>
        ))}
      </figcaption>
      <Chart
        summary={`${title}, against v`}
        leastWidth={400}
        draw={(width) => drawSeries(sets, series, width)}
      />
    </figure>
  );
}

const SIZE_SERIES: Series[] = [
  {
    name: "Bits of M, with c",
    role: "x",
    measure: ({ ringBits }) => ringBits + 1,
    noteOf: ({ c }) => (c === 0.5 ? "½" : String(c)),
  },
  { name: "Length P", role: "carry", dashed: true, measure: ({ points }) => points },
];

const CYCLE_SERIES: Series[] = [
  { name: "2 butterflies", role: "y", measure: (set) => predictedCycles(set, 2) },
  { name: "1 butterfly", role: "m", dashed: true, measure: (set) => predictedCycles(set, 1) },
];

export function Plots({ sets }: { sets: ParameterSet[] }): ReactElement {
  return (
    <div className="plots">
      <SeriesPlot title="Ring size and length" sets={sets} series={SIZE_SERIES} />
      <SeriesPlot title="Predicted cycles" sets={sets} series={CYCLE_SERIES} />
    </div>
  );
}
