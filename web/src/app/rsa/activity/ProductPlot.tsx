// One product's toggles, cycle by cycle, over its phases.
import * as Plot from "@observablehq/plot";
import { max, nice, sum } from "d3-array";
import type { ReactElement } from "react";
import type { MeasuredProduct } from "../../../designs/exponentiation-activity.ts";
import { formatCount } from "../../../math/format-number.ts";
import { AXIS, Chart } from "../../plots/Chart.tsx";
import { textWidth } from "../../plots/labels.ts";
import { countAxis, curveMarks, MARGINS } from "./marks.ts";
import { togglesOf } from "./toggles.ts";

type Phase = MeasuredProduct["phases"][number];

const ROWS = { curve: [150, MARGINS.marginTop], phases: [154, 172], end: 192 } as const;
const MARGIN_RIGHT = 16;

function drawProduct(
  counts: Uint32Array,
  phases: readonly Phase[],
  width: number,
): Plot.PlotOptions {
  const unitsPerCycle = (width - MARGINS.marginLeft - MARGIN_RIGHT) / counts.length;
  const hasRoom = ({ phase, from, to }: Phase): boolean =>
    (to - from) * unitsPerCycle > textWidth(phase);
  const [top, bottom] = ROWS.phases;
  return {
    ...MARGINS,
    marginRight: MARGIN_RIGHT,
    marginBottom: ROWS.end - bottom,
    height: ROWS.end,
    x: {
      ...AXIS,
      domain: [0, counts.length],
      label: null,
      tickSpacing: 120,
      tickFormat: (cycle) => (cycle === 0 ? "cycle 0" : formatCount(cycle)),
    },
    y: { ...countAxis("Toggles per cycle", nice(0, max(counts) ?? 0, 3), 3), range: ROWS.curve },
    marks: [
      curveMarks([{ counts, start: 0, color: "var(--paint-x)" }], unitsPerCycle),
      Plot.rect(phases, {
        x1: "from",
        x2: "to",
        insetTop: top - MARGINS.marginTop,
        fill: ({ phase }: Phase) => `var(--phase-${phase})`,
      }),
      Plot.text(phases.filter(hasRoom), {
        x: ({ from, to }: Phase) => (from + to) / 2,
        y: { value: () => (top + bottom) / 2, scale: null },
        text: "phase",
        fill: "var(--text)",
      }),
    ],
  };
}

export function ProductPlot({ product }: { product: MeasuredProduct }): ReactElement {
  const { registers, memories, phases } = product;
  const counts = togglesOf(product);
  const byPhase = phases.map(
    ({ phase, from, to }) => `${formatCount(sum(counts.subarray(from, to)))} in ${phase}`,
  );
  return (
    <>
      <Chart
        summary="Toggles in each cycle of one product"
        draw={(width) => drawProduct(counts, phases, width)}
      />
      <p className="caption">
        {formatCount(sum(registers))} toggles in registers and {formatCount(sum(memories))} in
        memories: {byPhase.join(", ")}. The busiest cycle has {formatCount(max(counts) ?? 0)}.
      </p>
    </>
  );
}
