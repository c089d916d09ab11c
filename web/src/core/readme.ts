// A core's README: what it computes, its two interfaces, and their timing.
import { groups } from "d3-array";
import { version } from "../../../package.json";
import { contentOf } from "../designs/content.ts";
import type { Multiplier } from "../designs/product.ts";
import { HOST_WORD_BITS } from "../engine/host.ts";
import { at } from "../math/arrays.ts";
import { formatCount } from "../math/format-number.ts";
import { plainText } from "../scene/rich-text.ts";
import {
  ADDRESS_BITS,
  CORE_PORTS,
  type Core,
  jobOf,
  type Port,
  pathsOf,
  wrapperPorts,
} from "./core.ts";
import { placedSections } from "./data-files.ts";
import { type Section, writesIn } from "./loading.ts";
import type { WeightedForm } from "./result-form.ts";
import { hexDigits } from "./verilog.ts";
import { wrapperCycles } from "./wrapper.ts";

const COMMAND_PACKAGE = "rtl/common/command_pkg.sv";

const CHAINING = `## Chaining products

The host port can run one product after another with nothing loaded between them, as an
exponentiation needs. Load the operands once. For each product, raise \`start_i\` and in the same
cycle write a command to region 15 (address \`f000\`). That may be the first cycle of \`done_o\`. The
result can be read after any product, and a start without a write is the command 0.

| Bits of the command | Meaning |
| --- | --- |
| 1:0 | The factors: 0 for X·Y, 1 for X·X, 2 for Y·Y and 3 for 1·Y |
| 2 | The result replaces X |
| 3 | The result replaces Y |
| 4 | X is as in an earlier X·Y of the chain, so what came of X alone may be used again |

\`${COMMAND_PACKAGE}\` declares it. The wrapper and the testbench do not chain.`;

