// What the conformance suite cannot know about the NTT multipliers.
import { describe, expect, test } from "vitest";
import { requireModel } from "../../web/src/designs/catalog.ts";
import { contentOf } from "../../web/src/designs/content.ts";
import { fieldOf } from "../../web/src/designs/ntt/field.ts";
import { memoryWord as radix2Word } from "../../web/src/designs/ntt/ntt16-radix2/hardware.ts";
import {
  frameOfStage,
  memoryWord,
  ticketIn,
  trueMultiplications,
} from "../../web/src/designs/ntt/radix4/hardware.ts";
import { reverseDigits } from "../../web/src/designs/ntt/radix4/positions.ts";
import { fullHardware, UNITS } from "../../web/src/designs/ntt/ssma-full/hardware.ts";
import { COLUMNS, columnsWait } from "../../web/src/designs/ntt/ssma-partial/hardware.ts";
import { cycleCounts, runProduct } from "../../web/src/designs/product.ts";
import { range } from "../../web/src/math/arrays.ts";
import { allOnes, reverseBits } from "../../web/src/math/bits.ts";
import { load } from "../support/models.ts";

const EXAMPLE = { x: 12345n, y: 54321n };
const SPECTRUM_OF_12345 = [9, 203, 17, 96, 123, 217, 61, 117, 5, 27, 226, 134, 108, 39, 182, 139];
const FOUR_BANKS = { prefix: "shell.", lanes: 4 };
const SIXTEEN_BANKS = { prefix: "", lanes: 16 };

const DESIGNS = [
  {
    design: "ntt16-radix2",
    size: 192,
    wordOf: radix2Word,
    positionOf: (k) => reverseBits(k, 4),
    cycles: { transform: 36, forward: 72, pointwise: 20, inverse: 36, scale: 20, carry: 18 },
  },
  {
    design: "ntt16-radix4",
    size: 192,
    wordOf: (...place) => memoryWord(FOUR_BANKS, ...place),
    positionOf: (k) => reverseBits(k, 4),
    cycles: { transform: 20, forward: 40, pointwise: 7, inverse: 20, carry: 6 },
  },
  {
    design: "ntt16-ctfnt",
    size: 192,
    wordOf: (...place) => memoryWord(FOUR_BANKS, ...place),
    positionOf: (k) => reverseDigits(k, 2),
    cycles: { transform: 18, forward: 36, pointwise: 7, inverse: 18, carry: 6 },
  },
  {
    design: "ssma-partial",
    size: 3072,
    wordOf: (...place) => memoryWord(FOUR_BANKS, ...place),
    positionOf: (k) => reverseDigits(k, 2),
    cycles: { transform: 242, forward: 484, pointwise: 67, inverse: 242, carry: 66 },
  },
  {
    design: "ssma-full",
    size: 3072,
    wordOf: (...place) => memoryWord(SIXTEEN_BANKS, ...place),
    positionOf: (k) => reverseDigits(k, 2),
    cycles: { transform: 64, forward: 112, pointwise: 16, inverse: 70, carry: 18 },
  },
];

async function runOn(id, operands = EXAMPLE, options = {}) {
  return runProduct(await load(id), operands, options);
}

function countFrames(run, holds) {
  return [...run.frames()].filter(holds).length;
}

