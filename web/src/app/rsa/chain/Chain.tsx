import { type ReactElement, type RefObject, useMemo, useRef, useState } from "react";
import type { Power } from "../../../designs/exponentiation.ts";
import type { Method } from "../../../designs/exponentiation-steps.ts";
import { at } from "../../../math/arrays.ts";
import { useSize } from "../../../views/use-size.ts";
import { useWork } from "../../background.ts";
import { Alert } from "../../controls/Alert.tsx";
import type { RsaCall, Setup } from "../in-worker.ts";
import { type ExperimentProps, withheldNames } from "../link.ts";
import { Formula } from "../Results.tsx";
import { ChainFigure, type Replay, SLOT_WIDTH, slotsIn } from "./ChainFigure.tsx";
import { ChainTable } from "./ChainTable.tsx";
import { ExponentStrip } from "./ExponentStrip.tsx";
import { LEAST_SLOTS, stretchAt } from "./stretch.ts";
import "./chain.css";

const RULES: Record<Method, string> = {
  "square-and-multiply":
    "Each bit squares A, which appends a 0 to its exponent. A bit of 1 then multiplies by B, the base, which turns that 0 into a 1.",
  ladder:
    "Each bit takes one multiply and one square, and only decides which of A and B gets which. B stays one power ahead of A.",
};

/** The text's size in the figures' own units. */
const UNITS_PER_REM = 14;

/** An element's width in the figures' units, which grow with the page's text. */
function useWidth(ref: RefObject<HTMLElement | null>): number {
  const { width } = useSize(ref);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return (width * UNITS_PER_REM) / rem;
}

interface Props extends ExperimentProps {
  setup: Setup | undefined;
  /** Undefined while its base is a result that is yet to come. */
  power: Power | undefined;
}

/** As many products as fit, from any bit of the exponent. They are run again to be shown. */
export function Chain({ experiment, change, setup, power }: Props): ReactElement {
  const { method, bit } = experiment;
  const stage = at(experiment.example.stages, experiment.stage - 1);
  const e = experiment.values[stage.exponent] ?? 0n;
  const area = useRef<HTMLDivElement>(null);
  const width = Math.max(useWidth(area), (LEAST_SLOTS + 1) * SLOT_WIDTH * 0.8);
  const slots = Math.max(LEAST_SLOTS, slotsIn(width));
  const stretch = useMemo(() => stretchAt(e, method, slots, bit), [e, method, slots, bit]);

  const { from, count } = stretch;
  const x = power?.x;
  const start = useMemo((): RsaCall<Replay> | undefined => {
    if (!setup || x === undefined) return undefined;
    return async (worker) => {
      const products = await worker.replayChain(setup, { x, e, m: setup.m }, method, {
        from,
        count,
      });
      return { model: setup.model, base: stage.base, e, method, products };
    };
  }, [setup, x, e, method, from, count, stage]);
  const work = useWork(start);
  // The last picture stays, faded, until the next is there.
  const [shown, setShown] = useState<Replay>();
  if (work.result && work.result !== shown) setShown(work.result);

  return (
    <section className="card rsa-chain" aria-label="Chain of products">
      <header>
        <h2>
          The chain of <Formula stage={stage} />
        </h2>
        <p className="caption">{RULES[method]}</p>
      </header>
      <ExponentStrip e={e} stretch={stretch} onMove={(moved) => change({ bit: moved })} />
      {work.status === "failed" && (
        <Alert action={{ label: "Try again", act: work.start }}>{work.error}</Alert>
      )}
      <div
        ref={area}
        className="rsa-chain-area"
        aria-busy={work.status === "running"}
        data-stale={!work.result}
      >
        {!power && (
          <p>Its base {stage.base} is a result of the computation above, and is yet to come.</p>
        )}
        {power && shown && <ChainFigure replay={shown} width={width} />}
      </div>
      <p className="caption">
        <strong>Click a product to open it in the workbench.</strong>{" "}
        {withheldNames(experiment).includes(stage.exponent) &&
          `Its operands, which depend on ${stage.exponent}, then go into the workbench's address. `}
        Exponents are binary, and each value carries the design's factor r until the last product
        takes it out. No product is kept: the page works out A and B at the first bit shown, and the
        RTL runs on from there.
      </p>
      {work.result && <ChainTable replay={work.result} />}
    </section>
  );
}
