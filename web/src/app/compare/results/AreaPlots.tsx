import * as Plot from "@observablehq/plot";
import type { ReactElement } from "react";
import { formatCount } from "../../../math/format-number.ts";
import type { Point } from "../../../scene/geometry.ts";
import { shortTitle, variantOf } from "../../controls/names.ts";
import { FONT_SIZE, placeLabels, textWidth } from "../../plots/labels.ts";
import { deviceWarning, operationWarning, UNROUTED_WARNING } from "../unlike.ts";
import {
  colorOf,
  directLabels,
  formatCompact,
  LEADER,
  LETTERING,
  logAxis,
  logScale,
  MARGINS,
  markers,
} from "./marks.tsx";
import { PlotCard } from "./PlotCard.tsx";
import { describeLatency, LATENCY_TITLES, type Sized, UNIT_NAMES } from "./points.ts";
import type { Settings } from "./settings.ts";

const LEAST_HEIGHT = 30 * FONT_SIZE;
const ROW_HEIGHT = 1.5 * FONT_SIZE;

const SOURCE_TITLES = { yosys: "our core", whole: "our core and parts", quoted: "quoted" };

interface Props {
  points: Sized[];
  settings: Settings;
}

/** What tells a model from the others of its design in the plot. */
function variantAmong(points: Sized[], { name, info, estimate }: Sized): string {
  if (!estimate?.size) return variantOf(info);
  const alike = points.filter((other) => other.info.design === info.design);
  return alike.length > 1 ? name.slice(info.id.length).trim() : "";
}

function labelOf(point: Sized, points: Sized[], { bits }: Settings): string {
  if (bits === "all") return point.name;
  const isWider = points.some(({ info }) => info.bits < point.info.bits);
  const words = [shortTitle(point.info), variantAmong(points, point)];
  return [...words, isWider && `(${point.info.bits} bits)`].filter(Boolean).join(" ");
}

function factsOf({ area, latency }: Sized, { unit }: Settings): string {
  return `${formatCount(area)} LUTs × ${describeLatency(latency, unit)}`;
}

function areaTitle({ area, dsps }: Settings): string {
  return `LUTs${dsps === "counted" ? " with DSP blocks" : ""}, ${SOURCE_TITLES[area]}`;
}

function productOf({ area, latency }: Sized): number {
  return area * latency;
}

/** Both plots are as tall as the ranking needs. */
function frameOf(points: Sized[]): typeof MARGINS & { marginTop: number; height: number } {
  const height = FONT_SIZE + ROW_HEIGHT * points.length + MARGINS.marginBottom;
  return { ...MARGINS, marginTop: FONT_SIZE, height: Math.max(LEAST_HEIGHT, height) };
}

function drawScatter(points: Sized[], settings: Settings, width: number): Plot.PlotOptions {
  const frame = frameOf(points);
  const [left, right] = [frame.marginLeft, width - FONT_SIZE];
  const [top, bottom] = [frame.marginTop, frame.height - frame.marginBottom];
  const latencies = points.map(({ latency }) => latency);
  const areas = points.map(({ area }) => area);
  const x = logScale(latencies, [left, right], 1.6);
  const y = logScale(areas, [bottom, top]);
  const labels = points.map((row) => ({
    row,
    at: [x.apply(row.latency), y.apply(row.area)] as Point,
    text: labelOf(row, points, settings),
  }));

  return {
    ...frame,
    marginRight: FONT_SIZE,
    x,
    y,
    marks: [
      logAxis("x", x, LATENCY_TITLES[settings.unit]),
      logAxis("y", y, areaTitle(settings)),
      directLabels(placeLabels(labels, { left, right, top, bottom })),
      markers(points, { x: "latency", y: "area" }, (point) => factsOf(point, settings)),
    ],
  };
}

function drawRanking(ranked: Sized[], settings: Settings, width: number): Plot.PlotOptions {
  const label = (point: Sized): string => labelOf(point, ranked, settings);
  const marginLeft = Math.max(...ranked.map(label).map(textWidth)) + FONT_SIZE;
  const marginRight = 4 * FONT_SIZE;
  const title = `${UNIT_NAMES[settings.unit]} × ${areaTitle(settings)}`;
  const x = logScale(ranked.map(productOf), [marginLeft, width - marginRight]);
  const y = ({ name }: Sized): string => name;

  return {
    ...frameOf(ranked),
    marginLeft,
    marginRight,
    x,
    y: { domain: ranked.map(y), axis: null },
    marks: [
      logAxis("x", x, title),
      Plot.ruleY(ranked, {
        y,
        x1: x.invert?.(marginLeft),
        x2: productOf,
        stroke: colorOf,
        ...LEADER,
      }),
      Plot.text(ranked, {
        y,
        text: label,
        frameAnchor: "left",
        textAnchor: "end",
        dx: -6,
        fill: colorOf,
        ...LETTERING,
      }),
      Plot.text(ranked, {
        x: productOf,
        y,
        text: (point: Sized) => formatCompact(productOf(point)),
        textAnchor: "start",
        dx: 0.8 * FONT_SIZE,
        fill: "var(--text)",
        ...LETTERING,
      }),
      markers(ranked, { x: productOf, y }, (point) => factsOf(point, settings)),
    ],
  };
}

export function AreaPlots({ points, settings }: Props): ReactElement {
  const models = points.map(({ info }) => info);
  const restsOnQuotations = settings.unit === "time" || settings.area === "quoted";
  const warnings = [
    ...(restsOnQuotations ? deviceWarning(models) : []),
    ...(settings.unit === "estimated" ? [UNROUTED_WARNING] : []),
    ...operationWarning(models),
    ...(settings.bits === "all" ? ["The widths differ: a wider model does more."] : []),
  ];
  const ranked = points.toSorted((a, b) => productOf(a) - productOf(b));
  const describe = (sorted: Sized[]): string | undefined =>
    sorted.map((point) => `${point.name}: ${factsOf(point, settings)}`).join("; ") || undefined;

  return (
    <div className="results-pair">
      <PlotCard
        title="Area against latency"
        caption="Lower and further left is better. Both axes are logarithmic."
        summary={describe(points)}
        warnings={warnings}
        draw={(width) => drawScatter(points, settings, width)}
      />
      <PlotCard
        title="Area × time"
        caption="The cost of one product, least first. The axis is logarithmic."
        summary={describe(ranked)}
        warnings={warnings}
        draw={(width) => drawRanking(ranked, settings, width)}
      />
    </div>
  );
}
