import { useMemo } from "react";
import { useWork, type Work } from "../background.ts";
import type { Preparation, RsaCall, Setup } from "./in-worker.ts";

/** A computation that would take longer shows its estimate and waits. */
const MOST_UNASKED_SECONDS = 5;
const MANY_PRODUCTS = 1000;

interface ComputationPlan<Result> {
  model: string;
  /** The first base and the modulus; undefined while a field cannot be read. */
  x: bigint | undefined;
  m: bigint | undefined;
  isMeasured: boolean;
  products: number;
  /** The computation starts afresh whenever this is another function. */
  work(setup: Setup): RsaCall<Result>;
}

export interface Computation<Result> {
  preparation: Work<Preparation>;
  setup: Setup | undefined;
  products: number;
  /** From products timed on this machine. */
  seconds: number;
  main: Work<Result>;
}

/** Has the model judge the numbers and time a product, and then runs the computation itself. */
export function useComputation<Result>(plan: ComputationPlan<Result>): Computation<Result> {
  const { model, x, m, isMeasured, products, work } = plan;
  const timing = products > MANY_PRODUCTS ? "close" : "brief";
  const prepare = useMemo((): RsaCall<Preparation> | undefined => {
    if (x === undefined || m === undefined) return undefined;
    return (worker) => worker.preparePower(model, { x, m }, { isMeasured, timing });
  }, [model, x, m, isMeasured, timing]);
  const preparation = useWork(prepare);
  const setup = preparation.result?.setup;
  const seconds = products * (setup?.secondsPerProduct ?? 0);
  const start = useMemo(() => setup && work(setup), [setup, work]);
  const main = useWork(start, seconds > MOST_UNASKED_SECONDS);
  return { preparation, setup, products, seconds, main };
}
