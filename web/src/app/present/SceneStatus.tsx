import type { ReactElement } from "react";
import { useBench } from "../lab/store.ts";
import { Operands } from "./Operands.tsx";

/** The operands and the cycle, and whether the run has gone wrong by now. */
export function SceneStatus(): ReactElement {
  const bench = useBench((whole) => whole);
  const { cycle, run } = bench.frame;
  const { divergence, faults, lastCycle } = run;
  const hasDiverged = divergence !== undefined && divergence.cycle <= cycle;
  return (
    <>
      <Operands bench={bench} />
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
