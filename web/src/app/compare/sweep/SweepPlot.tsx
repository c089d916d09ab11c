import * as Plot from "@observablehq/plot";
import { pairs } from "d3-array";
import type { ReactElement } from "react";
import { formatCount } from "../../../math/format-number.ts";
import type { Point } from "../../../scene/geometry.ts";
import { shortTitle } from "../../controls/names.ts";
import { navigate } from "../../navigation.ts";
import { dotsAlong, FONT_SIZE, placeLabels, squareAround } from "../../plots/labels.ts";
import { colorOf, directLabels, logAxis, logScale, MARGINS, shapeOf } from "../results/marks.tsx";
import { PlotCard } from "../results/PlotCard.tsx";
import { describeLatency } from "../results/points.ts";
import { UNROUTED_WARNING } from "../unlike.ts";
import { frontOf, isPlaced, type Placed, type SweepPoint } from "./points.ts";
import type { SweepSettings } from "./settings.ts";

const HEIGHT = 33 * FONT_SIZE;
const LATENCY_TITLES = { cycles: "Cycles of a product", estimated: "µs of a product" };
const AREA_TITLES = { yosys: "core", whole: "core and parts" };
const POSITION = { x: "latency", y: "area" };

interface Props {
  points: SweepPoint[];
  settings: SweepSettings;
  linkOf(point: SweepPoint): string;
}

function factsOf({ name, measured, latency, area }: Placed, { unit }: SweepSettings): string {
  const figures = `${describeLatency(latency, unit)}, ${formatCount(area)} LUTs`;
  return `${name}\n${measured ? "Measured" : "Guessed"}: ${figures}`;
}

/** The width is the same for all, or nearly. */
function labelOf({ info, parameters }: Placed): string {
  const { W, P, POINTS } = parameters;
  const sizes = [W && `w${W}`, (P ?? POINTS) && `p${P ?? POINTS}`];
  return [shortTitle(info), ...sizes].filter(Boolean).join(" ");
}

/** The corners of a front's line, which keeps its height until the next point. */
function stairs(places: Point[]): Point[] {
  return pairs(places).flatMap(([from, to]): Point[] => [from, [to[0], from[1]], to]);
}

function drawSweep(points: Placed[], settings: SweepSettings, width: number): Plot.PlotOptions {
  const area = {
    left: MARGINS.marginLeft,
    right: width - FONT_SIZE,
    top: FONT_SIZE,
    bottom: HEIGHT - MARGINS.marginBottom,
  };
  const latencies = points.map((point) => point.latency);
  const areas = points.map((point) => point.area);
  const x = logScale(latencies, [area.left, area.right], 1.5);
  const y = logScale(areas, [area.bottom, area.top], 1.6);
  const place = (point: Placed): Point => [x.apply(point.latency), y.apply(point.area)];

  const measured = points.filter((point) => point.measured);
  const front = frontOf(measured);
  const likely = frontOf(points);
  const named = [...new Set([...front, ...likely, ...measured])];
  const labels = placeLabels(
    named.map((row) => ({ row, at: place(row), text: labelOf(row) })),
    area,
    [
      ...points.map((point) => squareAround(place(point), 0.9 * FONT_SIZE)),
      ...[front, likely].flatMap((line) => dotsAlong(stairs(line.map(place)))),
    ],
  );
  const curves = points.filter(({ curve }) => curve).sort((a, b) => a.latency - b.latency);
  const dots = { ...POSITION, r: 4.2, symbol: shapeOf, stroke: colorOf };
  const steps = { ...POSITION, curve: "step-after", stroke: "var(--text)" } as const;

  return {
    ...MARGINS,
    marginTop: area.top,
    marginRight: FONT_SIZE,
    height: HEIGHT,
    x,
    y,
    marks: [
      logAxis("x", x, LATENCY_TITLES[settings.unit]),
      logAxis("y", y, `LUTs with DSP blocks, ${AREA_TITLES[settings.area]}`),
      Plot.line(curves, { ...POSITION, z: "curve", stroke: colorOf, strokeOpacity: 0.25 }),
      Plot.line(likely, { ...steps, strokeWidth: 1, strokeDasharray: "3 4" }),
      Plot.line(front, { ...steps, strokeWidth: 1.75 }),
      Plot.dot(
        points.filter((point) => !point.measured),
        { ...dots, className: "guessed", fill: "var(--canvas)", strokeWidth: 1.25 },
      ),
      Plot.dot(measured, { ...dots, className: "markers", fill: colorOf }),
      Plot.dot(front, { ...POSITION, className: "front", r: 8, stroke: "var(--text)" }),
      directLabels(labels),
      Plot.tip(
        points,
        Plot.pointer({
          ...POSITION,
          maxRadius: 16,
          lineWidth: 40,
          title: (point) => factsOf(point, settings),
        }),
      ),
    ],
  };
}

export function SweepPlot({ points, settings, linkOf }: Props): ReactElement {
  const placed = points.filter(isPlaced);
  const unplaced = points.length - placed.length;
  const caption =
    "A filled mark is measured, and a ringed one is on the Pareto front of those. A hollow one is a guess, and the dashed line is the front if the guesses hold. Click a mark to open it in the workbench." +
    (unplaced > 0 ? ` Sizes that appear only once measured: ${unplaced}.` : "");
  const summary = `Area against latency for ${placed.length} sizes. The table below has the values.`;
  return (
    <PlotCard
      title="Area against latency"
      caption={caption}
      summary={placed.length > 0 ? summary : undefined}
      warnings={settings.unit === "estimated" ? [UNROUTED_WARNING] : []}
      draw={(width) => drawSweep(placed, settings, width)}
      onPick={(point) => navigate(linkOf(point as Placed))}
    />
  );
}
