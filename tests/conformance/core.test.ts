// What a core's wrapper assumes of each design must hold for operands that it was not worked out from.
import { expect, test } from "vitest";
import { caseOf, randomSamples } from "../../web/src/core/cases.ts";
import { findSections, writesIn } from "../../web/src/core/loading.ts";
import { measure } from "../../web/src/core/measure.ts";
import { findResultForm } from "../../web/src/core/result-form.ts";
import { splitWords } from "../../web/src/math/bits.ts";
import { edgeCases, load, TOYS } from "../support/models.ts";

function wrapperWrites(sample, section) {
  if (section.kind === "table") return writesIn(sample, section);
  const { address, count, operand, digitBits = 1 } = section;
  const words = splitWords(sample.operands[operand] ?? 0n, digitBits, count);
  return words.map((word, index) => ({ address: address + index, data: Number(word) }));
}

test.for(TOYS)("a wrapper can load $id and read its result", async ({ id, family }) => {
  const multiplier = await load(id);
  const samples = randomSamples(multiplier);
  const sections = findSections(samples, (operands) => caseOf(multiplier, operands));
  for (const operands of edgeCases(multiplier)) {
    const sample = caseOf(multiplier, operands);
    const writes = sections.flatMap((section) => wrapperWrites(sample, section));
    expect(measure(multiplier.model, [{ ...sample, job: { ...sample.job, writes } }]).failed).toBe(
      0,
    );
  }
  const needsTable = sections.some(({ kind }) => kind === "table");
  if (family === "word-serial") expect(needsTable).toBe(false);
  expect(findResultForm(samples[0]).kind).toBe(family === "amns" ? "weighted" : "number");
});
