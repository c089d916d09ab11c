import { Eye, EyeOff } from "lucide-react";
import { lazy, type ReactElement, Suspense, useCallback, useMemo } from "react";
import { METHODS, productCount } from "../../../designs/exponentiation-steps.ts";
import { bitLength } from "../../../math/bits.ts";
import { Alert } from "../../controls/Alert.tsx";
import { Choice, labelled } from "../../controls/Choice.tsx";
import { ComputationStatus } from "../ComputationStatus.tsx";
import { ModelChoice, useNumberFields } from "../controls.tsx";
import { randomSecret } from "../examples.ts";
import type { Measurements, RsaCall, Setup } from "../in-worker.ts";
import type { ExperimentProps } from "../link.ts";
import { useComputation } from "../use-computation.ts";
import { Guess } from "./Guess.tsx";
import { Reading } from "./Reading.tsx";
import "./activity.css";

const ActivityPlots = lazy(() => import("./ActivityPlots.tsx"));

/** Beyond this, single products cannot be told apart on a screen. */
const MOST_BITS = 24;
const BASES = { chosen: "An attacker's base", typed: "Your own base" };

/** Switching activity along one short exponentiation, by both methods. */
export function Activity({ experiment, change }: ExperimentProps): ReactElement {
  const { model, values } = experiment;
  const { x = 0n, e = 0n, m } = values;
  const isChosen = experiment.base === "chosen";
  const isHidden = experiment.exponent === "hidden";
  const form = useNumberFields({ experiment, change }, { x: isChosen, e: isHidden });

  const surplusBits = bitLength(e) - MOST_BITS;
  const products = useMemo(
    () => METHODS.reduce((sum, method) => sum + productCount(e, method), 0),
    [e],
  );
  const work = useCallback(
    (setup: Setup): RsaCall<Measurements> =>
      (worker) =>
        worker.measureChains(setup, { x: isChosen ? setup.rInverse : x, e, m: setup.m }),
    [isChosen, x, e],
  );
  const computation = useComputation({
    model,
    // The attacker's base is below m by its making, and is known only once the model is.
    x: isChosen ? 0n : x,
    m: form.isReadable && surplusBits <= 0 ? m : undefined,
    isMeasured: true,
    products,
    work,
  });
  const measurements = computation.main.result;

  const shorten = (): void => change({ values: { ...values, e: e >> BigInt(surplusBits) } });
  const toggleSecret = (): void => {
    if (isHidden) change({ exponent: "shown" });
    else change({ exponent: "hidden", values: { ...values, e: randomSecret() } });
  };
  return (
    <>
      <section className="rsa-controls" aria-label="Model and base">
        <ModelChoice experiment={experiment} change={change} />
        <Choice
          name="Base"
          options={labelled(BASES)}
          value={experiment.base}
          onChange={(base) => change({ base })}
        />
        <button type="button" onClick={toggleSecret}>
          {isHidden ? <Eye aria-hidden /> : <EyeOff aria-hidden />}
          {isHidden ? "Reveal the exponent" : "Hide a new exponent"}
        </button>
      </section>
      <section className="rsa-fields" aria-label="Numbers">
        {isHidden && <Guess e={e} />}
        {form.fields}
      </section>
      {surplusBits > 0 && (
        <Alert action={{ label: `Use its first ${MOST_BITS} bits`, act: shorten }}>
          e has {bitLength(e)} bits, but a trace has room for {MOST_BITS}.
        </Alert>
      )}
      {surplusBits <= 0 && !measurements && (
        <ComputationStatus computation={computation} experiment={experiment} change={change} />
      )}
      <Suspense fallback={<div aria-busy />}>
        {measurements && (
          <ActivityPlots experiment={experiment} change={change} measured={measurements} />
        )}
      </Suspense>
      <Reading />
    </>
  );
}