function table(head: string[], rows: (string | number)[][]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function portTable(ports: readonly Port[]): string {
  const rows = ports.map((port) => [`\`${port.name}\``, port.direction, port.bits, port.meaning]);
  return table(["Port", "Direction", "Bits", "Meaning"], rows);
}

function addressRange(addresses: readonly number[]): string {
  const ends = new Set([at(addresses, 0), at(addresses, addresses.length - 1)]);
  return [...ends].map((address) => `\`${hexDigits(address, ADDRESS_BITS)}\``).join(" to ");
}

function functionOf({ model, design }: Multiplier): string {
  const { operation, bits } = model.info;
  if (design.polynomials) {
    const { n, q } = design.polynomials.ring;
    return `x·y modulo ${q} and X^${n} + 1. Each ${HOST_WORD_BITS} bits of x, y and the result hold one coefficient below ${q}, lowest degree first`;
  }
  if (operation === "integer") return `x·y, for x and y of up to ${bits} bits`;
  const product = `x·y·r⁻¹ mod m, with r = ${plainText(design.factor.label)} and an m of up to ${bits} bits`;
  return design.isUnreduced
    ? `${product}, or m more than that: x, y and the result are below 2m`
    : `${product}, for x and y below m`;
}

function introduction({ multiplier }: Core): string {
  const { info } = multiplier.model;
  const { design, paper } = contentOf(info);
  const parameters = Object.entries(info.rtl).map(([name, value]) => `${name} = ${value}`);
  const origin = [`\`${info.id}\``, ...(info.changes ?? [])].join(", ");
  return `${design.title} (${parameters.join(", ")}), after ${paper.authors},
"${paper.title}". Modmul Lab ${version} wrote this folder from ${origin}.

It computes ${functionOf(multiplier)}. It does not check its operands: \`modmul run\` says which it takes.`;
}

function fileTable(core: Core, written: readonly string[]): string {
  const paths = pathsOf(core.name);
  const rows = [
    [paths.wrapper, "The start/done wrapper"],
    [paths.core, "The core with its host port. The folders beside it hold its SystemVerilog."],
    [paths.flat, "Both modules in one Verilog-2005 file, to use in place of `rtl/`"],
    [paths.testbench, "The testbench"],
    [paths.vectors, `Its ${core.cases.length} cases, with results from BigInt arithmetic`],
    [paths.tables, "The table of each case"],
    [paths.weights, "The weights of each case"],
    [paths.constants, "The rows of the table that depend only on the first case's modulus"],
    [`${core.name}.core`, "For FuseSoC, with the targets `sim` and `verilator`"],
  ].filter(([path = ""]) => written.includes(path));
  return table(
    ["File", "Holds"],
    rows.map(([path, meaning = ""]) => [`\`${path}\``, meaning]),
  );
}

function tableText(core: Core): string | undefined {
  const sections = placedSections(core);
  if (sections.length === 0) return undefined;
  const rows = sections.map(({ row, count, region, dependsOn }) => [
    count > 1 ? `${row} to ${row + count - 1}` : row,
    region,
    dependsOn.join(" and ") || "Nothing",
  ]);
  return `This design needs work beforehand. ${contentOf(core.multiplier.model.info).design.precomputed}

The wrapper reads what the host has worked out from a memory of yours, the table. A row has an address of the host port in
its top ${ADDRESS_BITS} bits, and the word to write there in the other ${HOST_WORD_BITS}. \`modmul core --m N\` works the
table out for another modulus, and \`--x\` and \`--y\` for other operands.

${table(["Rows", "Region", "Besides m, they depend on"], rows)}`;
}

function weightedText({ fields }: WeightedForm): string {
  const alike = groups(fields.entries(), ([, { bits, isSigned }]) =>
    isSigned ? `The low ${bits} bits, signed` : `The low ${bits} bits`,
  );
  const rows = alike.map(([field, words]) => [words.map(([index]) => index).join(", "), field]);
  return `\`result_o\` holds the result in the design's own form, as ${fields.length} words of ${HOST_WORD_BITS} bits, lowest first.
The number that it stands for is the sum of each word times a weight, modulo m. The weights depend
on the modulus, and the testbench forms that sum.

${table(["Words", "What counts"], rows)}`;
}

function contentsOf(section: Section): string {
  if (section.kind === "table") return "Rows of the table";
  if (section.kind === "zeros") return "Zeros";
  return `${section.operand}, ${section.digitBits} bits to a word, lowest first`;
}

function memoryMap(core: Core): string {
  const { result, cases } = core;
  const { reads } = jobOf(core);
  const written = core.sections.map((section) => [
    "Write",
    addressRange(writesIn(at(cases, 0), section).map(({ address }) => address)),
    section.count,
    contentsOf(section),
  ]);
  const wordsRead =
    result.kind === "weighted"
      ? "The words of the result"
      : `The result, ${result.digitBits} bits to ${result.parts > 1 ? `${result.parts} words` : "a word"}, lowest first`;
  const read = ["Read", addressRange(reads), reads.length, wordsRead];
  return table(["Access", "Addresses", "Words", "Contents"], [...written, read]);
}

function timing(core: Core): string {
  const { cycles, failed } = core.measurement;
  const count = core.cases.length;
  const warning = failed > 0 ? `**This RTL fails ${failed} of its ${count} cases.** ` : "";
  if (!cycles) return `${warning}No product ended, so there is no timing.`;
  const { writes, reads } = jobOf(core);
  const withAdded = (added: number): string =>
    [...new Set([cycles.least, cycles.most])].map((own) => formatCount(own + added)).join(" to ");
  return `${warning}The core's cycles were measured by simulating this RTL on the ${count} cases.
The wrapper adds one cycle for each word and three of its own, and the testbench prints its total.
No clock rate is promised: that is for your tools to find.

${table(
  ["Step", "Cycles"],
  [
    ["Writing the operands", formatCount(writes.length)],
    ["The core, from the cycle of `start_i` to the first of `done_o`", withAdded(0)],
    ["Reading the result", formatCount(reads.length)],
    [
      "The wrapper, from the cycle of `start_i` to the first of `done_o`",
      withAdded(wrapperCycles(core)),
    ],
  ],
)}`;
}

/** `written` has the paths of the core's other files. */
export function readme(core: Core, written: readonly string[]): string {
  const { name, multiplier, result } = core;
  const { info } = multiplier.model;
  const flag = multiplier.design.isUnreduced ? " --unreduced" : "";
  const again = [
    `modmul core ${info.id} DIR`,
    ...(info.changes ?? []).flatMap((change) => (change.includes("=") ? `-G ${change}` : [])),
  ].join(" ");
  const blocks = [
    `# ${name}`,
    introduction(core),
    `\`\`\`sh
make icarus      # tests the flattened Verilog in Icarus Verilog
make verilator   # tests the sources in Verilator 5
\`\`\`

Each prints PASS, or else fails with a status other than 0.`,
    fileTable(core, written),
    `The flattened file gives every register a first value of 0, where \`make verilator\` starts them
with noise. After you edit a source, \`make icarus\` fails until that file is renewed: run
\`${again} --rtl FILE\`, with \`--rtl\` for each edited source.`,
    `## The wrapper, \`${name}\``,
    portTable(wrapperPorts(core)),
    tableText(core) ?? `\`modmul test rtl${flag}\` tests it on many more cases.`,
    result.kind === "weighted" ? weightedText(result) : undefined,
    `## The host port, \`${name}_core\``,
    "The core can be used without the wrapper, with its operands written and its result read word by word.",
    portTable(CORE_PORTS),
    memoryMap(core),
    "## Timing",
    timing(core),
    core.sources.includes(COMMAND_PACKAGE) ? CHAINING : undefined,
  ];
  return `${blocks.filter((block) => block !== undefined).join("\n\n")}\n`;
}
