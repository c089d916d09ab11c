// One product's toggles, cycle by cycle, over its phases.

import { max, sum } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { ReactElement } from "react";
import type { MeasuredProduct } from "../../../designs/exponentiation-activity.ts";
import { formatCount } from "../../../math/format-number.ts";
import { AXIS_WIDTH, CountAxis, Curve } from "./marks.tsx";
import { togglesOf } from "./traces.ts";

const ROWS = { trace: [150, 24], phases: 154, cycles: 182, end: 192 } as const;
const LETTER_WIDTH = 7;

export function ProductPlot(props: { product: MeasuredProduct; width: number }): ReactElement {
  const { product, width } = props;
  const { registers, memories, phases } = product;
  const counts = togglesOf(product);
  const x = scaleLinear([0, counts.length], [AXIS_WIDTH, width - 16]);
  const y = scaleLinear([0, max(counts) ?? 0], ROWS.trace).nice(3);
  const byPhase = phases.map(
    ({ phase, from, to }) => `${formatCount(sum(counts.subarray(from, to)))} in ${phase}`,
  );
  return (
    <>
      <svg className="rsa-plot" viewBox={`0 0 ${width} ${ROWS.end}`} role="img">
        <title>Toggles in each cycle of one product</title>
        <CountAxis y={y} width={x(counts.length)} title="Toggles per cycle" />
        <Curve counts={counts} x={x} y={y} />
        {phases.map(({ phase, from, to }) => (
          <g key={phase} className={`phase phase-${phase}`}>
            <rect x={x(from)} y={ROWS.phases} width={x(to) - x(from)} height={18} />
            {x(to) - x(from) > LETTER_WIDTH * phase.length && (
              <text x={x((from + to) / 2)} y={ROWS.phases + 9}>
                {phase}
              </text>
            )}
          </g>
        ))}
        {x.ticks(width / 120).map((cycle) => (
          <text key={cycle} className="cycle" x={x(cycle)} y={ROWS.cycles}>
            {cycle === 0 ? "cycle 0" : formatCount(cycle)}
          </text>
        ))}
      </svg>
      <p className="caption">
        {formatCount(sum(registers))} toggles in registers and {formatCount(sum(memories))} in
        memories: {byPhase.join(", ")}. The busiest cycle has {formatCount(max(counts) ?? 0)}.
      </p>
    </>
  );
}
