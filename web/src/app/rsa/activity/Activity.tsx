import { Eye, EyeOff } from "lucide-react";
import { lazy, type ReactElement, Suspense, useCallback, useMemo } from "react";
import { METHODS, productCount } from "../../../designs/exponentiation-steps.ts";
import { bitLength } from "../../../math/bits.ts";
import { Alert } from "../../controls/Alert.tsx";
import { Choice, labelled } from "../../controls/Choice.tsx";
import { JobStatus } from "../JobStatus.tsx";
import type { ChangeScene, Scene } from "../link.ts";
import { ModelChoice } from "../ModelChoice.tsx";
import { useJob } from "../use-job.ts";
import { useNumberFields } from "../use-number-fields.tsx";
import type { Start } from "../use-task.ts";
import type { Setup, Traces } from "../work.ts";
import { Guess } from "./Guess.tsx";
import { Reading } from "./Reading.tsx";
import "./activity.css";

const ActivityPlots = lazy(() => import("./ActivityPlots.tsx"));

/** Beyond this, single products cannot be told apart on a screen. */
const MOST_BITS = 24;
const SECRET_BITS = 10;
const BASES = { chosen: "An attacker's base", typed: "Your own base" };

function randomSecret(): bigint {
  const least = 2 ** (SECRET_BITS - 1);
  return BigInt(least + Math.floor(Math.random() * least));
}

/** Switching activity along one short exponentiation, by both methods. */
export function Activity({ scene, change }: { scene: Scene; change: ChangeScene }): ReactElement {
  const { model, values } = scene;
  const { x = 0n, e = 0n, m } = values;
  const isChosen = scene.base === "chosen";
  const isHidden = scene.exponent === "hidden";
  const names = [...(isChosen ? [] : ["x"]), ...(isHidden ? [] : ["e"]), "m"];
  const form = useNumberFields(names, values, change);

  const surplusBits = bitLength(e) - MOST_BITS;
  const products = useMemo(
    () => METHODS.reduce((sum, method) => sum + productCount(e, method), 0),
    [e],
  );
  const work = useCallback(
    (setup: Setup): Start<Traces> =>
      (tasks, progress) =>
        tasks.rsaMeasure(setup, { x: isChosen ? setup.rInverse : x, e, m: setup.m }, progress),
    [isChosen, x, e],
  );
  const job = useJob({
    model,
    // The attacker's base is below m by its making, and is known only once the model is.
    x: isChosen ? 0n : x,
    m: form.isReadable && surplusBits <= 0 ? m : undefined,
    isMeasured: true,
    products,
    work,
  });
  const traces = job.main.result;

  const shorten = (): void => change({ values: { ...values, e: e >> BigInt(surplusBits) } });
  const toggleSecret = (): void => {
    if (isHidden) change({ exponent: "shown" });
    else change({ exponent: "hidden", values: { ...values, e: randomSecret() } });
  };
  return (
    <>
      <section className="rsa-controls" aria-label="Model and base">
        <ModelChoice scene={scene} change={change} />
        <Choice
          name="Base"
          options={labelled(BASES)}
          value={scene.base}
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
      {surplusBits <= 0 && !traces && <JobStatus job={job} scene={scene} change={change} />}
      <Suspense fallback={<div aria-busy />}>
        {traces && <ActivityPlots scene={scene} change={change} measured={traces} />}
      </Suspense>
      <Reading />
    </>
  );
}
