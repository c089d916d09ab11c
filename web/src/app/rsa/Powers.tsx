import { type ReactElement, useCallback, useMemo } from "react";
import { describeFailure, type Exponentiation } from "../../designs/exponentiation.ts";
import { at } from "../../math/arrays.ts";
import { formatCount } from "../../math/format-number.ts";
import { Choice, labelled } from "../controls/Choice.tsx";
import { Verdict } from "../controls/Verdict.tsx";
import { Chain } from "./chain/Chain.tsx";
import { ModelChoice, useNumberFields } from "./controls.tsx";
import type { Example, Values } from "./examples.ts";
import type { RsaCall, Setup } from "./in-worker.ts";
import { JobStatus } from "./JobStatus.tsx";
import type { SceneProps } from "./link.ts";
import { Results } from "./Results.tsx";
import { SignatureCheck } from "./SignatureCheck.tsx";
import { METHOD_TITLES, powerOf, productTotal } from "./stages.ts";
import { useJob } from "./use-job.ts";

interface MoralProps {
  example: Example;
  outcomes: Exponentiation[];
  known: Values;
}

function Moral({ example: { moral }, outcomes, known }: MoralProps): ReactElement {
  const failure = outcomes.at(-1)?.failure;
  const products = formatCount(outcomes.reduce((sum, each) => sum + each.multiplications, 0));
  const checked = `All ${products} products ran on the RTL and agree with BigInt.`;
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
export function Powers({ scene, change }: SceneProps): ReactElement {
  const { example, model, method, values } = scene;
  const { stages } = example;
  const form = useNumberFields({ scene, change });
  const products = useMemo(() => productTotal(stages, values, method), [stages, values, method]);
  const work = useCallback(
    (setup: Setup): RsaCall<Exponentiation[]> =>
      (worker) =>
        worker.runPowers(setup, { stages, values, method }),
    [stages, values, method],
  );
  const x = form.isReadable ? values[at(stages, 0).base] : undefined;
  const job = useJob({ model, x, m: values.m, isMeasured: false, products, work });

  const outcomes = job.main.result ?? [];
  const known = { ...values };
  for (const [index, { result }] of outcomes.entries()) {
    if (result !== undefined) known[at(stages, index).result] = result;
  }
  const stage = at(stages, scene.stage - 1);
  const isRefused = !form.isReadable || job.preparation.result?.problem !== undefined;

  return (
    <>
      <section className="rsa-controls" aria-label="Model and method">
        <ModelChoice scene={scene} change={change} />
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
        <Results scene={scene} change={change} outcomes={outcomes} />
        <JobStatus job={job} scene={scene} change={change}>
          <Moral example={example} outcomes={outcomes} known={known} />
        </JobStatus>
      </section>
      {scene.message !== undefined && (
        <SignatureCheck scene={scene} change={change} opened={outcomes[0]?.result} />
      )}
      {!isRefused && (
        <Chain scene={scene} change={change} setup={job.setup} power={powerOf(stage, known)} />
      )}
    </>
  );
}
