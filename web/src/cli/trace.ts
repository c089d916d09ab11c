// `modmul trace`: the products in the user's VCD or FST file.

import { fstatSync, openSync, readSync } from "node:fs";
import { READER_FILE } from "../designs/model-index.ts";
import type { Circuit } from "../engine/circuit.ts";
import { need } from "../input/errors.ts";
import { assignmentsOf } from "../math/assignments.ts";
import { formatNumber } from "../math/format-number.ts";
import { plainText } from "../scene/rich-text.ts";
import { portsGiven } from "../tester/settings.ts";
import { checkTrace, type TraceReport } from "../traces/check.ts";
import type { Value } from "../traces/columns.ts";
import { circuitOfTrace } from "../traces/excerpt.ts";
import { type Mapping, mappingText, readMapping, type Words } from "../traces/mapping.ts";
import { Trace, timeText } from "../traces/reader.ts";
import {
  countsOf,
  countsText,
  cutText,
  findingRows,
  readingRows,
  STATUS_TEXTS,
  shortPorts,
} from "../traces/wording.ts";
import { fileError, readText } from "./files.ts";
import { MODELS_FOLDER, multiplierLoader, readShipped } from "./load.ts";
import { EXIT_MISMATCH, formatJson, formatTable, print } from "./output.ts";
import { progressLine } from "./progress.ts";
import { guardOutputs, writeWhole } from "./write-file.ts";

export interface TraceArguments extends Omit<Mapping, "ports" | "ties" | "words" | "memory"> {
  port?: string[];
  tie?: string[];
  words?: number;
  order?: Words["order"];
  map?: string;
  saveMap?: string;
  force?: true;
  json?: boolean;
}

/** Of numbers up to this width, decimal is easier to read. */
const MOST_DECIMAL_BITS = 64;

async function openTrace(path: string): Promise<Trace> {
  const reader = await WebAssembly.compile(await readShipped(READER_FILE));
  need(path !== "-", "A trace is read several times, so it must be a file, and not a pipe.");
  try {
    const descriptor = openSync(path, "r");
    const stats = fstatSync(descriptor);
    need(stats.isFile(), `Cannot read ${path}: it is not a file.`);
    const read = (position: number, into: Uint8Array): number =>
      readSync(descriptor, into, 0, into.length, position);
    return new Trace(reader, { name: path, size: stats.size, read });
  } catch (error) {
    throw fileError("read", path, error as Error);
  }
}

export async function circuitOfFile(path: string): Promise<Circuit> {
  return circuitOfTrace(path, (await openTrace(path)).variables);
}

/** A flag goes before the file's entry. */
async function mappingOf(options: TraceArguments): Promise<Mapping> {
  const {
    port,
    tie,
    words: operand,
    order,
    map,
    saveMap: _,
    force: __,
    json: ___,
    ...flags
  } = options;
  const saved = map === undefined ? {} : readMapping(map, await readText(map));
  const words = { ...saved.words, ...(operand && { operand }), ...(order && { order }) };
  const ties = { ...saved.ties, ...assignmentsOf("--tie", "mode=1", tie) };
  return {
    ...saved,
    ...(flags.op && flags.op !== saved.op && { rbits: undefined }),
    ...flags,
    ports: { ...saved.ports, ...portsGiven(port) },
    ties: Object.keys(ties).length > 0 ? ties : undefined,
    words: Object.keys(words).length > 0 ? words : undefined,
  };
}

function reportJson(report: TraceReport): string {
  const {
    scope,
    computes: { op, bits, rbits, m },
    products,
    divergence,
    diagnosis,
    timescale,
    cutAt,
    model,
  } = report;
  const step = divergence && "iteration" in divergence ? divergence : undefined;
  return formatJson({
    ...{
      scope,
      ports: shortPorts(report),
      model,
      computes: { op, bits, rbits, m },
      ...countsOf(report),
    },
    timescale: timescale || undefined,
    cutAt,
    products: products.map(({ time, startTime, x, y, m, expected, actual, status }) => ({
      time,
      startTime,
      x,
      y,
      m,
      expected,
      actual,
      status,
    })),
    divergence: divergence && {
      ...{ time: divergence.time, signal: divergence.signal, iteration: step?.iteration },
      ...{
        expected: divergence.expected,
        actual: divergence.actual < 0n ? undefined : divergence.actual,
      },
      ...{ bits: step?.bits, text: step?.text },
    },
    diagnosis: diagnosis && { kind: diagnosis.kind, text: plainText(diagnosis.text) },
  });
}

function reportText(report: TraceReport): string {
  const { computes, products, timescale } = report;
  const show = (value: Value): string =>
    value === undefined
      ? "-"
      : formatNumber(value, computes.bits <= MOST_DECIMAL_BITS ? "dec" : "hex");
  const columns = (["x", "y", "m", "expected", "actual"] as const).filter(
    (name) => name !== "m" || computes.op !== "mul",
  );
  const list = products.map((product) => [
    timeText(product.time, timescale),
    STATUS_TEXTS[product.status],
    ...columns.map((name) => show(product[name])),
  ]);
  const summary = [
    ...readingRows(report),
    ["products", countsText(report)],
    ...findingRows(report),
  ];
  return `${formatTable([["time", "verdict", ...columns], ...list])}\n${formatTable(summary.map((row) => row.map(plainText)))}`;
}

export async function trace(path: string, options: TraceArguments): Promise<void> {
  const output = {
    flag: "--save-map",
    path: options.saveMap,
    start: /^\{\s*"format": "modmul-lab-mapping"/,
  };
  need(
    !options.json || options.saveMap !== "-",
    "--save-map - and --json would both write to the standard output.",
  );
  await guardOutputs([output], [path], options.force);
  const [file, mapping] = [await openTrace(path), await mappingOf(options)];
  const cut = cutText(file.cutAt, file.timescale);
  if (cut) console.error(`warning: ${cut}`);
  const progress = progressLine("per cent");
  file.onProgress = (share) => progress.update(100 * share, 100);
  const report = await checkTrace(file, mapping, multiplierLoader(MODELS_FOLDER)).finally(
    progress.clear,
  );

  const { passed, failed } = countsOf(report);
  if (options.saveMap) await writeWhole(options.saveMap, [mappingText(report.mapping)]);
  if (failed > 0) process.exitCode = EXIT_MISMATCH;
  if (options.saveMap !== "-") await print(options.json ? reportJson(report) : reportText(report));
  need(
    passed + failed > 0,
    `No product was found in ${report.scope || path} that could be compared: ${countsText(report)}.`,
  );
}
