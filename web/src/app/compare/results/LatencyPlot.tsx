import { groups, least, pairs } from "d3-array";
import { line } from "d3-shape";
import type { ReactElement } from "react";
import { at, range } from "../../../math/arrays.ts";
import { formatCount } from "../../../math/format-number.ts";
import type { Box, Point } from "../../../scene/geometry.ts";
import { powersOfTwo } from "../../plots/axes.tsx";
import { DirectLabel } from "../../plots/DirectLabel.tsx";
import { type Labelled, placeLabels, spreadOut, squareAround } from "../../plots/labels.ts";
import { shortTitle } from "../names.ts";
import { deviceWarning, operationWarning } from "../unlike.ts";
import { LogAxis, logScale } from "./LogAxis.tsx";
import { familyClass, Marker } from "./Marker.tsx";
import { PlotCard, type PlotSize } from "./PlotCard.tsx";
import { describeLatency, LATENCY_TITLES, type Timed, timedRows } from "./points.ts";
import type { Row, TimeUnit } from "./rows.ts";

const DOTS_PER_SEGMENT = 12;

/** For each design, its fastest model at each width. */
function fastestByDesign(points: Timed[]): Timed[][] {
  return groups(points, ({ info }) => info.design).map(([, ofDesign]) =>
    groups(ofDesign, ({ info }) => info.bits)
      .flatMap(([, ofWidth]) => least(ofWidth, ({ latency }) => latency) ?? [])
      .sort((a, b) => a.info.bits - b.info.bits),
  );
}

/** The labels of lines that end at one width stand in a column beside it, where there is room. */
function endLabels(
  series: Timed[][],
  place: (point: Timed) => Point,
  em: number,
): (Labelled & { end: Timed })[] {
  const ends = series.map((fastest) => at(fastest, fastest.length - 1));
  return groups(ends, ({ info }) => info.bits).flatMap(([, ofWidth]) => {
    const fromTop = ofWidth.toSorted((a, b) => b.latency - a.latency);
    const heights = fromTop.map((end) => place(end)[1]);
    const spread = spreadOut(heights, 1.15 * em);
    return fromTop.map((end, index) => ({
      end,
      at: place(end),
      text: shortTitle(end.info),
      offset: [1.4 * em, at(spread, index) - at(heights, index)],
    }));
  });
}

/** Dots along a line, for the labels to keep off. */
function dotsAlong(corners: Point[]): Box[] {
  return pairs(corners).flatMap(([[x, y], [nextX, nextY]]) =>
    range(DOTS_PER_SEGMENT).map((dot) => {
      const share = dot / DOTS_PER_SEGMENT;
      return squareAround([x + share * (nextX - x), y + share * (nextY - y)], 2);
    }),
  );
}

function Lines(props: PlotSize & { points: Timed[]; unit: TimeUnit }): ReactElement {
  const { points, unit, width, height, em } = props;
  const area = { left: 5 * em, right: width - 12.5 * em, top: em, bottom: height - 3.4 * em };
  const widths = points.map(({ info }) => info.bits);
  const x = logScale(widths, [area.left, area.right], 1.12);
  const y = logScale(
    points.map(({ latency }) => latency),
    [area.bottom, area.top],
  );
  const place = ({ info, latency }: Timed): Point => [x(info.bits), y(latency)];
  const ticks = powersOfTwo(
    Math.ceil(Math.log2(Math.min(...widths) / 1.12)),
    Math.floor(Math.log2(Math.max(...widths) * 1.12)),
    (area.right - area.left) / (3.5 * em),
  );

  const series = fastestByDesign(points);
  const labels = endLabels(series, place, em);
  const places = placeLabels(labels, { ...area, top: 0, right: width }, em, [
    ...points.map((point) => squareAround(place(point), 0.9 * em)),
    ...series.flatMap((fastest) => dotsAlong(fastest.map(place))),
  ]);

  return (
    <>
      <LogAxis side="left" title={LATENCY_TITLES[unit]} area={area} scale={y} em={em} />
      <LogAxis side="bottom" title="Operand bits" area={area} scale={x} em={em} ticks={ticks} />
      {series.map((fastest) => {
        const { design, family } = at(fastest, 0).info;
        const path = line<Point>()(fastest.map(place)) ?? "";
        return <path key={design} className={`trend ${familyClass(family)}`} d={path} />;
      })}
      {labels.map(({ end, ...item }, index) => (
        <g key={end.info.design} className={`plot-series ${familyClass(end.info.family)}`}>
          <DirectLabel item={item} place={places[index]} />
        </g>
      ))}
      {points.map((point) => (
        <Marker
          key={point.info.id}
          row={point}
          at={place(point)}
          size={em}
          facts={describeLatency(point.latency, unit)}
        />
      ))}
    </>
  );
}

export function LatencyPlot({ rows, unit }: { rows: Row[]; unit: TimeUnit }): ReactElement {
  const points = timedRows(rows, unit);
  const models = points.map(({ info }) => info);
  const untimed = rows.length - points.length;
  const caption =
    "A line joins a design's fastest model at each width; a loose mark is one of its others. Both axes are logarithmic." +
    (untimed > 0 ? ` ${untimed} models have no published clock rate, and are left out.` : "");
  const summary = `Latency against operand size for ${formatCount(points.length)} models. The table below has the values.`;

  return (
    <PlotCard
      title="Latency against operand size"
      caption={caption}
      summary={points.length > 0 ? summary : undefined}
      warnings={[...(unit === "time" ? deviceWarning(models) : []), ...operationWarning(models)]}
      height={37}
      leastWidth={70}
    >
      {(size) => <Lines {...size} points={points} unit={unit} />}
    </PlotCard>
  );
}
