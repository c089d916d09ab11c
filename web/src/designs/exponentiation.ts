// x^e mod m with every product on the RTL. The host keeps two variables, however long e is.

import type { ModelInfo } from "../engine/manifest.ts";
import { InputError } from "../input/errors.ts";
import { mention } from "../math/format-number.ts";
import { modInverse, modPow } from "../math/modular.ts";
import { CATALOG } from "./catalog.ts";
import type { Design, Operands, Problem } from "./design.ts";
import {
  type Factor,
  type Method,
  productCount,
  productsBefore,
  type Step,
  stepsOf,
  topBit,
} from "./exponentiation-steps.ts";
import { findProblems, throwProblem } from "./operands.ts";
import { type Multiplier, multiply } from "./product.ts";

/** x^e mod m. */
export interface Power {
  x: bigint;
  e: bigint;
  m: bigint;
  /** A pasted parameter set, as in `Operands`. */
  set?: string;
}

/** One product of the chain, as the RTL computed it. */
export interface ChainProduct {
  /** Counted from 0. */
  index: number;
  step: Step;
  operands: Operands;
  /** Undefined after a time-out. */
  result: bigint | undefined;
  /** By the one-line formula. */
  expected: bigint;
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
    message: `${info.id} is a plain multiplier: it does not reduce modulo m, which every product of an exponentiation must.`,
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

/** What the host holds before the products of one bit: the higher bits alone decide it. */
function valuesBefore(
  bit: number,
  { x, e, m }: Power,
  method: Method,
  r: bigint,
): Record<Factor, bigint> {
  const A = (modPow(x, e >> BigInt(bit + 1), m) * r) % m;
  const B = ((method === "ladder" ? A : r) * x) % m;
  const isStart = bit >= topBit(e);
  return { x, "1": 1n % m, "r²": (r * r) % m, A: isStart ? 0n : A, B: isStart ? 0n : B };
}

/**
 * Runs the products one by one, each on the results of those before it, and ends after one that
 * is wrong. With `from` it joins the chain at that bit of the exponent: BigInt works out what A
 * and B hold there, so that no product need be remembered to be seen again.
 */
export function* productChain(
  multiplier: Multiplier,
  power: Power,
  method: Method,
  from = topBit(power.e),
): Generator<ChainProduct> {
  const { model, design } = multiplier;
  const { e, m, set } = power;
  if (e < 0n) throw new InputError(`e must not be negative, but is ${mention(e)}.`);
  throwProblem(findPowerProblem(model.info, design, power));
  const r = design.factor.value;
  const rInverse = modInverse(r, m);
  const values = valuesBefore(from, power, method, r);
  let index = productsBefore(e, method, from);

  for (const step of stepsOf(e, method, from)) {
    const operands = { x: values[step.factors[0]], y: values[step.factors[1]], m, set };
    const { result, cycles } = multiply(multiplier, operands);
    const expected = (operands.x * operands.y * rInverse) % m;
    yield { index, step, operands, result, expected, cycles };
    if (result !== expected) return;
    for (const variable of step.into) values[variable] = result;
    index += 1;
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
  const result = failure ? undefined : last?.result;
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
