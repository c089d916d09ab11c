import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import type { MeasuredProduct } from "../../../designs/exponentiation-activity.ts";
import { METHODS, type Method } from "../../../designs/exponentiation-steps.ts";
import { at } from "../../../math/arrays.ts";
import { formatCount } from "../../../math/format-number.ts";
import { Choice, labelled } from "../../controls/Choice.tsx";
import { IconButton } from "../../controls/IconButton.tsx";
import type { Measurements } from "../in-worker.ts";
import { type ExperimentProps, workbenchLink } from "../link.ts";
import { describeStep, METHOD_TITLES } from "../stages.ts";
import { PowerPlot } from "./PowerPlot.tsx";
import { ProductPlot } from "./ProductPlot.tsx";
import { axesOf, cyclesOf, totalOf } from "./toggles.ts";

const SPANS = { all: "Total all cycles", load: "Total the start only" };

function TotalsTable(props: { products: MeasuredProduct[]; isHidden: boolean }): ReactElement {
  return (
    <table className="rsa-table">
      <thead>
        <tr>
          <th>Product</th>
          <th>Toggles</th>
          <th>At its start</th>
        </tr>
      </thead>
      <tbody>
        {props.products.map((product, index) => (
          <tr key={index}>
            <th scope="row">
              {index + 1}
              {!props.isHidden && `: ${describeStep(product.step)}`}
            </th>
            <td>{formatCount(totalOf(product, "all"))}</td>
            <td>{formatCount(totalOf(product, "load"))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props extends ExperimentProps {
  measured: Measurements;
}

/** Both methods on the same axes, and one of their products close up. */
export default function ActivityPlots({ experiment, change, measured }: Props): ReactElement {
  const { model, totals: span } = experiment;
  const e = experiment.exponent === "hidden" ? undefined : experiment.values.e;
  const all = useMemo(
    () =>
      METHODS.flatMap((method) =>
        measured[method].map((product, index) => ({ method, index, product })),
      ),
    [measured],
  );
  const axes = useMemo(() => axesOf(Object.values(measured), span), [measured, span]);
  const place = Math.max(1, Math.min(experiment.product, all.length)) - 1;
  const setPlace = (chosen: number): void => change({ product: chosen + 1 });
  const selected = at(all, place);
  const select = (method: Method, index: number): void =>
    setPlace(all.findIndex((each) => each.method === method && each.index === index));
  const move = (by: number): void => setPlace((place + by + all.length) % all.length);

  return (
    <>
      <section className="card" aria-label="Along the exponentiation">
        <div className="rsa-curves">
          {METHODS.map((method, row) => (
            <figure key={method}>
              <figcaption>
                <h2>{METHOD_TITLES[method]}</h2>
                <span className="caption">
                  {measured[method].length} products, {formatCount(cyclesOf(measured[method]))}{" "}
                  cycles
                </span>
                {row === 0 && (
                  <Choice
                    name="Totals"
                    options={labelled(SPANS)}
                    value={span}
                    onChange={(totals) => change({ totals })}
                  />
                )}
              </figcaption>
              <PowerPlot
                name={METHOD_TITLES[method]}
                products={measured[method]}
                {...{ axes, span, e }}
                selected={selected.method === method ? selected.index : undefined}
                onSelect={(index) => select(method, index)}
              />
            </figure>
          ))}
        </div>
        <details>
          <summary>The totals as tables</summary>
          <div className="rsa-columns">
            {METHODS.map((method) => (
              <div key={method}>
                <h3>{METHOD_TITLES[method]}</h3>
                <TotalsTable products={measured[method]} isHidden={e === undefined} />
              </div>
            ))}
          </div>
        </details>
      </section>
      <section className="card" aria-label="One product">
        <div className="rsa-stepper" data-repeats>
          <IconButton icon={ChevronLeft} label="Previous product" onClick={() => move(-1)} />
          <IconButton icon={ChevronRight} label="Next product" onClick={() => move(1)} />
          <h2 aria-live="polite">
            {METHOD_TITLES[selected.method]}, product {selected.index + 1}
            {e !== undefined && `: ${describeStep(selected.product.step)}`}
          </h2>
          {e !== undefined && (
            <a
              href={workbenchLink(model, selected.product.operands)}
              target="_blank"
              rel="noreferrer"
            >
              Open in the workbench
            </a>
          )}
        </div>
        <ProductPlot product={selected.product} />
      </section>
    </>
  );
}
