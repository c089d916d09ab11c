import type { ReactElement } from "react";
import { writeValue } from "../../../designs/operands.ts";
import { ordinaryProduct } from "../../../designs/product.ts";
import { stateName } from "../../../engine/breakpoints.ts";
import { PHASES } from "../../../engine/timeline.ts";
import { RichText } from "../../../views/RichText.tsx";
import { LongText } from "../../controls/BigNumber.tsx";
import { Verdict } from "../../controls/Verdict.tsx";
import { type Product, useProduct, useView, useViewer } from "../../viewer/viewer.ts";
import { Panel } from "./Panel.tsx";

interface RowProps {
  label: string;
  /** The RTL's; undefined until the host has read it. */
  actual: bigint | undefined;
  expected: bigint;
  placeholder: ReactElement;
}

function ResultRow({ label, actual, expected, placeholder }: RowProps): ReactElement {
  const radix = useView((view) => view.radix);
  const design = useView((view) => view.design);
  const shown = (value: bigint): ReactElement => (
    <LongText text={writeValue(design, value, radix)} most={10} />
  );
  return (
    <li className="event">
      <span>
        <RichText text={label} />
      </span>
      {actual === undefined ? placeholder : shown(actual)}
      {shown(expected)}
      {actual !== undefined && <Verdict matches={actual === expected} />}
    </li>
  );
}

/** What stands in the result's place while there is none. */
function Awaited(): ReactElement {
  const viewer = useViewer();
  const run = useView(({ frame }) => frame.run);
  const hasEnded = useView(({ frame }) => frame.phase === "end");
  if (run.resultLacks) return <span title={`It needs ${run.resultLacks}`}>not checked</span>;
  if (hasEnded) {
    const state = stateName(run.frame(run.lastCycle));
    return <span title={state && `Stopped in state ${state}`}>timed out</span>;
  }
  return (
    <button type="button" className="link" onClick={() => viewer.seek(run.lastCycle)}>
      run to end
    </button>
  );
}

/** The result by its formula, and again with the design's factor taken out. */
function ProductRows({ product, result }: { product: Product; result?: bigint }): ReactElement {
  const {
    multiplier: { design },
    operands,
  } = product;
  const expected = useView(({ frame }) => frame.run.expected);
  const { x, y, m } = operands;
  const { label, origin } = design.factor;
  if (design.polynomials || (m !== undefined && design.factor.value === 1n)) {
    return (
      <ol>
        <ResultRow
          label={design.polynomials ? "x·y mod (X^{n} + 1)" : "x·y mod m"}
          actual={result}
          expected={expected}
          placeholder={<Awaited />}
        />
      </ol>
    );
  }
  const formula = design.isUnreduced
    ? "result ≡ x·y·r^{−1}, below 2m"
    : "result = x·y·r^{−1} mod m";
  const caption =
    m === undefined
      ? "A plain multiplier: no modulus, and no factor r."
      : `${origin} r = ${label}. Multiplying by r takes that factor out again.`;
  return (
    <>
      <ol>
        <ResultRow
          label={m === undefined ? "x·y" : formula}
          actual={result}
          expected={expected}
          placeholder={<Awaited />}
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
        <RichText text={caption} />
      </p>
    </>
  );
}

export function ResultPanel(): ReactElement {
  const product = useProduct();
  const { timeline } = useView(({ frame }) => frame.run);
  const result = useView(({ frame }) => (frame.phase === "end" ? frame.run.result : undefined));
  const phases = PHASES.map((phase) => (
    <span key={phase} className={`phase-count phase-${phase}`}>
      {phase} {timeline.cyclesIn(phase)}
    </span>
  ));
  return (
    <Panel title="Result" className="result-panel" summary={phases}>
      <ProductRows product={product} result={result} />
    </Panel>
  );
}
