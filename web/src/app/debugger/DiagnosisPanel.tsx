import { type ReactElement, useMemo, useState } from "react";
import { diagnoseResult, diagnoseRun } from "../../designs/diagnosis.ts";
import { describeUnchecked } from "../../designs/narration.ts";
import { writeValue } from "../../designs/operands.ts";
import { stateName } from "../../engine/breakpoints.ts";
import type { Diagnosis } from "../../math/diagnosis/diagnose.ts";
import type { Parsed } from "../../math/parse-coefficients.ts";
import { parseNumber } from "../../math/parse-number.ts";
import { RichText } from "../../views/RichText.tsx";
import { LongText } from "../controls/BigNumber.tsx";
import { NumberField } from "../controls/NumberField.tsx";
import { DivergenceNote } from "../viewer/captions.tsx";
import { type Product, useView } from "../viewer/viewer.ts";

/** What is wrong with a result of the user's own, or with its text. */
function judgeOwn({ multiplier, operands }: Product, text: string): Parsed<Diagnosis> {
  const { polynomials } = multiplier.design;
  if (polynomials) return polynomials.diagnoseText(operands, text);
  const parsed = parseNumber(text);
  if (parsed.error !== undefined) return parsed;
  return { value: diagnoseResult(multiplier, operands, parsed.value) };
}

function OwnResult(): ReactElement {
  const [text, setText] = useState("");
  const product = useView((view) => view.product);
  const judged = product && text.trim() !== "" ? judgeOwn(product, text) : undefined;
  return (
    <>
      <NumberField
        label="Your result"
        placeholder="Paste what your own implementation gives"
        value={text}
        isList={product?.multiplier.design.polynomials !== undefined}
        isRefused={judged?.error !== undefined}
        onChange={setText}
      />
      <p role="status">
        {judged?.error}
        {judged && judged.error === undefined && (
          <strong>
            <RichText text={judged.value.text} />
          </strong>
        )}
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
  const shown = (value: bigint): ReactElement => (
    <LongText text={writeValue(product?.multiplier.design, value, radix)} most={15} />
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
        {result !== undefined && <p>The RTL gives {shown(result)}.</p>}
        {diagnosis && (
          <strong>
            <RichText text={diagnosis.text} />
          </strong>
        )}
      </section>
      <section aria-label="Your own result">
        <h3>Your own result, against {shown(expected)}</h3>
        <OwnResult />
      </section>
    </div>
  );
}
