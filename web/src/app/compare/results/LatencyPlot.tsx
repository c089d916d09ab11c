import { groups, least } from "d3-array";
import { line } from "d3-shape";
import type { ReactElement } from "react";
import { at } from "../../../math/arrays.ts";
import type { Point } from "../../../scene/geometry.ts";
import { powersOfTwo } from "../../plots/axes.tsx";
import { spreadOut } from "../../plots/labels.ts";
import { designTitle, formatCount } from "../names.ts";
import { deviceWarning, operationWarning } from "../unlike.ts";
import { LogAxis, logScale } from "./LogAxis.tsx";
import { familyClass, Marker } from "./Marker.tsx";
import { PlotCard, type PlotSize } from "./PlotCard.tsx";
import { describeLatency, LATENCY_TITLES, type Timed, timedRows } from "./points.ts";
import type { Row, TimeUnit } from "./rows.ts";

/** For each design, its fastest model at each width. */
function fastestByDesign(points: Timed[]): Timed[][] {
  return groups(points, ({ info }) => info.design).map(([, ofDesign]) =>
    groups(ofDesign, ({ info }) => info.bits)
      .flatMap(([, ofWidth]) => least(ofWidth, ({ latency }) => latency) ?? [])
      .sort((a, b) => a.info.bits - b.info.bits),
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
  const ends = series.map((fastest) => at(fastest, fastest.length - 1));
  // The labels of lines that end at one width stand in a column beside it.
  const labels = groups(ends, ({ info }) => info.bits).flatMap(([bits, ofWidth]) => {
    const fromTop = ofWidth.toSorted((a, b) => b.latency - a.latency);
    const heights = spreadOut(
      fromTop.map(({ latency }) => y(latency)),
      1.15 * em,
    );
    return fromTop.map((end, index) => ({ end, left: x(bits) + 1.6 * em, y: at(heights, index) }));
  });

  return (
    <>
      <LogAxis side="left" title={LATENCY_TITLES[unit]} area={area} scale={y} em={em} />
      <LogAxis side="bottom" title="Operand bits" area={area} scale={x} em={em} ticks={ticks} />
      {series.map((fastest) => {
        const { design, family } = at(fastest, 0).info;
        const path = line<Point>()(fastest.map(place)) ?? "";
        return <path key={design} className={`trend ${familyClass(family)}`} d={path} />;
      })}
      {labels.map(({ end, left, y: middle }) => (
        <g key={end.info.design} className={`plot-series ${familyClass(end.info.family)}`}>
          <path className="leader" d={`M${place(end)}L${left - 3},${middle}`} />
          <text x={left} y={middle}>
            {designTitle(end.info)}
          </text>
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
    "A line joins a design's fastest model at each width. Both axes are logarithmic." +
    (untimed > 0 ? ` ${untimed} models have no published clock rate, and are left out.` : "");
  const summary = `Latency against operand size for ${formatCount(points.length)} models. The table below has the values.`;

  return (
    <PlotCard
      title="Latency against operand size"
      caption={caption}
      summary={points.length > 0 ? summary : undefined}
      warnings={[...(unit === "time" ? deviceWarning(models) : []), ...operationWarning(models)]}
      height={37}
      leastWidth={84}
    >
      {(size) => <Lines {...size} points={points} unit={unit} />}
    </PlotCard>
  );
}
