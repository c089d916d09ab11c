import type { ReactElement } from "react";
import { operandNames } from "../../designs/operands.ts";
import { formatNumber, shorten } from "../../math/format-number.ts";
import { useBench } from "../lab/store.ts";

const MOST_DIGITS = 11;

/** The operands and the cycle, and whether the run has gone wrong by now. */
export function SceneStatus(): ReactElement {
  const { operands, radix, frame } = useBench((bench) => bench);
  const { cycle, run } = frame;
  const { divergence, faults, lastCycle } = run;
  const hasDiverged = divergence !== undefined && divergence.cycle <= cycle;
  return (
    <>
      <p className="present-operands">
        {operandNames(run.model.info).map((name) => (
          <span key={name} className={`role-${name}`}>
            {name} = {shorten(formatNumber(operands[name] ?? 0n, radix), MOST_DIGITS)}
          </span>
        ))}
      </p>
      {(hasDiverged || faults.length > 0) && (
        <p className="present-trouble">
          {hasDiverged ? `Wrong since ${divergence.cycle}` : "Fault set"}
        </p>
      )}
      <p className="cycle-counter">
        cycle <strong style={{ width: `${String(lastCycle).length}ch` }}>{cycle}</strong> /{" "}
        {lastCycle}
      </p>
    </>
  );
}
