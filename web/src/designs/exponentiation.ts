// x^e mod m on the RTL. The host loads once, and then only says which product comes next.

import { type HostJob, HostProtocol } from "../engine/host.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import type { State } from "../engine/recording.ts";
import { Simulation } from "../engine/simulation.ts";
import { InputError } from "../input/errors.ts";
import { mention } from "../math/format-number.ts";
import { modPow } from "../math/modular.ts";
import { CATALOG } from "./catalog.ts";
import type { Design, Operands, Problem } from "./design.ts";
import {
  commandOf,
  type Factor,
  type Method,
  productCount,
  productsBefore,
  type Step,
  stepsOf,
  topBit,
} from "./exponentiation-steps.ts";
import { findProblems, polynomialMessage, throwProblem } from "./operands.ts";
import { formulaModulo, type Multiplier } from "./product.ts";

/** x^e mod m. */
export interface Power {
  x: bigint;
  e: bigint;
  m: bigint;
  /** A pasted parameter set, as in `Operands`. */
  set?: string;
}

/** One product of the chain, before it has run. */
export interface PlannedProduct {
  /** Counted from 0. */
  index: number;
  step: Step;
  /** Those that give the same product on its own. */
  operands: Operands;
  /** By the one-line formula. */
  expected: bigint;
}

/** One product of the chain, as the RTL computed it. */
export interface ChainProduct extends PlannedProduct {
  /** Undefined after a time-out. */
  result: bigint | undefined;
  /** From its start to that of the next. The first has the load too, and the last the unload. */
  cycles: number;
}

export interface Exponentiation {
  /** Undefined if a product failed. */
  result: bigint | undefined;
  /** By BigInt alone. */
  expected: bigint;
  match: boolean;
  /** The products that ran, conversions included. */
  multiplications: number;
  /** Of all those products, from the first word loaded to the last one read. */
  cycles: number;
  /** The product that was wrong or timed out, and ended the chain. */
  failure: ChainProduct | undefined;
}

export interface ExponentiationOptions {
  method?: Method;
  /** Called after every product. */
  onProgress?(done: number, total: number): void;
}

/** Why a model can do no exponentiation at all, if it cannot. */
function integerModelProblem(info: ModelInfo): Problem | undefined {
  if (info.operation === "modular") return undefined;
  const modular = CATALOG.find(
    (other) => other.operation === "modular" && other.toy === info.toy && other.bits >= info.bits,
  );
  return {
    operand: "m",
    message:
      info.operation === "polynomial"
        ? polynomialMessage(info, "an exponentiation")
        : `${info.id} is a plain multiplier: it does not reduce modulo m, which every product of an exponentiation must.`,
    offer: modular && { label: `Use ${modular.id}`, model: modular.id },
  };
}

/** Why a model cannot raise this base modulo this m, if it cannot. Any exponent will do. */
export function findPowerProblem(
  info: ModelInfo,
  design: Design,
  { x, m, set }: Power,
): Problem | undefined {
  return integerModelProblem(info) ?? findProblems(info, design, { x, y: 0n, m, set })[0];
}

/** What the chip holds before the products of one bit: the higher bits alone decide it. */
function valuesBefore(
  bit: number,
  { x, e, m }: Power,
  method: Method,
  r: bigint,
): Record<Factor, bigint> {
  const A = (modPow(x, e >> BigInt(bit + 1), m) * r) % m;
  const B = ((method === "ladder" ? A : r) * x) % m;
  const isStart = bit >= topBit(e);
  return { x, "1": 1n % m, "r²": (r * r) % m, A: isStart ? (r * r) % m : A, B: isStart ? x : B };
}

export interface ChainPlan {
  /** The one job that loads. Its reads fit every product, but no later one has writes. */
  load: HostJob;
  products: Iterable<PlannedProduct>;
}

