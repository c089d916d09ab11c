import { type ReactElement, useMemo, useState } from "react";
import { diagnoseResult, diagnoseRun } from "../../designs/diagnosis.ts";
import { describeUnchecked } from "../../designs/narration.ts";
import { stateName } from "../../engine/breakpoints.ts";
import { parseNumber } from "../../math/parse-number.ts";
import { RichText } from "../../views/RichText.tsx";
import { BigNumber } from "../controls/BigNumber.tsx";
import { NumberField } from "../controls/NumberField.tsx";
import { DivergenceNote } from "../viewer/captions.tsx";
import { useView } from "../viewer/viewer.ts";

function Verdict({ value }: { value: bigint }): ReactElement | undefined {
  const product = useView((view) => view.product);
  if (!product) return undefined;
  const { multiplier, operands } = product;
  return (
    <strong>
      <RichText text={diagnoseResult(multiplier, operands, value).text} />
    </strong>
  );
}

function OwnResult(): ReactElement {
  const [text, setText] = useState("");
  const parsed = text.trim() === "" ? undefined : parseNumber(text);
  return (
    <>
      <NumberField
        label="Your result"
        placeholder="Paste what your own implementation gives"
        value={text}
        isRefused={parsed?.error !== undefined}
        onChange={setText}
      />
      <p role="status">
        {parsed && (parsed.error === undefined ? <Verdict value={parsed.value} /> : parsed.error)}
      </p>
    </>
  );
}

export function DiagnosisPanel(): ReactElement {
  const run = useView(({ frame }) => frame.run);
  const radix = useView((view) => view.radix);
  const { result, divergence, lastCycle, expected, resultLacks, unchecked } = run;
  const product = useView((view) => view.product);
  const diagnosis = useMemo(
    () => product && diagnoseRun(product.multiplier, product.operands, run),
    [product, run],
  );
  const lastState = stateName(run.frame(lastCycle));
  return (
    <div className="tool-text two-columns">
      <section aria-label="This run">
        <h3>This run</h3>
        {divergence && <DivergenceNote at={divergence} />}
        {run.verdict === "passed" && run.expectation.checkpoints.length > 0 && (
          <p>Every checkpoint matches the reference.</p>
        )}
        {unchecked.map(describeUnchecked).map((sentence) => (
          <p key={sentence}>
            <RichText text={sentence} />
          </p>
        ))}
        {result === undefined && !resultLacks && (
          <p>
            <strong>Timed out</strong> in cycle {lastCycle}
            {lastState && `, in FSM state ${lastState}`}.
          </p>
        )}
        {result !== undefined && (
          <p>
            The RTL gives <BigNumber value={result} radix={radix} />.
          </p>
        )}
        {diagnosis && (
          <strong>
            <RichText text={diagnosis.text} />
          </strong>
        )}
      </section>
      <section aria-label="Your own result">
        <h3>
          Your own result, against <BigNumber value={expected} radix={radix} />
        </h3>
        <OwnResult />
      </section>
    </div>
  );
}