describe.each(DESIGNS)("$design", ({ design, size, wordOf, positionOf, cycles }) => {
  const [toy, large] = [`${design}-toy`, `${design}-${size}`];

  test("memory X ends with the spectrum of 12345", async () => {
    const run = await runOn(toy);
    const end = run.frame(run.lastCycle);
    expect(range(16).map((k) => end.number(wordOf("x", positionOf(k))))).toEqual(SPECTRUM_OF_12345);
    expect(run.result).toBe(670592745n);
  });

  test.for([toy, large])("%s: all ones give the largest coefficients", async (id) => {
    const { points, digitBits } = fieldOf(requireModel(id));
    const ones = allOnes((points / 2) * digitBits);
    const run = await runOn(id, { x: ones, y: ones });
    const end = run.frame(run.lastCycle);
    const terms = (index) => BigInt(Math.min(index + 1, points - 1 - index));
    expect(range(points).map((index) => end.read(wordOf("y", index)))).toEqual(
      range(points).map((index) => terms(index) * allOnes(digitBits) ** 2n),
    );
    expect(run.result).toBe(ones * ones);
  });

  test("the steps take the documented cycles, and add up", async () => {
    const multiplier = await load(large);
    const counts = cycleCounts(multiplier.design, runProduct(multiplier, EXAMPLE));
    expect(counts).toMatchObject(cycles);
    const { transform: _, ...steps } = cycles;
    const total = Object.values(steps).reduce((sum, count) => sum + count);
    expect(total).toBe(counts.compute + counts.finish);
  });

  test("a flipped memory bit is caught at the next stage", async () => {
    const cycle = (await runOn(toy)).timeline.startOf("compute");
    const faults = [{ signal: wordOf("x", 5), bit: 0, cycle }];
    const run = await runOn(toy, EXAMPLE, { faults });
    expect(run.divergence.label).toMatch(/^NTT of x, (stage|pass) 1 /);
    expect(run.matches).toBe(false);
  });

  test("it says that it is a plain multiplier, and refuses what it cannot take", async () => {
    expect(contentOf(requireModel(large)).design.summary).toMatch(/plain multiplier.*not compare/);
    await expect(runOn(large, { ...EXAMPLE, m: 97n })).rejects.toThrow("takes no modulus");
    const tooWide = { x: 1n << BigInt(size), y: 1n };
    await expect(runOn(large, tooWide)).rejects.toThrow(`x has ${size + 1} bits, too wide`);
  });
});

describe("ssma-full-3072", () => {
  test("its modules work in 192 of the 198 cycles, with one stall", async () => {
    const run = await runOn("ssma-full-3072");
    for (const { path } of UNITS) {
      expect(countFrames(run, (frame) => frame.name(`${path}.ticket_i.op`) !== "OP_NONE")).toBe(
        192,
      );
    }
    expect(countFrames(run, (frame) => frame.isHigh("stall"))).toBe(1);
  });

  test("only the middle twiddles and the pointwise product are true multiplications", async () => {
    const run = await runOn("ssma-full-3072");
    const { units } = fullHardware(fieldOf(run.circuit.info));
    const counts = [...run.frames()].map((frame) => trueMultiplications(frame, units));
    expect(counts.reduce((sum, count) => sum + count)).toBe(3 * 128 + 256);
  });
});

test("ntt16-ctfnt-192 does every twiddle by a shift", async () => {
  const run = await runOn("ntt16-ctfnt-192");
  const multiplies = (frame) =>
    range(4).some((lane) => !frame.isHigh(`ctfnt.unit.lane[${lane}].multiplier.is_shift_i`));
  expect(countFrames(run, multiplies)).toBe(0);
});

describe("ssma-partial-3072", () => {
  test("the column module waits 3 cycles for every block but a sweep's first", async () => {
    expect(countFrames(await runOn("ssma-partial-3072"), columnsWait)).toBe(6 * 15 * 3);
  });

  test("a butterfly can be retraced through the stalls", async () => {
    const run = await runOn("ssma-partial-3072");
    const start = run.timeline.startOf("compute");
    const frames = range(40).map((offset) => run.frame(start + offset));
    const writing = frames.filter((frame) => frame.isHigh("registers.fills"));
    expect(writing.length).toBeGreaterThan(16);
    for (const frame of writing) {
      const traced = COLUMNS.stages.map(({ ticket }, stage) =>
        ticketIn(frameOfStage(COLUMNS, frame, stage), ticket),
      );
      expect(traced).toEqual(Array(4).fill(ticketIn(frame, "column_out")));
    }
  });
});
