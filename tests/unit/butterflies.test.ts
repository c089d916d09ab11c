import { expect, test } from "vitest";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { range } from "../../web/src/math/arrays.ts";
import { butterflyDiagram } from "../../web/src/scene/butterflies/diagram.ts";
import { valueIn } from "../../web/src/scene/frame.ts";
import { readoutValue } from "../../web/src/scene/marks.ts";
import { load } from "../support/models.ts";

// A cell comes from a checkpoint, and a click reads the ports of the butterfly's own instance.
test.each([
  ["ntt16-radix2-toy", "inverse", 2],
  ["ntt16-radix4-toy", "y", 2],
  ["ntt16-radix4-toy", "inverse", 2],
  ["ssma-partial-toy", "inverse", 4],
  ["ssma-full-toy", "x", 4],
  ["fmlm3-toy", "8", 2],
  ["fmlm3-toy-five", "12", 2],
])("%s, %s: a butterfly's instance gives the values in its cells", async (id, part, radix) => {
  const multiplier = await load(id);
  const run = runProduct(multiplier, defaultOperands(multiplier.model.info, multiplier.design));
  const figure = multiplier.design.figures.find((candidate) => candidate.id === "butterflies");
  const diagram = figure.draw(part, run.frame(0));
  const outputs = diagram
    .marks(diagram.bounds)
    .filter(({ title }) => title?.includes("after stage"));
  expect(outputs.length).toBeGreaterThan(0);

  for (const selection of new Set(outputs.map(({ selects }) => selects))) {
    const { cycle, values } = diagram.inspect(selection, run.frame(0));
    const cells = outputs.filter(({ selects }) => selects === selection);
    const shownIn = (when) => cells.map((cell) => readoutValue(cell, run.frame(when)));
    expect(shownIn(cycle), selection).toEqual(values.slice(-radix).map(({ value }) => value));
    expect(shownIn(cycle - 1), selection).toEqual(cells.map(() => undefined));
  }
});

test("a crossing that leaves the view names its partner, and shows only while it is lit", () => {
  const madeInTurn = (_frame, row) => ({ cycle: 1 + (row % 32), actual: 0n, matches: true });
  const butterflies = range(32).map((row) => ({
    title: "",
    instance: "",
    inputs: [row, row + 32],
  }));
  const edge = { label: String };
  const graph = {
    rows: 64,
    bits: 8,
    role: "x",
    input: edge,
    output: edge,
    columns: [{ vector: madeInTurn }, { vector: madeInTurn }],
    stages: [{ shape: "crossing", butterflies }],
  };
  const diagram = butterflyDiagram(graph, { cycle: 0 });
  const marks = diagram.marks(diagram.bounds);
  expect(marks.map(({ text }) => text)).toEqual(expect.arrayContaining(["with 35", "with 3"]));

  const slanted = marks.filter(({ points }) => points && points[0][1] !== points.at(-1)[1]);
  const shown = slanted.filter(({ tone }) => valueIn(tone, { cycle: 4 }) !== "hidden");
  expect(shown.map(({ selects }) => selects)).toEqual(["butterfly:0,3", "butterfly:0,3"]);
});
