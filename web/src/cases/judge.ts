// Runs one case on the RTL.

import type { Operands } from "../designs/design.ts";
import { diagnoseRun } from "../designs/diagnosis.ts";
import {
  describeFailure,
  findPowerProblem,
  type Power,
  productChain,
} from "../designs/exponentiation.ts";
import { productCount } from "../designs/exponentiation-steps.ts";
import { describeDivergence } from "../designs/narration.ts";
import { findProblems, needlessModulusMessage } from "../designs/operands.ts";
import { type Multiplier, ordinaryProduct, runProduct } from "../designs/product.ts";
import type { Run } from "../engine/run.ts";
import { type Diagnosis, diagnose, Pool } from "../math/diagnosis/diagnose.ts";
import type { Observation } from "../math/diagnosis/mistake.ts";
import { formatNumber, shorten } from "../math/format-number.ts";
import { gcd, modInverse, modPow } from "../math/modular.ts";
import { plainText } from "../scene/rich-text.ts";
import { answersOf, type Case, factorOf, type UnreadRow } from "./case.ts";
import { judgePolynomials } from "./polynomial-case.ts";

export const STATUSES = ["passed", "failed", "skipped"] as const;

export type Status = (typeof STATUSES)[number];
export type Counts = Record<Status, number>;

export interface Verdict {
  status: Status;
  result?: bigint;
  r?: bigint;
  reason?: string;
  /** Of a polynomial, in the place of the result. */
  coefficients?: bigint[];
  /** The product to look at: the case's own, or one from an exponentiation's chain. */
  operands?: Operands;
  /** The file's answer beside the right one, for a diagnosis of the whole file. */
  observation?: Observation;
}

/** Of a chain. Every product's result is checked, but a trace costs several times the product. */
const TRACED_PRODUCTS = 4;
const METHOD = "square-and-multiply";

/** Why a model cannot do a case's kind of product, if it cannot. */
function unsuitedReason({ model: { info } }: Multiplier, testCase: Case): string | undefined {
  const { op, m = 0n } = testCase;
  if (info.operation === "integer") return op === "mul" ? undefined : needlessModulusMessage(info);
  if (op === "mul") return `The case has no modulus, and ${info.id} needs one.`;
  if (op !== "montmul" || gcd(factorOf(testCase), m) === 1n) return undefined;
  return testCase.factor
    ? "The factor has no inverse modulo m."
    : "m is even, so 2^rbits has no inverse.";
}

function divergenceReason(
  multiplier: Multiplier,
  operands: Operands,
  run: Run,
): string | undefined {
  if (run.verdict === "passed") return undefined;
  if (!run.divergence) return "Some of the run could not be checked.";
  const where = `The RTL left the reference: ${describeDivergence(run.divergence)}.`;
  if (run.result === undefined) return `Timed out. ${where}`;
  return `${plainText(diagnoseRun(multiplier, operands, run)?.text ?? "")} ${where}`;
}

/** In the base that the case is written in. */
function written(value: bigint, { radix }: Case): string {
  return shorten(formatNumber(value, radix), 21);
}

/** Holds the file's answers against the right one, in the case's own terms. */
function judgeAnswers(testCase: Case, expected: bigint): Pick<Verdict, "reason" | "observation"> {
  const { op, x, y, m, rightIn } = testCase;
  const answers = answersOf(testCase);
  const actual = answers.find((answer) => answer !== expected) ?? answers[0];
  if (actual === undefined) return {};
  const r = op === "montmul" ? factorOf(testCase) : 1n;
  const observation = {
    ...(op !== "modexp" && { x, y }),
    m: op === "mul" ? undefined : m,
    r,
    expected,
    actual,
  };
  if (actual === expected) return { observation };
  const claim = actual === testCase.expect ? "the file expects" : "the file's result is";
  const values = `The RTL and BigInt give ${written(expected, testCase)}, but ${claim} ${written(actual, testCase)}.`;
  if (rightIn) return { reason: values };
  // What one row cannot tell, all of them together may.
  const { kind, text } = diagnose([observation]);
  return { reason: kind === "unknown" ? values : `${plainText(text)} ${values}`, observation };
}

