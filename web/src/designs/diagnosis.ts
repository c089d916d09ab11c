// Why a result of one of our models, or one that is held against it, is wrong.
import { formatFault } from "../engine/faults.ts";
import type { Run } from "../engine/run.ts";
import { type Diagnosis, diagnose } from "../math/diagnosis/diagnose.ts";
import type { Widths } from "../math/diagnosis/mistake.ts";
import type { Operands } from "./design.ts";
import { expectedResult, type Multiplier, resultBits, runProduct } from "./product.ts";

function widthsOf(multiplier: Multiplier): Widths {
  const { info } = multiplier.model;
  return {
    operands: info.bits,
    result: resultBits(multiplier),
    word: Number(info.params.w ?? info.params.digit ?? 32),
  };
}

export function diagnoseResult(
  multiplier: Multiplier,
  operands: Operands,
  actual: bigint,
): Diagnosis {
  const { design } = multiplier;
  const { polynomials } = design;
  if (polynomials) return polynomials.diagnose(operands, polynomials.coefficients(actual));
  const expected = expectedResult(design, operands);
  return diagnose(
    [{ ...operands, r: design.factor.value, expected, actual }],
    widthsOf(multiplier),
  );
}

/** Undefined for a run that has neither a result nor a fault to blame. */
export function diagnoseRun(
  multiplier: Multiplier,
  operands: Operands,
  { faults, result, matches }: Run,
): Diagnosis | undefined {
  if (!matches && faults.length > 0 && runProduct(multiplier, operands).matches) {
    const alone =
      faults.length > 1
        ? faults.find((fault) => !runProduct(multiplier, operands, { faults: [fault] }).matches)
        : undefined;
    const guilty = alone ? [alone] : faults;
    const subject = guilty.length > 1 ? "The injected faults" : "The injected fault";
    return {
      kind: "fault",
      text: `${subject} ${guilty.map(formatFault).join(", ")}: with no fault, the result is right.`,
    };
  }
  return result === undefined ? undefined : diagnoseResult(multiplier, operands, result);
}
