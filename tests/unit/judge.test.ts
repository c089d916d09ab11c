import { expect, test } from "vitest";
import { sampleFile } from "../../web/src/app/check/sample.ts";
import { openCaseFile } from "../../web/src/cases/case-file.ts";
import { judgeCases } from "../../web/src/cases/judge.ts";
import { load, MODELS } from "../support/models.ts";

async function verdictsOf(multiplier, cases, onProgress = () => {}) {
  const verdicts = [];
  for await (const [, verdict] of judgeCases(multiplier, cases, onProgress)) verdicts.push(verdict);
  return verdicts;
}

const PRODUCT = { line: 1, op: "modmul", x: 21n, y: 27n, m: 29n, expect: 16n };
const POWER = { line: 2, op: "modexp", x: 5n, e: 13n, m: 29n, expect: 6n };

/** The toy, with its design's plan for each product altered. */
async function altered(change) {
  const { model, design } = await load("arch2-toy");
  return { model, design: { ...design, plan: (operands) => change(design.plan(operands)) } };
}

test("a checkpoint that differs fails a case even though the result is right", async () => {
  const multiplier = await altered(({ checkpoints: [first, ...others], ...job }) => ({
    ...job,
    checkpoints: [{ ...first, expected: first.expected.slice(0, -1) }, ...others],
  }));
  const failure = { status: "failed", reason: expect.stringContaining("left the reference") };
  expect(await verdictsOf(multiplier, [PRODUCT, POWER])).toMatchObject([failure, failure]);
});

test("a wrong product late in a chain is named, and is the one to look at", async () => {
  const [clean] = await verdictsOf(await load("arch2-toy"), [POWER]);
  const multiplier = await altered((job) => ({
    ...job,
    decode: (words) => (job.decode(words) === POWER.expect ? 0n : job.decode(words)),
  }));
  expect(await verdictsOf(multiplier, [POWER])).toMatchObject([
    {
      status: "failed",
      reason: expect.stringMatching(/^Product 7, a conversion, gave 0, not 6/),
      operands: clean.operands,
    },
  ]);
});

test("progress rises through an exponentiation, and ends at the number of cases", async () => {
  const reports = [];
  await verdictsOf(await load("arch2-toy"), [PRODUCT, POWER], (done) => reports.push(done));
  expect(reports).toEqual(reports.toSorted());
  expect(reports.filter((done) => done > 1 && done < 2).length).toBeGreaterThan(3);
  expect(reports.at(-1)).toBe(2);
});

test.for(MODELS.filter(({ toy }) => toy))(
  "the sample for $id passes, but for the cases that are meant not to",
  async (info) => {
    const bytes = new Uint8Array(await (await sampleFile(info)).arrayBuffer());
    const file = await openCaseFile({ size: bytes.length, chunks: () => [bytes] });
    const verdicts = await verdictsOf(await load(info.id), file.cases());
    const statuses = verdicts.map(({ status }) => status);
    const last = info.operation === "polynomial" ? ["failed"] : ["failed", "skipped"];
    expect(statuses).toEqual([...Array(file.count - last.length).fill("passed"), ...last]);
  },
);
