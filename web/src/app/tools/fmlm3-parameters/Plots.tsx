import { scaleLinear, scaleLog } from "d3-scale";
import { line } from "d3-shape";
import type { ReactElement } from "react";
import { type ParameterSet, predictedCycles } from "../../../designs/fmlm3/parameter-sets.ts";
import { Grid, powersOfTwo } from "../../plots/axes.tsx";

const WIDTH = 620;
const HEIGHT = 250;
const PLOT = { left: 66, right: 612, top: 14, bottom: 214 };
const MOST_TICKS = 7;

interface Series {
  name: string;
  role: string;
  dashed?: boolean;
  measure(set: ParameterSet): number | undefined;
  /** Beside each point of a plot that has room. */
  noteOf?(set: ParameterSet): string;
}

function pointsOf(sets: ParameterSet[], series: Series): { set: ParameterSet; value: number }[] {
  return sets.flatMap((set) => {
    const value = series.measure(set);
    return value === undefined ? [] : { set, value };
  });
}

function Plot(props: {
  title: string;
  sets: ParameterSet[];
  series: Series[];
}): ReactElement | null {
  const { title, sets, series } = props;
  const values = series.flatMap((one) => pointsOf(sets, one).map(({ value }) => value));
  if (values.length === 0) return null;
  const lowest = Math.floor(Math.log2(Math.min(...values)));
  const highest = Math.floor(Math.log2(Math.max(...values))) + 1;
  const ticks = powersOfTwo(lowest, highest, MOST_TICKS);
  const x = scaleLinear([0.5, sets.length + 0.5], [PLOT.left, PLOT.right]);
  const y = scaleLog([2 ** lowest, 2 ** highest], [PLOT.bottom, PLOT.top]);
  const shadeFrom = x((sets.find(({ isEfficient }) => !isEfficient)?.v ?? sets.length + 1) - 0.5);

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
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}, against v`}>
        {shadeFrom < PLOT.right && (
          <>
            <rect
              className="shade"
              x={shadeFrom}
              y={PLOT.top}
              width={PLOT.right - shadeFrom}
              height={PLOT.bottom - PLOT.top}
            />
            <text x={PLOT.right - 6} y={PLOT.bottom - 10} textAnchor="end">
              inefficient
            </text>
          </>
        )}
        <Grid side="left" area={PLOT} ticks={ticks} scale={y} />
        {sets.map(({ v }) => (
          <text key={v} x={x(v)} y={PLOT.bottom + 12}>
            {v}
          </text>
        ))}
        <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 8}>
          v
        </text>
        {series.map((one) => {
          const points = pointsOf(sets, one);
          const path = line()(points.map(({ set, value }) => [x(set.v), y(value)]));
          return (
            <g key={one.name} className={`series role-${one.role} ${one.dashed ? "dashed" : ""}`}>
              <path d={path ?? ""} />
              {points.map(({ set, value }) => (
                <g key={set.v} transform={`translate(${x(set.v)},${y(value)})`}>
                  <circle r={4}>
                    <title>{`${one.name}: ${value} at v = ${set.v}`}</title>
                  </circle>
                  {sets.length <= 13 && (
                    <text y={set.c === 0.5 ? 14 : -12}>{one.noteOf?.(set)}</text>
                  )}
                </g>
              ))}
            </g>
          );
        })}
      </svg>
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
      <Plot title="Ring size and length" sets={sets} series={SIZE_SERIES} />
      <Plot title="Predicted cycles" sets={sets} series={CYCLE_SERIES} />
    </div>
  );
}
