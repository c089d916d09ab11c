// Other projects' answers to x^e mod m, in the folder that VECTORS names. All of them take several
// minutes, most of it on strassen-8192: EVERY_CASE=1 asks for that, and the default is a sample.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { exponentiate, findPowerProblem } from "../../web/src/designs/exponentiation.ts";
import { METHODS } from "../../web/src/designs/exponentiation-steps.ts";
import { bitLength } from "../../web/src/math/bits.ts";
import { load } from "../support/models.ts";

if (!process.env.VECTORS) throw new Error("Set VECTORS to the folder that holds modexp.jsonl.");
const EXTENT = process.env.EVERY_CASE ? "every" : "sample";
const SHORT_BITS = 64;
const HOUR_MS = 3_600_000;

const CASES = readFileSync(join(process.env.VECTORS, "modexp.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((text, index) => {
    const fields = JSON.parse(text);
    const [x, e, m, answer] = ["x", "e", "m", "expect"].map((name) => BigInt(`0x${fields[name]}`));
    // A base of m or more is refused with the offer to reduce it, which this takes up.
    return { line: index + 1, bits: fields.bits, power: { x: x % m, e, m }, answer };
  });
const SHORT = CASES.filter(({ power }) => bitLength(power.e) <= SHORT_BITS);
const FULL_SIZE = CASES.filter(
  ({ bits, power }) => bitLength(power.e) > Math.max(SHORT_BITS, bits - 8),
);

// A case runs on the first of `models` that takes it. The sample has all short cases of up to
// `wholeUpTo` bits, and one in `stride` of the rest. `ran` is how many short cases that comes to.
const FAMILIES = [
  {
    family: "word-serial",
    models: ["arch2-toy-16", ...[1024, 2048, 3072, 4096].map((bits) => `arch2-${bits}-w32`)],
    wholeUpTo: 1024,
    stride: 12,
    ran: { sample: 129, every: 305 },
    fullSizeBits: { sample: [256, 1024], every: [256, 512, 1024] },
  },
  {
    family: "fmlm3",
    models: [
      "fmlm3-toy-tight",
      "fmlm3-1024-p32-alg2-bf2",
      "fmlm3-2048-p32-alg2-bf2",
      "fmlm3-3072-p32-alg2-bf2",
      "fmlm3-4096-p32-alg2-bf2",
      "fmlm3-7680-p128-alg2-bf2",
    ],
    wholeUpTo: 1024,
    stride: 12,
    ran: { sample: 105, every: 281 },
    fullSizeBits: { sample: [256], every: [256, 512, 1024] },
  },
  {
    family: "strassen",
    models: ["strassen-toy", "strassen-8192"],
    wholeUpTo: 16,
    stride: 50,
    ran: { sample: 19, every: 307 },
    fullSizeBits: { sample: [], every: [256] },
  },
  {
    family: "amns",
    models: [128, 256, 512, 1024].map((bits) => `amns-seq-${bits}`),
    wholeUpTo: 1024,
    stride: 1,
    ran: { sample: 6, every: 6 },
    fullSizeBits: { sample: [256], every: [256] },
  },
];

describe.for(FAMILIES)("$family", async ({ models, wholeUpTo, stride, ran, fullSizeBits }) => {
  const multipliers = await Promise.all(models.map(load));
  const takerOf = ({ power }) =>
    multipliers.find(({ model, design }) => !findPowerProblem(model.info, design, power));
  const expectAnswer = (known) => {
    const { line, power, answer } = known;
    const { result } = exponentiate(takerOf(known), power, { method: METHODS[line % 2] });
    expect(result, `line ${line}`).toBe(answer);
  };

  test(`short exponents: ${ran[EXTENT]} of ${SHORT.length}`, { timeout: HOUR_MS }, () => {
    const isWanted = ({ bits }, index) =>
      EXTENT === "every" || bits <= wholeUpTo || index % stride === 0;
    const cases = SHORT.filter(isWanted).filter(takerOf);
    cases.forEach(expectAnswer);
    expect(cases.length).toBe(ran[EXTENT]);
  });

  test.for(fullSizeBits[EXTENT])("a full-size exponent at %i bits", (bits) => {
    const known = FULL_SIZE.find((each) => each.bits === bits && takerOf(each));
    expect(known).toBeDefined();
    expectAnswer(known);
  });
});
