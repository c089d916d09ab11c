import type { ReactElement } from "react";
import { requireModel } from "../../designs/catalog.ts";
import { estimatedMhz } from "../../designs/estimate.ts";
import type { Exponentiation } from "../../designs/exponentiation.ts";
import { formatDuration } from "../../math/format-duration.ts";
import { formatCount } from "../../math/format-number.ts";
import { LongText } from "../controls/BigNumber.tsx";
import { Verdict } from "../controls/Verdict.tsx";
import type { Stage } from "./examples.ts";
import { type ExperimentProps, writeNumber } from "./link.ts";

const NOT_YET = "–";

export function Formula({ stage }: { stage: Stage }): ReactElement {
  return (
    <span className="rsa-formula">
      {stage.result} = {stage.base}
      <sup>{stage.exponent}</sup> mod m
    </span>
  );
}

function OutcomeCells({ outcome, mhz }: { outcome?: Exponentiation; mhz?: number }): ReactElement {
  const result = outcome?.result;
  return (
    <>
      <td data-label="Result">
        {result === undefined ? NOT_YET : <LongText text={writeNumber(result)} most={25} />}
        {outcome && <Verdict matches={outcome.match} />}
      </td>
      <td data-label="Products">{outcome ? formatCount(outcome.multiplications) : NOT_YET}</td>
      <td data-label="Cycles">{outcome ? formatCount(outcome.cycles) : NOT_YET}</td>
      {mhz && (
        <td data-label="Estimated time">
          {outcome ? formatDuration(outcome.cycles / (mhz * 1e6), 3) : NOT_YET}
        </td>
      )}
    </>
  );
}

interface Props extends ExperimentProps {
  outcomes: Exponentiation[];
}

/** A row for each exponentiation. Where there are several, a row also picks the chain to show. */
export function Results({ experiment, change, outcomes }: Props): ReactElement {
  const { stages } = experiment.example;
  const mhz = estimatedMhz(requireModel(experiment.model));
  return (
    <>
      <div className="rsa-scroll">
        <table className="rsa-table">
          <thead>
            <tr>
              <th>Exponentiation</th>
              <th>Result of the RTL</th>
              <th>Products</th>
              <th>Cycles</th>
              {mhz && <th>Estimated time</th>}
            </tr>
          </thead>
          <tbody>
            {stages.map((stage, index) => (
              <tr key={stage.title}>
                <th scope="row">
                  {stages.length > 1 ? (
                    <label>
                      <input
                        type="radio"
                        name="stage"
                        checked={experiment.stage === index + 1}
                        onChange={() => change({ stage: index + 1, bit: undefined })}
                      />
                      {stage.title}
                    </label>
                  ) : (
                    stage.title
                  )}
                  <Formula stage={stage} />
                </th>
                <OutcomeCells outcome={outcomes[index]} mhz={mhz} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="caption">
        The cycles are measured, with one load and one unload through a 32-bit port.{" "}
        {mhz
          ? `The time is at ${Math.round(mhz)} MHz, which is Yosys's timing of this RTL before routing.`
          : "No clock rate has been estimated for this model."}
      </p>
    </>
  );
}
