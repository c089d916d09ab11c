// The files for `$readmemh`: the vectors, and what the host works out for each of them.
import { formatVectors } from "../designs/corner-vectors.ts";
import { resultBits } from "../designs/product.ts";
import { HOST_WORD_BITS } from "../engine/host.ts";
import { at } from "../math/arrays.ts";
import { formatNumber } from "../math/format-number.ts";
import { type Case, SEED } from "./cases.ts";
import { ADDRESS_BITS, type Core, pathsOf } from "./core.ts";
import { type TableSection, tableSections, writesIn } from "./loading.ts";
import { weightsOf } from "./result-form.ts";
import { hexDigits } from "./verilog.ts";

const ROW_LEGEND = "// A row is an address of the host port, and the word that is written there.";

function textOf(lines: readonly string[]): string {
  return `${lines.join("\n")}\n`;
}

function rowsOf(sample: Case, section: TableSection): string[] {
  return writesIn(sample, section).map(
    ({ address, data }) => `${hexDigits(address, ADDRESS_BITS)}_${hexDigits(data, HOST_WORD_BITS)}`,
  );
}

function byCase({ cases }: Core, linesOf: (sample: Case) => string[]): string[] {
  return cases.flatMap((sample, index) => [`// Case ${index + 1}`, ...linesOf(sample)]);
}

/** The table's sections, each with the row at which it begins. */
export function placedSections({ sections }: Core): (TableSection & { row: number })[] {
  let rows = 0;
  return tableSections(sections).map((section) => {
    rows += section.count;
    return { ...section, row: rows - section.count };
  });
}

function constants(core: Core): string | undefined {
  const first = at(core.cases, 0);
  const fixed = placedSections(core).filter(({ dependsOn }) => dependsOn.length === 0);
  if (fixed.length === 0) return undefined;
  const { m } = first.operands;
  return textOf([
    `// The rows of ${core.name}'s table that depend on neither x nor y, each in its place.`,
    ...(m === undefined ? [] : [`// m = ${formatNumber(m, "hex")}`]),
    ROW_LEGEND,
    ...fixed.flatMap((section) => [`@${section.row.toString(16)}`, ...rowsOf(first, section)]),
  ]);
}

/** By their paths. A core has only those that its design needs. */
export function dataFiles(core: Core): Record<string, string> {
  const { name, multiplier, cases, result } = core;
  const paths = pathsOf(name);
  const products = cases.map(({ operands }) => operands);
  const files = { [paths.vectors]: formatVectors(multiplier, products, SEED) };
  const sections = tableSections(core.sections);
  if (sections.length > 0) {
    const rows = byCase(core, (sample) => sections.flatMap((section) => rowsOf(sample, section)));
    files[paths.tables] = textOf([
      "// The table of each case of vectors.hex.",
      ROW_LEGEND,
      ...rows,
    ]);
  }
  if (result.kind === "weighted") {
    files[paths.weights] = textOf([
      "// The weight of each word of the result, for each case of vectors.hex.",
      ...byCase(core, (sample) =>
        weightsOf(sample).map((weight) => hexDigits(weight, resultBits(multiplier))),
      ),
    ]);
  }
  const fixedRows = constants(core);
  if (fixedRows) files[paths.constants] = fixedRows;
  return files;
}
