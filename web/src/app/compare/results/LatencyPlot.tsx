import * as Plot from "@observablehq/plot";
import { groups, least } from "d3-array";
import type { ReactElement } from "react";
import { at } from "../../../math/arrays.ts";
import { formatCount } from "../../../math/format-number.ts";
import type { Point } from "../../../scene/geometry.ts";
import { shortTitle } from "../../controls/names.ts";
import {
  dotsAlong,
  FONT_SIZE,
  type Label,
  placeLabels,
  spreadOut,
  squareAround,
} from "../../plots/labels.ts";
import { deviceWarning, operationWarning, UNROUTED_WARNING } from "../unlike.ts";
import { colorOf, directLabels, logAxis, logScale, MARGINS, markers } from "./marks.tsx";
import { PlotCard } from "./PlotCard.tsx";
import { describeLatency, LATENCY_TITLES, type Timed, timedRows } from "./points.ts";
import type { Row, TimeUnit } from "./rows.ts";

const HEIGHT = 37 * FONT_SIZE;
/** For the labels of the widest models. */
const MARGIN_RIGHT = 12.5 * FONT_SIZE;

/** For each design, its fastest model at each width. */
function fastestByDesign(points: Timed[]): Timed[][] {
  return groups(points, ({ info }) => info.design).map(([, ofDesign]) =>
    groups(ofDesign, ({ info }) => info.bits)
      .flatMap(([, ofWidth]) => least(ofWidth, ({ latency }) => latency) ?? [])
      .sort((a, b) => a.info.bits - b.info.bits),
  );
}

/** The labels of lines that end at one width stand in a column beside it, where there is room. */
function endLabels(series: Timed[][], place: (point: Timed) => Point): (Label & { row: Row })[] {
  const ends = series.map((fastest) => at(fastest, fastest.length - 1));
  return groups(ends, ({ info }) => info.bits).flatMap(([, ofWidth]) => {
    const fromTop = ofWidth.toSorted((a, b) => b.latency - a.latency);
    const heights = fromTop.map((end) => place(end)[1]);
    const spread = spreadOut(heights, 1.15 * FONT_SIZE);
    return fromTop.map((end, index) => ({
      row: end,
      at: place(end),
      text: shortTitle(end.info),
      offset: [1.4 * FONT_SIZE, at(spread, index) - at(heights, index)],
    }));
  });
}

/** The powers of two among the widths, or all widths if those are too few to read an axis by. */
function widthTicks(widths: number[]): number[] {
  const distinct = [...new Set(widths)].sort((a, b) => a - b);
  const powers = distinct.filter((bits) => Number.isInteger(Math.log2(bits)));
  return powers.length > 1 ? powers : distinct;
}

function drawLatencies(points: Timed[], unit: TimeUnit, width: number): Plot.PlotOptions {
  const [left, bottom] = [MARGINS.marginLeft, HEIGHT - MARGINS.marginBottom];
  const widths = points.map(({ info }) => info.bits);
  const latencies = points.map(({ latency }) => latency);
  const x = logScale(widths, [left, width - MARGIN_RIGHT], 1.12);
  const y = logScale(latencies, [bottom, FONT_SIZE]);
  const place = ({ info, latency }: Timed): Point => [x.apply(info.bits), y.apply(latency)];

  const series = fastestByDesign(points);
  const labels = placeLabels(endLabels(series, place), { left, right: width, top: 0, bottom }, [
    ...points.map((point) => squareAround(place(point), 0.9 * FONT_SIZE)),
    ...series.flatMap((fastest) => dotsAlong(fastest.map(place))),
  ]);
  const position = { x: ({ info }: Timed) => info.bits, y: "latency" };

  return {
    ...MARGINS,
    marginTop: FONT_SIZE,
    marginRight: MARGIN_RIGHT,
    height: HEIGHT,
    x,
    y,
    marks: [
      logAxis("x", x, "Operand bits", { ticks: widthTicks(widths), format: String }),
      logAxis("y", y, LATENCY_TITLES[unit]),
      series.map((fastest) =>
        Plot.line(fastest, { ...position, stroke: colorOf, strokeWidth: 1.75 }),
      ),
      directLabels(labels),
      markers(points, position, ({ latency }) => describeLatency(latency, unit)),
    ],
  };
}

export function LatencyPlot({ rows: all, unit }: { rows: Row[]; unit: TimeUnit }): ReactElement {
  // A polynomial has no one width to be placed at.
  const rows = all.filter(({ info }) => info.operation !== "polynomial");
  const points = timedRows(rows, unit);
  const models = points.map(({ info }) => info);
  const untimed = rows.length - points.length;
  const lacking = unit === "time" ? "quoted time of a product" : "estimate";
  const caveats = { cycles: [], estimated: [UNROUTED_WARNING], time: deviceWarning(models) };
  const caption =
    "A line joins a design's fastest model at each width; a loose mark is one of its others. Both axes are logarithmic." +
    (untimed > 0 ? ` ${untimed} models have no ${lacking}, and are left out.` : "");
  const summary = `Latency against operand size for ${formatCount(points.length)} models. The table below has the values.`;

  return (
    <PlotCard
      title="Latency against operand size"
      caption={caption}
      summary={points.length > 0 ? summary : undefined}
      warnings={[...caveats[unit], ...operationWarning(models)]}
      leastWidth={70 * FONT_SIZE}
      draw={(width) => drawLatencies(points, unit, width)}
    />
  );
}
