// A case whose operands are lists of coefficients.
import { diagnoseRun } from "../designs/diagnosis.ts";
import { describeDivergence } from "../designs/narration.ts";
import { type Multiplier, runProduct } from "../designs/product.ts";
import { packList, refuseList } from "../math/parse-coefficients.ts";
import { plainText } from "../scene/rich-text.ts";
import type { Case } from "./case.ts";
import type { Verdict } from "./judge.ts";

export function judgePolynomials(multiplier: Multiplier, { lists, m }: Case): Verdict {
  const { id } = multiplier.model.info;
  const { polynomials } = multiplier.design;
  const skipped = (reason: string): Verdict => ({ status: "skipped", reason });
  if (!polynomials) return skipped(`The case has polynomials, and ${id} multiplies numbers.`);
  if (!lists)
    return skipped(`${id} multiplies polynomials. Write x and y as lists, such as [1, 2, 0, 3].`);
  const { ring } = polynomials;
  if (m !== undefined && m !== ring.q)
    return skipped(`The case has q = ${m}, and ${id} has ${ring.q}.`);
  for (const name of ["x", "y"] as const) {
    const refusal = refuseList(lists[name], ring);
    if (refusal) return skipped(`${name}: ${refusal}`);
  }

  const operands = { x: packList(lists.x, ring), y: packList(lists.y, ring) };
  const run = runProduct(multiplier, operands);
  const coefficients = run.result === undefined ? undefined : polynomials.coefficients(run.result);
  const outcome = { operands, r: 1n, coefficients };
  if (run.verdict !== "passed") {
    const where = run.divergence
      ? `The RTL left the reference: ${describeDivergence(run.divergence)}.`
      : "Some of the run could not be checked.";
    const cause = plainText(diagnoseRun(multiplier, operands, run)?.text ?? "Timed out.");
    return { status: "failed", reason: `${cause} ${where}`, ...outcome };
  }
  const wrong = lists.answers
    .map((answer) => polynomials.diagnose(operands, answer))
    .find(({ kind }) => kind !== "correct");
  if (!wrong) return { status: "passed", ...outcome };
  const reason = `The file's answer differs from the RTL's and BigInt's. ${plainText(wrong.text)}`;
  return { status: "failed", reason, ...outcome };
}