/** With `from` it joins the chain at that bit: BigInt works out what A and B hold there. */
export function planChain(
  { model, design }: Multiplier,
  power: Power,
  method: Method,
  from = topBit(power.e),
): ChainPlan {
  const { e, m, set } = power;
  if (e < 0n) throw new InputError(`e must not be negative, but is ${mention(e)}.`);
  throwProblem(findPowerProblem(model.info, design, power));
  const productOf = formulaModulo(design, m);
  const values = valuesBefore(from, power, method, design.factor.value);

  function* products(): Generator<PlannedProduct> {
    let index = productsBefore(e, method, from);
    for (const step of stepsOf(e, method, from)) {
      const mode = design.modes?.find(({ fits }) => fits(commandOf(step)))?.id;
      const operands = {
        x: values[step.factors[0]],
        y: values[step.factors[1]],
        m,
        set,
        ...(mode && { mode }),
      };
      const expected = productOf(operands);
      yield { index, step, operands, expected };
      for (const variable of step.into) values[variable] = expected;
      index += 1;
    }
  }
  // Not spread, since that would work out the checkpoints.
  const job = design.plan({ x: values.B, y: values.A, m, set }) as HostJob;
  const { writes, reads, decode, cycleLimit } = job;
  return { load: { writes, reads, decode, cycleLimit }, products: products() };
}

/** Runs a job on from a state. `atDone` is the state before the result is read. */
function runFrom(
  after: State | undefined,
  { model }: Multiplier,
  job: HostJob,
): { atDone: State; cyclesToDone: number; cycles: number; result: bigint | undefined } {
  const simulation = new Simulation(model, new HostProtocol(job), { after });
  simulation.runToDone();
  const { state, cycle: cyclesToDone } = simulation.save();
  const result = simulation.runToEnd();
  const atDone = { view: new DataView(state.buffer) };
  return { atDone, cyclesToDone, cycles: simulation.cycle, result };
}

/**
 * Runs the products one by one, and ends after one that is wrong. Each starts in the first cycle in
 * which the one before is done: the results are read, to be checked, on a copy of the state.
 */
export function* productChain(
  multiplier: Multiplier,
  power: Power,
  method: Method,
  from = topBit(power.e),
): Generator<ChainProduct> {
  const { load, products } = planChain(multiplier, power, method, from);
  // Joining takes one X·Y that is kept nowhere, so that the chip has all that it would have had.
  const isJoining = from < topBit(power.e);
  let state = isJoining ? runFrom(undefined, multiplier, load).atDone : undefined;

  for (const product of products) {
    const job = { ...load, writes: state ? [] : load.writes, command: commandOf(product.step) };
    const { atDone, cyclesToDone, cycles, result } = runFrom(state, multiplier, job);
    yield { ...product, result, cycles: product.step.kind === "leave" ? cycles : cyclesToDone };
    if (result !== product.expected) return;
    state = atDone;
  }
}

/** Throws an `InputError` for a power that the model cannot take. */
export function exponentiate(
  multiplier: Multiplier,
  power: Power,
  { method = "square-and-multiply", onProgress }: ExponentiationOptions = {},
): Exponentiation {
  const total = productCount(power.e, method);
  let multiplications = 0;
  let cycles = 0;
  let last: ChainProduct | undefined;
  for (last of productChain(multiplier, power, method)) {
    multiplications += 1;
    cycles += last.cycles;
    onProgress?.(multiplications, total);
  }
  const failure = last?.result === last?.expected ? undefined : last;
  // Without a final subtraction, a power that is 0 may come out as m.
  const result = failure || !last ? undefined : last.expected % power.m;
  const expected = modPow(power.x, power.e, power.m);
  return { result, expected, match: result === expected, multiplications, cycles, failure };
}

/** What went wrong with a product, as a sentence. */
export function describeFailure({ index, step, result, expected }: ChainProduct): string {
  const role = step.bit === undefined ? "a conversion" : `the ${step.kind} of bit ${step.bit}`;
  const fault =
    result === undefined ? "timed out" : `gave ${mention(result)}, not ${mention(expected)}`;
  return `Product ${index + 1}, ${role}, ${fault}.`;
}
