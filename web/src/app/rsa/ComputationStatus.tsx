import type { ReactElement, ReactNode } from "react";
import type { Offer, Problem } from "../../designs/design.ts";
import { at } from "../../math/arrays.ts";
import { formatDuration } from "../../math/format-duration.ts";
import { formatCount } from "../../math/format-number.ts";
import { RichText } from "../../views/RichText.tsx";
import type { Work } from "../background.ts";
import { Alert } from "../controls/Alert.tsx";
import type { ExperimentProps } from "./link.ts";
import type { Computation } from "./use-computation.ts";

function Refusal({
  problem,
  experiment,
  change,
}: ExperimentProps & { problem: Problem }): ReactElement {
  const { base } = at(experiment.example.stages, 0);
  // A design calls the base x, whatever the example calls it.
  const reword = (text: string): string => text.replace(/\bx\b/g, base);
  const accept = ({ model = experiment.model, operands: { x, m } = {} }: Offer): void => {
    const values = { ...experiment.values };
    if (x !== undefined) values[base] = x;
    if (m !== undefined) values.m = m;
    change({ model, values });
  };
  const { message, offer } = problem;
  const action = offer && { label: reword(offer.label), act: () => accept(offer) };
  return <Alert action={action}>{reword(message)}</Alert>;
}

interface Props extends ExperimentProps {
  computation: Computation<unknown>;
  /** What to say once the computation is done. */
  children?: ReactNode;
}

/** One line for all that comes to pass: a refusal, the estimate, the progress, and the moral. */
export function ComputationStatus({
  computation,
  children,
  ...experimentProps
}: Props): ReactElement {
  const { preparation, setup, products, seconds, main } = computation;
  const problem = preparation.result?.problem;
  if (problem) return <Refusal problem={problem} {...experimentProps} />;

  const work: Work<unknown> = setup ? main : preparation;
  if (work.status === "failed") {
    const action = { label: "Try again", act: work.start };
    return <Alert action={action}>The computation stopped. {work.error}</Alert>;
  }
  const time = formatDuration(Math.ceil(seconds));
  const estimate = `${formatCount(products)} products will take about ${time} on this computer.`;
  const isRunning = work.status === "running";
  const canStart = work.status === "cancelled" || (work.status === "waiting" && setup);

  // Start and Cancel are one button, so that the keyboard's focus stays on it.
  return (
    <div className="rsa-status" aria-busy={isRunning}>
      {(isRunning || canStart) && (
        <button
          type="button"
          className={isRunning ? undefined : "primary"}
          onClick={isRunning ? work.cancel : work.start}
        >
          {isRunning ? "Cancel" : "Start"}
        </button>
      )}
      {isRunning && <progress value={work.progress?.share ?? 0} aria-label="Progress" />}
      {isRunning && (
        <span>
          <RichText text={work.progress?.message ?? (setup ? estimate : "Preparing the model")} />
        </span>
      )}
      <div role="status">
        {work.status === "cancelled" && "Cancelled. "}
        {canStart && setup && estimate}
        {work.status === "waiting" && !setup && "Correct the numbers above to go on."}
        {work.status === "done" && children}
      </div>
    </div>
  );
}
