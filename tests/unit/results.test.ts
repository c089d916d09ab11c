import { describe, expect, test } from "vitest";
import results from "../../content/results.json";
import { isEstimated, modelOf, readEstimates } from "../../scripts/synth/estimates.ts";
import { estimateHash } from "../../scripts/synth/flow.ts";
import { readModelSpecs } from "../../wasm/build/families.ts";
import { recipeHash } from "../../wasm/build/recipe.ts";
import { sortRows } from "../../web/src/app/compare/results/columns.ts";
import { resultsRecords } from "../../web/src/app/compare/results/csv.ts";
import { pointsAt } from "../../web/src/app/compare/results/points.ts";
import { agrees, compare, RANKINGS } from "../../web/src/app/compare/results/rankings.ts";
import {
  areaOf,
  differenceOf,
  latencyOf,
  ROWS,
  reasonOf,
} from "../../web/src/app/compare/results/rows.ts";
import { placeLabels, spreadOut } from "../../web/src/app/plots/labels.ts";
import { readResources } from "../../web/src/compiler/resources.ts";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import { PAPER_SIZE_MODELS, RESULTS_VERSION } from "../../web/src/designs/measurement.ts";

describe("content/results.json", () => {
  const advice = "It is stale: run npm run results.";

  test("lists the paper-size models, and no other", () => {
    expect(results.version).toBe(RESULTS_VERSION);
    expect(Object.keys(results.models), advice).toEqual(PAPER_SIZE_MODELS.map(({ id }) => id));
  });
});

describe("content/synthesis.json", () => {
  test("was made from today's sources, by today's flow", () => {
    const stale = Object.entries(readEstimates())
      .filter(([name, estimate]) => !isEstimated(readModelSpecs([modelOf(name)])[0], estimate))
      .map(([name]) => name);
    expect(stale, "It is stale: run npm run synth.").toEqual([]);
  });

  test("goes stale with a parameter, a source or a part; a part rebuilds no model", () => {
    const [spec] = readModelSpecs(["arch2-1024"]);
    const wider = { ...spec, info: { rtl: { ...spec.info.rtl, W: 32 } } };
    const longer = { ...spec, sources: [...spec.sources, "common/ram_1r1w.sv"] };
    const parted = { ...spec, apart: { ...spec.apart, control: ["control"] } };
    expect(new Set([spec, wider, longer, parted].map(estimateHash)).size).toBe(4);
    expect(recipeHash(parted)).toBe(recipeHash(spec));
  });

  test("covers every design, at a size that is no toy's", () => {
    const covered = ROWS.filter(({ estimate }) => estimate).map(({ info }) => info.design);
    const designs = new Set(CATALOG.map(({ design }) => design));
    expect([...designs].filter((design) => !covered.includes(design))).toEqual([]);
  });

  test("shows that nothing was optimised away", () => {
    for (const { info, estimate, published } of ROWS.filter((row) => row.estimate)) {
      const stored = [estimate, ...Object.values(estimate.apart ?? {})]
        .map(
          ({ flipFlops, memoryLuts, blockRams }) =>
            flipFlops + 64 * memoryLuts + 36_864 * blockRams,
        )
        .reduce((total, bits) => total + bits);
      expect(stored, info.id).toBeGreaterThan(2 * info.bits);
      expect(estimate.dsps > 0, info.id).toBe(
        info.family !== "word-serial" && !["serial", "blakley"].includes(info.design),
      );
      if (!published?.luts) continue;
      expect(estimate.luts / published.luts, info.id).toBeGreaterThan(0.25);
    }
  });
});

describe("Yosys's report", () => {
  const report = (cells, others = {}, arrivals = [2500]) => {
    const modules = Object.entries({ "\\top": cells, ...others }).map(([name, counts]) => [
      name,
      { num_cells_by_type: counts },
    ]);
    return [
      JSON.stringify({ modules: Object.fromEntries(modules) }, null, 1),
      ...arrivals.map((time) => `Latest arrival time in 'top' is ${time}:`),
      "Longest topological path in top (length=7):",
    ].join("\n");
  };

  test("keeps each part's cells and time out of the core's", () => {
    const parts = { "\\ram$top.x": { LUT2: 10 }, "\\ram$top.shell.y": { LUT2: 20, FDRE: 4 } };
    const text = report({ LUT2: 3, "ram$top.x": 1, "ram$top.shell.y": 1 }, parts, [4000, 2500]);
    expect(readResources(text, { operands: ["x", "shell.y"] })).toMatchObject({
      luts: 3,
      flipFlops: 0,
      period: 2.5,
      wholePeriod: 4,
      apart: { operands: { luts: 30, flipFlops: 4 } },
    });
  });

  test("counts a LUT for what it is used as", () => {
    const cells = { LUT2: 3, INV: 1, RAM32M: 2, SRL16E: 1, CARRY4: 5, FDRE: 4, FDSE: 1 };
    expect(readResources(report({ ...cells, DSP48E1: 2, RAMB18E1: 1, RAMB36E1: 1 }))).toEqual({
      luts: 13,
      memoryLuts: 9,
      flipFlops: 5,
      dsps: 2,
      blockRams: 1.5,
      depth: 7,
      period: 2.5,
      wholePeriod: 2.5,
      apart: {},
    });
  });

  test("is refused with an unknown cell, or cut short", () => {
    expect(() => readResources(report({ URAM288: 1 }))).toThrow("URAM288");
    expect(() => readResources("")).toThrow("no cell counts");
    expect(() => readResources(report({}, {}, []))).toThrow("no timing");
  });
});

