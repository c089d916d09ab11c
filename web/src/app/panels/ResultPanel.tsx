import type { ReactElement } from "react";
import { ordinaryProduct } from "../../designs/product.ts";
import { PHASES } from "../../engine/timeline.ts";
import { RichText } from "../../views/RichText.tsx";
import { BigNumber } from "../controls/BigNumber.tsx";
import { Verdict } from "../controls/Verdict.tsx";
import { useBench } from "../lab/store.ts";
import { seekEnd } from "../lab/transport-actions.ts";
import { Panel } from "./Panel.tsx";

interface RowProps {
  label: string;
  /** The RTL's; undefined until the host has read it. */
  actual: bigint | undefined;
  expected: bigint;
  placeholder: ReactElement;
}

function ResultRow({ label, actual, expected, placeholder }: RowProps): ReactElement {
  const radix = useBench((bench) => bench.radix);
  return (
    <li className="event">
      <span>
        <RichText text={label} />
      </span>
      {actual === undefined ? placeholder : <BigNumber value={actual} radix={radix} most={10} />}
      <BigNumber value={expected} radix={radix} most={10} />
      {actual !== undefined && <Verdict matches={actual === expected} />}
    </li>
  );
}

export function ResultPanel(): ReactElement {
  const { design } = useBench(({ multiplier }) => multiplier);
  const operands = useBench((bench) => bench.operands);
  const run = useBench(({ frame }) => frame.run);
  const hasEnded = useBench(({ frame }) => frame.phase === "end");
  const { x, y, m } = operands;
  const result = hasEnded ? run.result : undefined;
  const { label, origin } = design.factor;

  const awaited = hasEnded ? (
    <span title={`Stopped in state ${run.frame(run.lastCycle).state}`}>timed out</span>
  ) : (
    <button type="button" className="link" onClick={seekEnd}>
      run to end
    </button>
  );
  const phases = PHASES.map((phase) => (
    <span key={phase} className={`phase-count phase-${phase}`}>
      {phase} {run.timeline.cyclesIn(phase)}
    </span>
  ));

  return (
    <Panel title="Result" className="result-panel" summary={phases}>
      <ol>
        <ResultRow
          label={m === undefined ? "x·y" : "result = x·y·r^{−1} mod m"}
          actual={result}
          expected={run.job.expected}
          placeholder={awaited}
        />
        {m !== undefined && (
          <ResultRow
            label="result·r mod m = x·y mod m"
            actual={result === undefined ? undefined : ordinaryProduct(design, result, operands)}
            expected={(x * y) % m}
            placeholder={<span>–</span>}
          />
        )}
      </ol>
      <p className="caption">
        <RichText
          text={
            m === undefined
              ? "A plain multiplier: no modulus, and no factor r."
              : `${origin} r = ${label}. Multiplying by r takes that factor out again.`
          }
        />
      </p>
    </Panel>
  );
}
