import type { ReactElement } from "react";
import { at } from "../../../math/arrays.ts";
import { formatCount } from "../../../math/format-number.ts";
import type { Point } from "../../../scene/geometry.ts";
import { DirectLabel } from "../../plots/DirectLabel.tsx";
import { placeLabels, textWidth } from "../../plots/labels.ts";
import { shortTitle, variantOf } from "../names.ts";
import { deviceWarning, operationWarning } from "../unlike.ts";
import { formatCompact, LogAxis, logScale } from "./LogAxis.tsx";
import { familyClass, Marker } from "./Marker.tsx";
import { PlotCard, type PlotSize } from "./PlotCard.tsx";
import { describeLatency, LATENCY_TITLES, type Sized, UNIT_NAMES } from "./points.ts";
import type { Settings } from "./settings.ts";

/** In ems. */
const LEAST_HEIGHT = 30;
const ROW_HEIGHT = 1.5;
const AXIS_HEIGHT = 3.4;

interface Props {
  points: Sized[];
  settings: Settings;
}

function labelOf({ info }: Sized, { bits }: Settings): string {
  if (bits === "all") return info.id;
  return `${shortTitle(info)} ${variantOf(info)}`.trim();
}

function factsOf({ area, latency }: Sized, { unit }: Settings): string {
  return `${formatCount(area)} LUTs × ${describeLatency(latency, unit)}`;
}

function areaTitle({ area, dsps }: Settings): string {
  const source = area === "yosys" ? "estimated" : "quoted";
  return `LUTs${dsps === "counted" ? " with DSP blocks" : ""}, ${source}`;
}

function productOf({ area, latency }: Sized): number {
  return area * latency;
}

function Scatter({ points, settings, width, height, em }: Props & PlotSize): ReactElement {
  const area = { left: 5 * em, right: width - em, top: em, bottom: height - AXIS_HEIGHT * em };
  const latencies = points.map(({ latency }) => latency);
  const areas = points.map((point) => point.area);
  const x = logScale(latencies, [area.left, area.right], 1.6);
  const y = logScale(areas, [area.bottom, area.top]);
  const items = points.map((point) => ({
    at: [x(point.latency), y(point.area)] as Point,
    text: labelOf(point, settings),
  }));
  const labels = placeLabels(items, area, em);

  return (
    <>
      <LogAxis side="left" title={areaTitle(settings)} area={area} scale={y} em={em} />
      <LogAxis side="bottom" title={LATENCY_TITLES[settings.unit]} area={area} scale={x} em={em} />
      {points.map((point, index) => {
        const item = at(items, index);
        return (
          <g key={point.info.id} className={`plot-series ${familyClass(point.info.family)}`}>
            <DirectLabel item={item} place={labels[index]} />
            <Marker row={point} at={item.at} size={em} facts={factsOf(point, settings)} />
          </g>
        );
      })}
    </>
  );
}

function Ranking({ points, settings, width, height, em }: Props & PlotSize): ReactElement {
  const ranked = points.toSorted((a, b) => productOf(a) - productOf(b));
  const labelWidth = Math.max(...ranked.map((point) => textWidth(labelOf(point, settings), em)));
  const bottom = height - AXIS_HEIGHT * em;
  const area = { left: labelWidth + em, right: width - 4 * em, top: em, bottom };
  const x = logScale(ranked.map(productOf), [area.left, area.right]);
  const pitch = (area.bottom - area.top) / ranked.length;
  const title = `${UNIT_NAMES[settings.unit]} × ${areaTitle(settings)}`;

  return (
    <>
      <LogAxis side="bottom" title={title} area={area} scale={x} em={em} />
      {ranked.map((point, index) => {
        const [across, y] = [x(productOf(point)), area.top + (index + 0.5) * pitch];
        return (
          <g key={point.info.id} className={`plot-series ${familyClass(point.info.family)}`}>
            <text x={area.left - 6} y={y} textAnchor="end">
              {labelOf(point, settings)}
            </text>
            <path className="leader" d={`M${area.left},${y}H${across}`} />
            <Marker row={point} at={[across, y]} size={em} facts={factsOf(point, settings)} />
            <text className="value" x={across + 0.8 * em} y={y}>
              {formatCompact(productOf(point))}
            </text>
          </g>
        );
      })}
    </>
  );
}

export function AreaPlots({ points, settings }: Props): ReactElement {
  const models = points.map(({ info }) => info);
  const restsOnQuotations = settings.unit === "time" || settings.area === "quoted";
  const warnings = [
    ...(restsOnQuotations ? deviceWarning(models) : []),
    ...operationWarning(models),
    ...(settings.bits === "all" ? ["The widths differ: a wider model does more."] : []),
  ];
  const height = Math.max(LEAST_HEIGHT, ROW_HEIGHT * points.length + AXIS_HEIGHT + 1);
  const describe = (sorted: Sized[]): string | undefined =>
    sorted.map((point) => `${point.info.id}: ${factsOf(point, settings)}`).join("; ") || undefined;

  return (
    <div className="results-pair">
      <PlotCard
        title="Area against latency"
        caption="Lower and further left is better. Both axes are logarithmic."
        summary={describe(points)}
        warnings={warnings}
        height={height}
      >
        {(size) => <Scatter {...size} points={points} settings={settings} />}
      </PlotCard>
      <PlotCard
        title="Area × time"
        caption="The cost of one product, least first. The axis is logarithmic."
        summary={describe(points.toSorted((a, b) => productOf(a) - productOf(b)))}
        warnings={warnings}
        height={height}
      >
        {(size) => <Ranking {...size} points={points} settings={settings} />}
      </PlotCard>
    </div>
  );
}
