import { type ReactElement, useCallback, useMemo } from "react";
import { describeFailure, type Exponentiation } from "../../designs/exponentiation.ts";
import { at } from "../../math/arrays.ts";
import { formatCount } from "../../math/format-number.ts";
import { Choice, labelled } from "../controls/Choice.tsx";
import { Verdict } from "../controls/Verdict.tsx";
import { ComputationStatus } from "./ComputationStatus.tsx";
import { Chain } from "./chain/Chain.tsx";
import { ModelChoice, useNumberFields } from "./controls.tsx";
import type { Example, Values } from "./examples.ts";
import type { RsaCall, Setup } from "./in-worker.ts";
import type { ExperimentProps } from "./link.ts";
import { Results } from "./Results.tsx";
import { SignatureCheck } from "./SignatureCheck.tsx";
import { METHOD_TITLES, powerOf, productTotal } from "./stages.ts";
import { useComputation } from "./use-computation.ts";

interface MoralProps {
  example: Example;
  outcomes: Exponentiation[];
  known: Values;
}

function Moral({ example: { moral }, outcomes, known }: MoralProps): ReactElement {
  const failure = outcomes.at(-1)?.failure;
  const products = formatCount(outcomes.reduce((sum, each) => sum + each.multiplications, 0));
  const checked = `All ${products} products ran on the RTL and agree with the reference.`;
  const holds = !moral || known[moral.equal[0]] === known[moral.equal[1]];
  return (
    <p className="rsa-moral">
      <Verdict matches={holds && !failure} />
      {failure ? (
        <strong>{describeFailure(failure)}</strong>
      ) : (
        <span>
          {moral && <strong>{holds ? moral.holds : moral.fails}</strong>} {checked}
        </span>
      )}
    </p>
  );
}

/** An example's exponentiations: the numbers, the results, and the chain of one of them. */
export function Powers({ experiment, change }: ExperimentProps): ReactElement {
  const { example, model, method, values } = experiment;
  const { stages } = example;
  const form = useNumberFields({ experiment, change });
  const products = useMemo(() => productTotal(stages, values, method), [stages, values, method]);
  const work = useCallback(
    (setup: Setup): RsaCall<Exponentiation[]> =>
      (worker) =>
        worker.runPowers(setup, { stages, values, method }),
    [stages, values, method],
  );
  const x = form.isReadable ? values[at(stages, 0).base] : undefined;
  const computation = useComputation({ model, x, m: values.m, isMeasured: false, products, work });

  const outcomes = computation.main.result ?? [];
  const known = { ...values };
  for (const [index, { result }] of outcomes.entries()) {
    if (result !== undefined) known[at(stages, index).result] = result;
  }
  const stage = at(stages, experiment.stage - 1);
  const isRefused = !form.isReadable || computation.preparation.result?.problem !== undefined;

  return (
    <>
      <section className="rsa-controls" aria-label="Model and method">
        <ModelChoice experiment={experiment} change={change} />
        <Choice
          name="Method"
          options={labelled(METHOD_TITLES)}
          value={method}
          onChange={(chosen) => change({ method: chosen })}
        />
      </section>
      <section className="rsa-fields" aria-label="Numbers">
        {form.fields}
      </section>
      <section className="card rsa-results" aria-label="Results">
        <Results experiment={experiment} change={change} outcomes={outcomes} />
        <ComputationStatus computation={computation} experiment={experiment} change={change}>
          <Moral example={example} outcomes={outcomes} known={known} />
        </ComputationStatus>
      </section>
      {experiment.message !== undefined && (
        <SignatureCheck experiment={experiment} change={change} opened={outcomes[0]?.result} />
      )}
      {!isRefused && (
        <Chain
          experiment={experiment}
          change={change}
          setup={computation.setup}
          power={powerOf(stage, known)}
        />
      )}
    </>
  );
}
