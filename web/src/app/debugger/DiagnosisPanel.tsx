import { type ReactElement, useState } from "react";
import { diagnoseResult } from "../../designs/product.ts";
import { parseNumber } from "../../math/parse-number.ts";
import { RichText } from "../../views/RichText.tsx";
import { BigNumber } from "../controls/BigNumber.tsx";
import { NumberField } from "../controls/NumberField.tsx";
import { useBench } from "../lab/store.ts";
import { DivergenceNote } from "../panels/DivergenceNote.tsx";

function Verdict({ value }: { value: bigint }): ReactElement {
  const multiplier = useBench((bench) => bench.multiplier);
  const operands = useBench((bench) => bench.operands);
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
  const run = useBench(({ frame }) => frame.run);
  const radix = useBench((bench) => bench.radix);
  const { result, divergence, lastCycle, job } = run;
  return (
    <div className="tool-text two-columns">
      <section aria-label="This run">
        <h3>This run</h3>
        {divergence ? (
          <DivergenceNote at={divergence} />
        ) : (
          <p>Every checkpoint matches the reference.</p>
        )}
        {result === undefined ? (
          <p>
            <strong>Timed out</strong> in cycle {lastCycle}, in FSM state{" "}
            {run.frame(lastCycle).state}.
          </p>
        ) : (
          <p>
            The RTL gives <BigNumber value={result} radix={radix} />. <Verdict value={result} />
          </p>
        )}
      </section>
      <section aria-label="Your own result">
        <h3>
          Your own result, against <BigNumber value={job.expected} radix={radix} />
        </h3>
        <OwnResult />
      </section>
    </div>
  );
}
