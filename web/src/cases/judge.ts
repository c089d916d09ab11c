// Runs one case on the RTL.
import type { Operands } from "../designs/design.ts";
import { describeDivergence } from "../designs/divergence.ts";
import {
  describeFailure,
  findPowerProblem,
  type Power,
  productChain,
} from "../designs/exponentiation.ts";
import { productCount } from "../designs/exponentiation-steps.ts";
import { findProblems, needlessModulusMessage } from "../designs/operands.ts";
import {
  diagnoseResult,
  type Multiplier,
  ordinaryProduct,
  runProduct,
} from "../designs/product.ts";
import type { Run } from "../engine/run.ts";
import { mention } from "../math/format-number.ts";
import { mod, modPow } from "../math/modular.ts";
import { plainText } from "../scene/rich-text.ts";
import type { Case } from "./case.ts";
import type { Status } from "./counts.ts";

export interface Verdict {
  line: number;
  status: Status;
  result?: bigint;
  r?: bigint;
  reason?: string;
  /** The product to look at: the case's own, or one from an exponentiation's chain. */
  operands: Operands;
}

/** Of a chain. Every product's result is checked, but a trace costs several times the product. */
const TRACED_PRODUCTS = 4;
const METHOD = "square-and-multiply";

/** Why a model cannot do a case's kind of product, if it cannot. */
function unsuitedReason({ model: { info } }: Multiplier, { op, m }: Case): string | undefined {
  if (info.operation === "integer") return op === "mul" ? undefined : needlessModulusMessage(info);
  if (op === "mul") return `The case has no modulus, and ${info.id} needs one.`;
  if (op === "montmul" && (m ?? 0n) % 2n === 0n) return "m is even, so 2^rbits has no inverse.";
  return undefined;
}

function divergenceReason(
  multiplier: Multiplier,
  operands: Operands,
  run: Run,
): string | undefined {
  if (!run.divergence) return undefined;
  const where = `The RTL left the reference: ${describeDivergence(run.divergence)}.`;
  if (run.result === undefined) return `Timed out. ${where}`;
  return `${plainText(diagnoseResult(multiplier, operands, run.result).text)} ${where}`;
}

function expectationReason(
  multiplier: Multiplier,
  operands: Operands,
  answer: bigint,
  expect: bigint | undefined,
): string | undefined {
  if (expect === undefined || answer === expect) return undefined;
  const diagnosis = plainText(diagnoseResult(multiplier, operands, expect, answer).text);
  const values = `The RTL and BigInt give ${mention(answer)}, but the file expects ${mention(expect)}.`;
  return `${diagnosis} ${values}`;
}

/** The model's result in the case's own terms. */
function answerOf(multiplier: Multiplier, result: bigint, operands: Operands, rbits = 0): bigint {
  const { m } = operands;
  const ordinary = ordinaryProduct(multiplier.design, result, operands);
  return m && rbits > 0 ? mod(ordinary * modPow(2n, -BigInt(rbits), m), m) : ordinary;
}

function judgeProduct(multiplier: Multiplier, testCase: Case): Verdict {
  const { model, design } = multiplier;
  const { line, op, x = 0n, y = 0n, rbits, expect } = testCase;
  const operands = { x, y, m: op === "mul" ? undefined : testCase.m };
  const misfit =
    unsuitedReason(multiplier, testCase) ?? findProblems(model.info, design, operands)[0]?.message;
  if (misfit) return { line, status: "skipped", reason: misfit, operands };

  const run = runProduct(multiplier, operands);
  const { result } = run;
  let reason = divergenceReason(multiplier, operands, run);
  if (!reason && result !== undefined) {
    const answer = answerOf(multiplier, result, operands, rbits);
    reason = expectationReason(multiplier, operands, answer, expect);
  }
  return {
    line,
    status: reason ? "failed" : "passed",
    result,
    r: design.factor.value,
    reason,
    operands,
  };
}

/** The chain ends outside the design's domain, so the result's factor is 1. */
function judgePower(
  multiplier: Multiplier,
  { line, x = 0n, e = 0n, m = 0n, expect }: Case,
  onProgress: (share: number) => void,
): Verdict {
  const power: Power = { x, e, m };
  let operands: Operands = { x, y: x, m };
  const problem = findPowerProblem(multiplier.model.info, multiplier.design, power);
  if (problem) return { line, status: "skipped", reason: problem.message, operands };

  const total = productCount(e, METHOD);
  let result = 0n;
  for (const product of productChain(multiplier, power, METHOD)) {
    operands = product.operands;
    const isWrong = product.result !== product.expected;
    if (isWrong || product.index < TRACED_PRODUCTS) {
      const divergence = divergenceReason(multiplier, operands, runProduct(multiplier, operands));
      const which = isWrong ? describeFailure(product) : `Product ${product.index + 1}:`;
      const reason = `${which} ${divergence ?? ""}`.trim();
      if (isWrong || divergence) return { line, status: "failed", r: 1n, reason, operands };
    }
    result = product.expected;
    onProgress((product.index + 1) / total);
  }
  const expected = modPow(x, e, m);
  const reason =
    result === expected
      ? expectationReason(multiplier, operands, result, expect)
      : `The chain of products gives ${mention(result)}, but BigInt gives ${mention(expected)}.`;
  return { line, status: reason ? "failed" : "passed", result, r: 1n, reason, operands };
}

/** `onProgress` gets the number of cases done, with a fraction during an exponentiation. */
export async function* judgeCases(
  multiplier: Multiplier,
  cases: AsyncIterable<Case>,
  onProgress: (done: number) => void,
): AsyncGenerator<[Case, Verdict]> {
  let done = 0;
  for await (const testCase of cases) {
    const verdict =
      testCase.op === "modexp"
        ? judgePower(multiplier, testCase, (share) => onProgress(done + share))
        : judgeProduct(multiplier, testCase);
    yield [testCase, verdict];
    done += 1;
    onProgress(done);
  }
}
