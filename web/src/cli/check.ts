import type { Operands } from "../designs/design.ts";
import { findProblems, needlessModulusMessage } from "../designs/operands.ts";
import {
  diagnoseResult,
  type Multiplier,
  ordinaryProduct,
  runProduct,
} from "../designs/product.ts";
import { InputError } from "../engine/errors.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import type { Run } from "../engine/run.ts";
import { mention } from "../math/format-number.ts";
import { mod, modPow } from "../math/modular.ts";
import { plainText } from "../scene/rich-text.ts";
import { type Base, type Case, type CaseFile, parseCaseFile } from "./case-file.ts";
import { readText } from "./files.ts";
import { describeDivergence, EXIT_MISMATCH, printJson } from "./output.ts";

interface Verdict {
  line: number;
  status: "passed" | "failed" | "skipped";
  result: bigint | undefined;
  r: bigint | undefined;
  reason: string | undefined;
}

/** Why a model cannot do a case's kind of operation, if it cannot. */
function unsuitedReason(info: ModelInfo, { op, m }: Case): string | undefined {
  if (op === "modexp") return "The case is an exponentiation, not a single product.";
  if (info.operation === "integer") return op === "mul" ? undefined : needlessModulusMessage(info);
  if (op === "mul") return `The case has no modulus, and ${info.id} needs one.`;
  if (op === "montmul" && (m ?? 0n) % 2n === 0n) return "m is even, so 2^rbits has no inverse.";
  return undefined;
}

function failureReason(
  multiplier: Multiplier,
  operands: Operands,
  { result, divergence }: Run,
  { op, rbits = 0, expect }: Case,
): string | undefined {
  const diagnosis = (actual: bigint, expected?: bigint): string =>
    plainText(diagnoseResult(multiplier, operands, actual, expected).text);
  if (divergence) {
    const where = `The RTL left the reference: ${describeDivergence(divergence)}.`;
    return result === undefined ? `Timed out. ${where}` : `${diagnosis(result)} ${where}`;
  }
  if (result === undefined || expect === undefined) return undefined;

  const { m } = operands;
  const ordinary = ordinaryProduct(multiplier.design, result, operands);
  const answer =
    m && op === "montmul" ? mod(ordinary * modPow(2n, -BigInt(rbits), m), m) : ordinary;
  if (answer === expect) return undefined;
  const values = `The RTL and BigInt give ${mention(answer)}, but the file expects ${mention(expect)}.`;
  return `${diagnosis(expect, answer)} ${values}`;
}

function judge(multiplier: Multiplier, testCase: Case): Verdict {
  const { model, design } = multiplier;
  const { line, op, x = 0n, y = 0n } = testCase;
  const operands = { x, y, m: op === "mul" ? undefined : testCase.m };
  const misfit =
    unsuitedReason(model.info, testCase) ?? findProblems(model.info, design, operands)[0]?.message;
  if (misfit) return { line, status: "skipped", result: undefined, r: undefined, reason: misfit };

  const product = runProduct(multiplier, operands);
  const { result } = product;
  const reason = failureReason(multiplier, operands, product, testCase);
  return { line, status: reason ? "failed" : "passed", result, r: design.factor.value, reason };
}

async function readCases(path: string, base: Base | undefined): Promise<CaseFile> {
  const text = await readText(path);
  try {
    return parseCaseFile(text, base);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

export async function check(
  multiplier: Multiplier,
  path: string,
  options: { base?: string; json?: boolean },
): Promise<void> {
  const file = await readCases(path, options.base ? (Number(options.base) as Base) : undefined);
  if (file.isBaseInferred) {
    console.error(`note: reading bare numbers in base ${file.base}; --base changes that.`);
  }
  const cases = file.cases.map((testCase) => judge(multiplier, testCase));
  const [passed, failed, skipped] = ["passed", "failed", "skipped"].map(
    (wanted) => cases.filter(({ status }) => status === wanted).length,
  );

  if (options.json) {
    printJson({ passed, failed, skipped, cases });
  } else {
    for (const { line, status, reason } of cases) {
      if (reason) console.log(`line ${line} ${status}: ${reason}`);
    }
    console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`);
  }
  if (cases.length === skipped) {
    const cause = skipped ? `no case fits ${multiplier.model.info.id}` : "it holds no cases";
    throw new InputError(`${path}: nothing was compared, because ${cause}.`);
  }
  if (failed) process.exitCode = EXIT_MISMATCH;
}
