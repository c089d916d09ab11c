// What the Worker does for the RSA page. Every call loads the model afresh.
import { median, pairs } from "d3-array";
import { requireModel } from "../../designs/catalog.ts";
import type { Problem } from "../../designs/design.ts";
import {
  type ChainProduct,
  type Exponentiation,
  exponentiate,
  findPowerProblem,
  type Power,
  productChain,
} from "../../designs/exponentiation.ts";
import { type MeasuredProduct, measuredProducts } from "../../designs/exponentiation-activity.ts";
import { METHODS, type Method, productCount } from "../../designs/exponentiation-steps.ts";
import type { Multiplier } from "../../designs/product.ts";
import { at } from "../../math/arrays.ts";
import { allOnes, bitLength } from "../../math/bits.ts";
import { formatDuration } from "../../math/format-duration.ts";
import { formatCount } from "../../math/format-number.ts";
import { modInverse } from "../../math/modular.ts";
import type { Call, Report } from "../background.ts";
import { fetchMultiplier } from "../fetch-multiplier.ts";
import type { Stage, Values } from "./examples.ts";
import { powerOf, productTotal } from "./stages.ts";

/** A model that has accepted a modulus. */
export interface Setup {
  model: string;
  m: bigint;
  /** The outcome of the search for a parameter set, so that no later call repeats it. */
  parameters: unknown;
  rInverse: bigint;
  secondsPerProduct: number;
}

export type Preparation = { setup: Setup; problem?: never } | { problem: Problem; setup?: never };

export type Measurements = Record<Method, MeasuredProduct[]>;

const REPORT_INTERVAL_MS = 100;
/** Timing ends with whichever comes first. A long computation is worth a closer estimate. */
const TIMING = { brief: { products: 12, ms: 300 }, close: { products: 150, ms: 1500 } };

export interface Trial {
  /** Whether the products will have their toggles counted, which is slower. */
  isMeasured: boolean;
  timing: keyof typeof TIMING;
}

async function open({ model, m, parameters }: Setup): Promise<Multiplier> {
  const multiplier = await fetchMultiplier({ kind: "catalog", id: model });
  if (parameters !== undefined) multiplier.design.parameterSets?.remember(m, parameters);
  return multiplier;
}

/** Gives a function to call after each of `total` products. */
function productReporter(total: number, report: Report): () => void {
  const startedAt = performance.now();
  let reportedAt = startedAt;
  let done = 0;
  return () => {
    done += 1;
    if (performance.now() - reportedAt < REPORT_INTERVAL_MS) return;
    reportedAt = performance.now();
    const secondsLeft = ((reportedAt - startedAt) / 1000 / done) * (total - done);
    const left = formatDuration(Math.max(1, Math.round(secondsLeft)));
    const message = `Product ${formatCount(done)} of ${formatCount(total)}, about ${left} left`;
    report({ share: done / total, message });
  };
}

/** Only the later products count: the first are slow, while the browser optimises the model. */
function secondsPerProduct(products: Iterable<unknown>, timing: Trial["timing"]): number {
  const most = TIMING[timing];
  const ends: number[] = [];
  for (const _ of products) {
    ends.push(performance.now());
    if (ends.length > most.products || performance.now() - at(ends, 0) > most.ms) break;
  }
  const durations = pairs(ends, (earlier, later) => later - earlier);
  return (median(durations.slice(Math.floor(durations.length / 2))) ?? 0) / 1000;
}

/** Finds a parameter set if one is needed, judges the numbers, and times a few products. */
async function preparePower(
  report: Report,
  model: string,
  { x, m }: Pick<Power, "x" | "m">,
  { isMeasured, timing }: Trial,
): Promise<Preparation> {
  const info = requireModel(model);
  const multiplier = await fetchMultiplier({ kind: "catalog", id: info.id });
  const { design } = multiplier;
  const mustSearch = bitLength(m) <= info.bits && design.parameterSets?.isKnown(m) === false;
  const parameters = mustSearch ? design.parameterSets?.search(m, report) : undefined;
  if (mustSearch) design.parameterSets?.remember(m, parameters);

  const trial = { x, e: allOnes(TIMING[timing].products), m };
  const problem = findPowerProblem(info, design, trial);
  if (problem) return { problem };
  const products = (isMeasured ? measuredProducts : productChain)(multiplier, trial, "ladder");
  const rInverse = modInverse(design.factor.value, m);
  const timed = secondsPerProduct(products, timing);
  return { setup: { model, m, parameters, rInverse, secondsPerProduct: timed } };
}

/** One outcome for each stage, up to the first that fails. */
async function runPowers(
  report: Report,
  setup: Setup,
  { stages, values, method }: { stages: readonly Stage[]; values: Values; method: Method },
): Promise<Exponentiation[]> {
  const multiplier = await open(setup);
  const onProgress = productReporter(productTotal(stages, values, method), report);
  const known = { ...values };
  const outcomes: Exponentiation[] = [];
  for (const stage of stages) {
    const power = powerOf(stage, known);
    if (!power) throw new Error(`${stage.title} needs a number that no earlier stage gives.`);
    const outcome = exponentiate(multiplier, power, { method, onProgress });
    outcomes.push(outcome);
    if (outcome.result === undefined) break;
    known[stage.result] = outcome.result;
  }
  return outcomes;
}

/** Runs a stretch of the chain again, which is how the page shows products that nobody kept. */
async function replayChain(
  _: Report,
  setup: Setup,
  power: Power,
  method: Method,
  { from, count }: { from: number; count: number },
): Promise<ChainProduct[]> {
  const products: ChainProduct[] = [];
  for (const product of productChain(await open(setup), power, method, from)) {
    if (products.push(product) === count) break;
  }
  return products;
}

async function measureChains(report: Report, setup: Setup, power: Power): Promise<Measurements> {
  const multiplier = await open(setup);
  const total = METHODS.reduce((sum, method) => sum + productCount(power.e, method), 0);
  const advance = productReporter(total, report);
  const measurements: Measurements = { "square-and-multiply": [], ladder: [] };
  for (const method of METHODS) {
    for (const product of measuredProducts(multiplier, power, method)) {
      measurements[method].push(product);
      advance();
    }
  }
  return measurements;
}

export const offered = { preparePower, runPowers, replayChain, measureChains };

/** A call of one of them, as `useWork` takes it. */
export type RsaCall<Result> = Call<typeof offered, Result>;
