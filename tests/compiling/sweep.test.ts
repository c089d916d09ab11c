import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { readModelSpecs } from "../../wasm/build/families.ts";
import { modmul } from "../support/cli.ts";
import { temporaryFile } from "../support/temporary.ts";

test("sweep measures each combination, and marks the front", () => {
  const file = temporaryFile("sweep.csv");
  const lists = ["-G", "N=16", "-G", "W=4", "-G", "P=2,5"];
  const { status, stderr, json } = modmul("sweep", "arch1-toy", ...lists, "--json", "--csv", file);
  expect([status, stderr]).toEqual([0, ""]);
  const [short, full] = json();
  // Equation (6), with e = 5: n + e − 1, and seven waits of e − p.
  expect(json()).toMatchObject([
    { params: { N: 16, W: 4, P: 2 }, cycles: { compute: 41 }, dsps: 0, pareto: true },
    { params: { N: 16, W: 4, P: 5 }, cycles: { compute: 20 }, dsps: 0, pareto: true },
  ]);
  expect(full.luts).toBeGreaterThan(short.luts);
  expect(Math.min(short.flipFlops, short.depth, short.period)).toBeGreaterThan(1);
  expect(Object.keys(short.apart)).toEqual(Object.keys(readModelSpecs(["arch1-toy"])[0].apart));
  expect(parse(readFileSync(file), { columns: true, cast: true })).toMatchObject([
    { P: 2, compute: 41, luts: short.luts },
    { P: 5, compute: 20, luts: full.luts },
  ]);
});

test("sweep refuses a bad value, or another's file, before it measures anything", () => {
  const bad = modmul("sweep", "arch2-1024", "-G", "W=16,1");
  expect(bad).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("W must") });
  expect(modmul("sweep", "arch2-toy", "--json", "--csv", "-").stderr).toContain("both want");
  const notes = temporaryFile("notes.csv", "mine");
  expect(modmul("sweep", "arch2-1024", "--csv", notes).status).toBe(2);
  expect(readFileSync(notes, "utf8")).toBe("mine");
});