function judgeProduct(multiplier: Multiplier, testCase: Case): Verdict {
  const { model, design } = multiplier;
  const { op, x = 0n, y = 0n } = testCase;
  const m = op === "mul" ? undefined : testCase.m;
  const operands = { x, y, m };
  const misfit =
    unsuitedReason(multiplier, testCase) ?? findProblems(model.info, design, operands)[0]?.message;
  if (misfit) return { status: "skipped", reason: misfit, operands };

  const run = runProduct(multiplier, operands);
  const { result } = run;
  const outcome = { result, r: design.factor.value, operands };
  const reason = divergenceReason(multiplier, operands, run);
  if (reason || result === undefined) return { status: "failed", reason, ...outcome };
  const ordinary = ordinaryProduct(design, result, operands);
  const isScaled = m && op === "montmul";
  const judged = judgeAnswers(
    testCase,
    isScaled ? (ordinary * modInverse(factorOf(testCase), m)) % m : ordinary,
  );
  return { status: judged.reason ? "failed" : "passed", ...outcome, ...judged };
}

/** The chain ends outside the design's domain, so the result's factor is 1. */
function judgePower(
  multiplier: Multiplier,
  testCase: Case,
  onProgress: (share: number) => void,
): Verdict {
  const { x = 0n, e = 0n, m = 0n } = testCase;
  const power: Power = { x, e, m };
  let operands: Operands = { x, y: x, m };
  const problem = findPowerProblem(multiplier.model.info, multiplier.design, power);
  if (problem) return { status: "skipped", reason: problem.message, operands };

  const total = productCount(e, METHOD);
  let result = 0n;
  for (const product of productChain(multiplier, power, METHOD)) {
    operands = product.operands;
    const isWrong = product.result !== product.expected;
    if (isWrong || product.index < TRACED_PRODUCTS) {
      const divergence = divergenceReason(multiplier, operands, runProduct(multiplier, operands));
      const which = isWrong ? describeFailure(product) : `Product ${product.index + 1}:`;
      const reason = `${which} ${divergence ?? ""}`.trim();
      if (isWrong || divergence) return { status: "failed", r: 1n, reason, operands };
    }
    result = product.expected % m;
    onProgress((product.index + 1) / total);
  }
  const expected = modPow(x, e, m);
  const judged =
    result === expected
      ? judgeAnswers(testCase, result)
      : {
          reason: `The chain of products gives ${written(result, testCase)}, but BigInt gives ${written(expected, testCase)}.`,
        };
  return { status: judged.reason ? "failed" : "passed", result, r: 1n, operands, ...judged };
}

function judgeCase(
  multiplier: Multiplier,
  testCase: Case | UnreadRow,
  onProgress: (share: number) => void,
): Verdict {
  if ("problem" in testCase) {
    return { status: "failed", reason: `It cannot be read: ${testCase.problem}` };
  }
  if (testCase.lists || multiplier.design.polynomials)
    return judgePolynomials(multiplier, testCase);
  const verdict =
    testCase.op === "modexp"
      ? judgePower(multiplier, testCase, onProgress)
      : judgeProduct(multiplier, testCase);
  if (!verdict.reason || !testCase.rightIn) return verdict;
  const reason = `${verdict.reason} Read in base ${testCase.rightIn}, the case is right.`;
  return { ...verdict, reason };
}

/** Gathers a file's answers, for one diagnosis of all that are wrong. */
export class AnswerPool extends Pool {
  private previous: bigint | undefined;

  note({ observation }: Verdict): void {
    if (observation) this.add({ ...observation, previous: this.previous });
    this.previous = observation?.actual;
  }

  /** Undefined if no answer is wrong. */
  get diagnosis(): Diagnosis | undefined {
    return this.wrong.length > 0 ? this.diagnose() : undefined;
  }
}

/** `onProgress` gets the number of cases done, with a fraction during an exponentiation. */
export async function* judgeCases(
  multiplier: Multiplier,
  cases: AsyncIterable<Case | UnreadRow>,
  onProgress: (done: number) => void,
): AsyncGenerator<[Case | UnreadRow, Verdict]> {
  let done = 0;
  for await (const testCase of cases) {
    yield [testCase, judgeCase(multiplier, testCase, (share) => onProgress(done + share))];
    done += 1;
    onProgress(done);
  }
}
