import { expect, test } from "vitest";
import { CATALOG, requireModel, similarModels } from "../../web/src/designs/catalog.ts";

const suggested = (typed) => similarModels(typed).map(({ id }) => id);

test.for([
  ["arch2-toi", "arch2-toy"],
  ["rach2-toy", "arch2-toy"],
  ["arch2-1023", "arch2-1024"],
  ["ARCH2_1024", "arch2-1024"],
  ["1024-arch2", "arch2-1024"],
  ["radix4-1024", "arch2-radix4-1024"],
  ["strasen-8192", "strassen-8192"],
  ["Tenca–Koç-1024", "tenca-koc-1024"],
  ["FMLM³-toy", "fmlm3-toy"],
  ["haris", "harris-toy"],
  ["arch2", "arch2-toy"],
  ["fmlm-7680", "fmlm3-7680-p128-alg2-bf2"],
])("%s is taken for %s", ([typed, meant]) => {
  expect(suggested(typed)[0]).toBe(meant);
});

test("every id is suggested when its first letter is lost", () => {
  for (const { id } of CATALOG) expect(suggested(id.slice(1))).toContain(id);
});

test.for(["", "-", "x", "frobnicate", "z".repeat(1e6)])("nonsense %# gets no guess", (typed) => {
  expect(suggested(typed)).toEqual([]);
});

test("the error names what may have been meant", () => {
  expect(() => requireModel("amns-256")).toThrow("Did you mean amns-seq-256 or amns-semi-256?");
});
