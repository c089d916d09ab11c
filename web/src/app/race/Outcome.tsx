// The racers' factors differ, and so do their results. These show that the product is the same.

import type { ReactElement } from "react";
import { contentOf } from "../../designs/content.ts";
import type { Operands } from "../../designs/design.ts";
import { estimatedMhz } from "../../designs/estimate.ts";
import { writeValue } from "../../designs/operands.ts";
import { formatCount } from "../../math/format-number.ts";
import { RichText } from "../../views/RichText.tsx";
import { LongText } from "../controls/BigNumber.tsx";
import { formatRounded } from "../controls/names.ts";
import { Verdict } from "../controls/Verdict.tsx";
import { isModular, radixOf } from "./operands.ts";
import { goalOf, type Racer, utilisation } from "./racer.ts";

interface Props {
  racer: Racer;
  operands: Operands;
}

export function formatShare(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function Value({
  value,
  racer,
  operands,
}: Partial<Props> & { value?: bigint; operands: Operands }): ReactElement {
  if (value === undefined) return <>none</>;
  return (
    <LongText
      text={writeValue(
        racer?.multiplier.design,
        value,
        racer?.multiplier.design.polynomials ? "dec" : radixOf(operands),
      )}
      most={13}
    />
  );
}

function Product({ racer, operands }: Props): ReactElement {
  return (
    <span className="race-product">
      <Value racer={racer} value={racer.product} operands={operands} />
      <Verdict matches={racer.product === goalOf(operands, racer).value} />
    </span>
  );
}

export function Arrival({ racer, operands }: Props): ReactElement {
  const { model, design } = racer.multiplier;
  const result = <Value racer={racer} value={racer.run.result} operands={operands} />;
  const product = <Product racer={racer} operands={operands} />;
  if (!operands.m) return <>Done: x·y = {product}</>;
  if (!isModular(model.info)) {
    return (
      <>
        Done: x·y = {result}. It does not reduce; modulo m, that is {product}
      </>
    );
  }
  return (
    <>
      Done: {result}. Times its factor <RichText text={design.factor.label} />, modulo m, that is{" "}
      {product}
    </>
  );
}

function OutcomeRow({ racer, operands }: Props): ReactElement {
  const { multiplier, run, counted, length, startsAt } = racer;
  const { model, design } = multiplier;
  const mhz = estimatedMhz(model.info);
  return (
    <tr>
      <th scope="row">{model.info.id}</th>
      <td>
        <Value racer={racer} value={run.result} operands={operands} />
      </td>
      <td>
        <RichText text={isModular(model.info) ? design.factor.label : "1"} />
      </td>
      <td>
        <Product racer={racer} operands={operands} />
      </td>
      <td>
        {formatCount(counted)}
        {length > counted && ` + ${length - counted}`}
      </td>
      <td>{formatShare(utilisation(racer, 0, counted))}</td>
      <td>{mhz ? `${mhz.toFixed(0)} MHz` : "none"}</td>
      <td>{mhz ? `${formatRounded(length / mhz)} µs` : "–"}</td>
      <td>{formatCount(startsAt)}</td>
    </tr>
  );
}

export function OutcomeTable(props: { racers: Racer[]; operands: Operands }): ReactElement {
  const { racers, operands } = props;
  const goal = goalOf(operands, racers[0]);
  const designs = new Set(racers.map(({ multiplier }) => contentOf(multiplier.model.info).design));
  return (
    <section className="card race-outcome" aria-label="Outcome">
      <h2>How the race ends</h2>
      <p>
        By plain arithmetic, {goal.formula} ={" "}
        <Value racer={racers[0]} value={goal.value} operands={operands} />.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Model</th>
              <th scope="col">The RTL's result</th>
              <th scope="col">Its factor r</th>
              <th scope="col">Result · r{operands.m ? " mod m" : ""}</th>
              <th scope="col">Compute + finish</th>
              <th scope="col">Busy in compute</th>
              <th scope="col">Estimated clock</th>
              <th scope="col">Time</th>
              <th scope="col">Loading</th>
            </tr>
          </thead>
          <tbody>
            {racers.map((racer, index) => (
              <OutcomeRow key={index} racer={racer} operands={operands} />
            ))}
          </tbody>
        </table>
      </div>
      <p className="caption">
        The clock starts once the operands are loaded, as in the papers. Compute is the cycles that
        a paper counts; finish is what it leaves out, such as a final subtraction.
      </p>
      <h3>What the host works out before the start</h3>
      <ul className="caption">
        {[...designs].map(({ title, precomputed }) => (
          <li key={title}>
            <strong>{title}.</strong> <RichText text={precomputed} />
          </li>
        ))}
      </ul>
    </section>
  );
}
