// What the conformance suite cannot know about the NTT multipliers.
import { describe, expect, test } from "vitest";
import { requireModel } from "../../web/src/designs/catalog.ts";
import { contentOf } from "../../web/src/designs/content.ts";
import { fieldOf } from "../../web/src/designs/ntt/field.ts";
import { memoryWord as radix2Word } from "../../web/src/designs/ntt/ntt16-radix2/hardware.ts";
import { frameOfStage, ticketIn } from "../../web/src/designs/ntt/radix4/hardware.ts";
import { placesOf, reverseDigits } from "../../web/src/designs/ntt/radix4/positions.ts";
import { memoryWord } from "../../web/src/designs/ntt/radix4/skewed-banks.ts";
import { delayedPosition, fullHardware } from "../../web/src/designs/ntt/ssma-full/hardware.ts";
import { COLUMNS, columnsWait } from "../../web/src/designs/ntt/ssma-partial/hardware.ts";
import { cycleCounts, runProduct } from "../../web/src/designs/product.ts";
import { range } from "../../web/src/math/arrays.ts";
import { allOnes, reverseBits } from "../../web/src/math/bits.ts";
import { load } from "../support/models.ts";

const EXAMPLE = { x: 12345n, y: 54321n };
const SPECTRUM_OF_12345 = [9, 203, 17, 96, 123, 217, 61, 117, 5, 27, 226, 134, 108, 39, 182, 139];

/** The positions of `ssma-full` move, so a word is found by the pass that stored it. */
function laneBankWord(memory, position, field, { isLoaded = false } = {}) {
  const last = {
    x: { op: "OP_FORWARD_X", place: 0 },
    y: { op: "OP_INVERSE", place: placesOf(field.points) - 1 },
  };
  return fullHardware(field).storage.wordOf(memory, position, isLoaded ? undefined : last[memory]);
}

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
    wordOf: memoryWord,
    positionOf: (k) => reverseBits(k, 4),
    cycles: { transform: 20, forward: 40, pointwise: 7, inverse: 20, carry: 6 },
  },
  {
    design: "ntt16-ctfnt",
    size: 192,
    wordOf: memoryWord,
    positionOf: (k) => reverseDigits(k, 2),
    cycles: { transform: 18, forward: 36, pointwise: 7, inverse: 18, carry: 6 },
  },
  {
    design: "ssma-partial",
    size: 3072,
    wordOf: memoryWord,
    positionOf: (k) => reverseDigits(k, 2),
    cycles: { transform: 242, forward: 484, pointwise: 67, inverse: 242, carry: 66 },
  },
  {
    design: "ssma-full",
    size: 3072,
    wordOf: laneBankWord,
    positionOf: (k) => reverseDigits(k, 2),
    cycles: { transform: 64, forward: 112, pointwise: 16, inverse: 70, carry: 65 },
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
  const toyField = fieldOf(requireModel(toy));

  test("memory X ends with the spectrum of 12345", async () => {
    const run = await runOn(toy);
    const end = run.frame(run.lastCycle);
    expect(range(16).map((k) => end.number(wordOf("x", positionOf(k), toyField)))).toEqual(
      SPECTRUM_OF_12345,
    );
    expect(run.result).toBe(670592745n);
  });

  test.for([toy, large])("%s: all ones give the largest coefficients", async (id) => {
    const field = fieldOf(requireModel(id));
    const { points, digitBits } = field;
    const ones = allOnes((points / 2) * digitBits);
    const run = await runOn(id, { x: ones, y: ones });
    const end = run.frame(run.lastCycle);
    const terms = (index) => BigInt(Math.min(index + 1, points - 1 - index));
    expect(range(points).map((index) => end.read(wordOf("y", index, field)))).toEqual(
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
    const faults = [{ signal: wordOf("x", 5, toyField, { isLoaded: true }), bit: 0, cycle }];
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

describe.each([
  { id: "ssma-full-3072", working: 192, stalls: 0 },
  { id: "ssma-full-toy", working: 24, stalls: 9 },
])("$id", ({ id, working, stalls }) => {
  const hardware = fullHardware(fieldOf(requireModel(id)));
  const { field, storage, units } = hardware;

  test("its cycles are the passes, the stalls, 3 of the pipeline and 3 of the delays", async () => {
    const run = await runOn(id);
    for (const { path } of units) {
      const works = (frame) => frame.name(`${path}.ticket_i.op`) !== "OP_NONE";
      expect(countFrames(run, works)).toBe(working);
    }
    expect(countFrames(run, (frame) => frame.isHigh("stall"))).toBe(stalls);
    expect(run.timeline.cyclesIn("compute")).toBe(working + stalls + 3 + 3);
  });

  test("the first butterfly's four results enter bank 0 in four successive cycles", async () => {
    const run = await runOn(id);
    const leaves = run.timeline.startOf("compute") + 3;
    for (const line of range(4)) {
      const frame = run.frame(leaves + line);
      expect([frame.number("x_memory.bank[0].ram.we_i"), frame.number("stores[0].line")]).toEqual([
        1,
        line,
      ]);
      expect(frame.read("x_memory.bank[0].ram.wdata_i")).toBe(
        run.frame(leaves).read(`modules[0].unit.data_o[${line}]`),
      );
    }
  });

  test("a word is shown under the position that the RTL stores it as", async () => {
    const run = await runOn(id);
    let words = 0;
    for (const frame of run.frames()) {
      for (const bank of range(storage.banks)) {
        const store = `stores[${bank % 4}]`;
        const memory = ["x", "y"].find((name) => frame.isHigh(`${store}.to_${name}`));
        if (!memory) continue;
        const line = frame.number(`${store}.line`);
        const position = delayedPosition(field, frame, { module: bank >> 2, line, age: line });
        const writer = ticketIn(frame, `writes.leaving[${line}]`);
        const word = `${memory}_memory.bank[${bank}].ram.words_q[${frame.number(`${store}.address`)}]`;
        expect([
          storage.wordOf(memory, position, writer),
          storage.delayOf(position, writer),
        ]).toEqual([word, line]);
        words += 1;
      }
    }
    expect(words).toBe(working * storage.banks);
  });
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
