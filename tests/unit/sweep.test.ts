import { describe, expect, test } from "vitest";
import { ROWS } from "../../web/src/app/compare/results/rows.ts";
import { pointsOf } from "../../web/src/app/compare/sweep/points.ts";
import { readSettings, requestOf, sweepLink } from "../../web/src/app/compare/sweep/settings.ts";
import { readModel } from "../../web/src/cli/load.ts";
import { findCandidates, sweepOf } from "../../web/src/designs/candidates.ts";
import { CATALOG, requireModel } from "../../web/src/designs/catalog.ts";
import { combinationsOf } from "../../web/src/designs/sweep-grid.ts";
import { checkedCycles, WrongProduct } from "../../web/src/designs/sweep-point.ts";
import { paretoFront } from "../../web/src/math/pareto.ts";
import { load } from "../support/models.ts";

const MODULAR = [
  ...new Set(CATALOG.filter((info) => info.operation === "modular").map(({ design }) => design)),
];

function request(fields = {}) {
  return requestOf({ ...readSettings("#/compare/sweep"), ...fields });
}

function designsOf(found) {
  return [...new Set(found.map(({ info }) => info.design))];
}

test("the Pareto front keeps ties, and drops what is beaten in one cost alone", () => {
  const costs = { a: [1, 9], b: [2, 9], c: [2, 5], tie: [2, 5], d: [2, 6], e: [7, 1], f: [8, 8] };
  expect(paretoFront(Object.keys(costs), (name) => costs[name])).toEqual(["a", "c", "tie", "e"]);
});

test("the formulas give the measured cycles of every model that has one", () => {
  const predicted = ROWS.filter(({ info }) => sweepOf(info)?.predictCycles);
  expect(predicted.length).toBeGreaterThan(40);
  for (const { name, info, measured } of predicted) {
    expect(sweepOf(info).predictCycles(info), name).toBe(measured.compute);
  }
});

describe("the candidates", () => {
  test("for a 381-bit field come from every modular design, and all take it", async () => {
    const { candidates, misfits } = await findCandidates(request());
    expect(misfits).toEqual([]);
    expect(designsOf(candidates)).toEqual(MODULAR);
    expect(Math.min(...candidates.map(({ info }) => info.bits))).toBe(381);
  });

  test("for RSA-3072 leave out the AMNS, with the reason", async () => {
    const { candidates, misfits } = await findCandidates(request({ bits: "3072" }));
    expect(designsOf(misfits).slice(0, 2)).toEqual(["amns-seq", "amns-semi"]);
    expect(designsOf(candidates)).toEqual(expect.arrayContaining(["arch2", "fmlm3", "strassen"]));
    expect(misfits[0].reason).toContain("3072 bits");
    expect(candidates.every(({ info }) => info.bits >= 3072)).toBe(true);
  });

  test("respect a modulus", async () => {
    const composite = await findCandidates(request({ m: "(2^127 - 1) * (2^61 - 1)" }));
    const amns = composite.misfits.find(({ info }) => info.design === "amns-seq");
    expect(amns.reason).toContain("prime");
    const even = await findCandidates(request({ m: "2^200" }));
    expect(designsOf(even.candidates)).not.toContain("arch2");
  });

  test("take the PE counts that are asked for, where the design allows them", async () => {
    const { candidates } = await findCandidates(request({ w: "8", p: "5 16" }));
    const countsOf = (design) =>
      candidates.filter(({ info }) => info.design === design).map(({ info }) => info.rtl.P);
    expect([countsOf("arch1"), countsOf("harris")]).toEqual([[5, 16], [16]]);
  });
});

test("a point is a guess until it is measured, and is then scaled from", async () => {
  const { candidates } = await findCandidates(request({ bits: "100", w: "4", p: "5,10" }));
  const rings = candidates.filter(({ info }) => info.design === "arch1");
  const resources = { luts: 300, dsps: 0, period: 2, wholePeriod: 4, apart: {} };
  const fresh = [{ info: rings[0].info, cycles: { compute: 524 }, resources }];
  const [measured, guessed] = pointsOf(rings, fresh, { area: "yosys", unit: "cycles" });
  expect(measured).toMatchObject({ measured: fresh[0], latency: 524, area: 300 });
  expect(guessed).toMatchObject({ measured: undefined, latency: 269, area: 600 });
  const timed = pointsOf(rings, fresh, { area: "whole", unit: "estimated" });
  expect(timed.map(({ latency }) => latency)).toEqual([2.096, undefined]);
});

test("faulty RTL is not counted as measured", async () => {
  const sound = await load("arch2-toy");
  expect(checkedCycles(sound, 29n)).toMatchObject({ compute: 7 });
  const bugs = new URL("../../wasm/models/bugs/", import.meta.url);
  const faulty = { ...sound, model: await readModel(bugs, "wrong-branch") };
  expect(() => checkedCycles(faulty)).toThrow(WrongProduct);
});

describe("lists of values", () => {
  const harris = requireModel("harris-1024");

  test("make every combination, and name those that do not go together", () => {
    const { sizes, skipped } = combinationsOf(harris, { W: "8, 16,8", P: "8,16" });
    expect(sizes.map(({ info }) => `${info.rtl.W}/${info.rtl.P}`)).toEqual([
      "8/8",
      "8/16",
      "16/16",
    ]);
    expect(skipped).toEqual([expect.stringMatching(/^W=16 P=8: .*multiple of W/)]);
  });

  test.for([
    [{ W: "8,x" }, "W is not a number"],
    [{ W: "8," }, "W is not a number"],
    [{ W: "16,1" }, "W must be from 2"],
    [{ Q: "1" }, 'no parameter "Q"'],
    [{ N: Array.from({ length: 300 }, (_, n) => 100 + n).join() }, "more than 256"],
  ])("are refused, case %#", ([lists, complaint]) => {
    expect(() => combinationsOf(harris, lists)).toThrow(complaint);
  });
});

test.for([
  [{ bits: "12.5" }, "The width must be a whole number"],
  [{ bits: "99999" }, "not 99999"],
  [{ m: "0" }, "not 0"],
  [{ m: "twelve" }, "m is not a number"],
  [{ w: "" }, "at least one word size"],
  [{ p: "4,-1" }, "A PE count"],
])("the form refuses %o", ([fields, complaint]) => {
  expect(() => request(fields)).toThrow(complaint);
});

test("a sweep's link comes back as it was written", () => {
  const link = "#/compare/sweep?bits=3072&w=8,64&p=4&area=whole&hide=mcivor,harris";
  expect(sweepLink(readSettings(link))).toBe(link);
});