describe("the table", () => {
  test("gives a reason for every count, and a source for every quotation", () => {
    expect(ROWS.filter(({ estimate }) => !estimate?.size)).toHaveLength(PAPER_SIZE_MODELS.length);
    for (const row of ROWS) {
      const { cycles, mhz, luts, dsps, table, device } = row.published ?? {};
      expect(reasonOf(row), row.info.id).toMatch(/\.$/);
      if (cycles || mhz || luts || dsps) expect(table && device, row.info.id).toBeTruthy();
    }
  });

  test("compares the count that the paper made", () => {
    const difference = (id) => differenceOf(ROWS.find(({ name }) => name === id));
    expect(difference("harris-1024")).toBe(-14);
    expect(difference("ntt16-radix4-192")).toBe(0);
    expect(difference("ssma-partial-3072")).toBeUndefined();
  });

  test.for([false, true])("sorts missing figures last (descending: %s)", (descends) => {
    const rates = sortRows(ROWS, "mhz", descends).map(({ published }) => published?.mhz);
    const known = rates.filter(Boolean);
    expect(known.length).toBeLessThan(rates.length);
    expect(rates.slice(0, known.length)).toEqual(
      known.toSorted((a, b) => (descends ? b - a : a - b)),
    );
  });
});

describe("the yardstick", () => {
  const rowOf = (id) => ROWS.find(({ name }) => name === id);
  const estimated = (id, luts, period) => ({
    ...rowOf(id),
    estimate: { luts, dsps: 2, period, wholePeriod: 5, apart: { port: { luts: 50, dsps: 1 } } },
  });

  test("keeps the parts and the paper's clock out of our figures", () => {
    const row = estimated("harris-1024", 1000, 2);
    const areas = ["yosys", "whole", "quoted"].map((source) => areaOf(row, source, true));
    expect(areas).toEqual([1000 + 2 * 161, 1050 + 3 * 161, 9271]);
    expect(latencyOf(row, "estimated")).toBeCloseTo((1153 * 2) / 1000);
    expect(latencyOf(row, "estimated", "whole")).toBeCloseTo((1153 * 5) / 1000);
    expect(latencyOf(row, "time")).toBeCloseTo(1167 / 119.7);
    expect(latencyOf(rowOf("ntt16-radix4-192"), "time")).toBeUndefined();
  });

  test("works out a ranking from each side's own figures", () => {
    const ranking = { of: "arch2-radix4-1024", against: "arch2-1024", measure: "luts-time" };
    const rows = [estimated(ranking.of, 1500, 2), estimated(ranking.against, 1000, 2)];
    const compared = compare(ranking, rows);
    expect(compared.quoted).toBeCloseTo(1.42, 2);
    expect(compared.ours).toBeCloseTo((1.5 * 576) / 1088);
    expect(agrees(compared)).toBe(false);
  });

  test("has both sides of every ranking, and a cause for each that is reversed", () => {
    const unexplained = RANKINGS.filter(
      (ranking) => agrees(ranking) === undefined || !(agrees(ranking) || ranking.cause),
    );
    expect(unexplained.map(({ of, against, measure }) => [of, against, measure])).toEqual([]);
  });

  test("offers each modular design at its narrowest size that fits", () => {
    const ids = ["arch2-2048", "arch2-3072", "arch2-4096", "strassen-8192", "ssma-full-3072"];
    const offered = pointsAt(ids.map(rowOf), "for-3072").map(({ name }) => name);
    expect(offered).toEqual(["arch2-3072", "strassen-8192"]);
  });

  test("says in the CSV when a count is one transform's", () => {
    const rows = ["ntt16-radix2-192", "arch2-1024"].map(rowOf);
    const [heading, ...records] = resultsRecords(rows);
    const column = (id) => records.map((record) => record[heading.indexOf(id)]);
    expect(column("count-is-of")).toEqual(["one transform", "the product"]);
    expect(column("measured")).toEqual([36, 1088]);
    expect(column("product-cycles")).toEqual([rows[0].measured.compute, 1088]);
  });
});

describe("labels", () => {
  test("spread to both sides of a crowd, and stay put elsewhere", () => {
    expect(spreadOut([0, 100, 100, 100], 10)).toEqual([0, 90, 100, 110]);
  });

  test("of one crowded spot neither overlap nor leave the plot", () => {
    const items = Array.from({ length: 4 }, (_, index) => ({ at: [10, 100], text: `PE ${index}` }));
    const area = { left: 0, right: 300, top: 0, bottom: 200 };
    const boxes = placeLabels(items, area).map(({ box }) => box);
    expect(boxes).toHaveLength(items.length);
    for (const [index, a] of boxes.entries()) {
      expect(a.x).toBeGreaterThanOrEqual(0);
      for (const b of boxes.slice(0, index)) {
        expect(Math.abs(a.x - b.x) >= a.width || Math.abs(a.y - b.y) >= a.height).toBe(true);
      }
    }
  });
});
