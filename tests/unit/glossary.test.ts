// No symbol stands anywhere without a meaning to show for it.
import { expect, test } from "vitest";
import {
  ABBREVIATION,
  meaningOf,
  symbolsInFormula,
  symbolsInLabel,
} from "../../web/src/app/glossary/symbols.ts";
import { LESSONS } from "../../web/src/app/learn/course.ts";
import { textRuns } from "../../web/src/scene/rich-text.ts";
import { lessonSource, nodesOf } from "../support/lesson-tree.ts";
import { exampleRun, load, TOYS } from "../support/models.ts";

function unexplained(symbols, places) {
  return [...new Set(symbols)].filter((symbol) => !meaningOf(symbol, places));
}

test("a formula and a label are taken apart into their symbols", () => {
  expect(symbolsInFormula("Z = \\frac{T + q M'}{\\omega} \\text{ if odd}")).toEqual([
    ..."ZTq",
    "M′",
    "ω",
  ]);
  expect(symbolsInLabel("A carry of PE 2 goes to S")).toEqual(["PE", "S"]);
  expect(unexplained(["M", "ξ"], ["montgomery"])).toEqual(["ξ"]);
});

test.each(LESSONS)("the glossary has every symbol and abbreviation of $slug", ({ slug }) => {
  const symbols = nodesOf(lessonSource(slug)).flatMap(({ kind, text }) => {
    if (/^(inlineMath|math)$/.test(kind)) return symbolsInFormula(text);
    return (kind === "text" && text.match(ABBREVIATION)) || [];
  });
  expect(symbols.length).toBeGreaterThan(10);
  expect(unexplained(symbols, [slug])).toEqual([]);
});

test.each(TOYS.filter(({ id, design }) => id === `${design}-toy`))(
  "the glossary has every symbol in the figures of $id",
  async ({ id, design, family }) => {
    const multiplier = await load(id);
    const frame = exampleRun(multiplier).frame(0);
    const labels = multiplier.design.figures.flatMap((figure) => {
      const diagram = figure.draw(figure.parts?.choices[0].id ?? "", frame);
      return diagram.marks(diagram.bounds).flatMap(({ label, text }) => [label, text]);
    });
    const symbols = labels
      .filter((label) => typeof label === "string")
      .flatMap((label) =>
        symbolsInLabel(
          textRuns(label)
            .map(({ text }) => text)
            .join(" "),
        ),
      );
    expect(symbols.length).toBeGreaterThan(3);
    expect(unexplained(symbols, [design, family])).toEqual([]);
  },
);
