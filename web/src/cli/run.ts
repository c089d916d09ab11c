import type { Operands } from "../designs/design.ts";
import { diagnoseRun } from "../designs/diagnosis.ts";
import { describeDivergence } from "../designs/narration.ts";
import { writeValue } from "../designs/operands.ts";
import {
  cycleCounts,
  type Multiplier,
  ordinaryProduct,
  readableCounts,
  runProduct,
} from "../designs/product.ts";
import { resolveName } from "../engine/circuit.ts";
import { csvChunks, readLimits, vcdChunks } from "../engine/dumps.ts";
import { parseFault } from "../engine/faults.ts";
import { modelName } from "../engine/manifest.ts";
import type { Run } from "../engine/run.ts";
import { InputError } from "../input/errors.ts";
import type { Diagnosis } from "../math/diagnosis/diagnose.ts";
import type { Radix } from "../math/format-number.ts";
import { plainText } from "../scene/rich-text.ts";
import { readText, STANDARD_STREAM } from "./files.ts";
import { fileOf, operandRows, readOperand, readPolynomial } from "./numbers.ts";
import { EXIT_MISMATCH, formatJson, formatTable, print, type Table } from "./output.ts";
import { type PictureArguments, pictureOf } from "./picture.ts";
import { guardOutputs, type Output, writeWhole } from "./write-file.ts";

const MOST_LISTED = 3;

interface RunArguments extends PictureArguments {
  x: string;
  y: string;
  m?: string;
  set?: string;
  mode?: string;
  rtl?: string[];
  flip?: string[];
  vcd?: string;
  scope?: string;
  cycles?: string;
  csv?: string;
  watch?: string[];
  force?: boolean;
  json?: boolean;
}

/** A signal that is renamed in a PE is missing in every PE. */
function listed(signals: readonly string[]): string {
  const rest = signals.length - MOST_LISTED;
  return signals.slice(0, MOST_LISTED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

function diagnosisOf(
  multiplier: Multiplier,
  operands: Operands,
  product: Run,
): Diagnosis | undefined {
  const found = product.matches ? undefined : diagnoseRun(multiplier, operands, product);
  return found && { ...found, text: plainText(found.text) };
}

function outcomeRows(
  multiplier: Multiplier,
  operands: Operands,
  product: Run,
  radix: Radix,
): Table {
  const { design } = multiplier;
  const show = (value: bigint): string => writeValue(design, value, radix);
  const { result, divergence } = product;
  const { phases, steps } = readableCounts(design, product);
  const lacking = [...new Set(product.unchecked.map(({ signal }) => signal))];
  const stoppedIn = product.frame(product.lastCycle).state;
  const rows = [
    ["result", result === undefined ? `none: timed out in state ${stoppedIn}` : show(result)],
    ["expected", show(product.expected)],
    ["match", product.matches ? "yes" : "no"],
  ];
  if (operands.m !== undefined && result !== undefined) {
    const formula = design.isUnreduced ? "x*y/r mod m, or m more" : "x*y/r mod m";
    rows.push(["r", `${plainText(design.factor.label)} (the result is ${formula})`]);
    rows.push(["result*r mod m", show(ordinaryProduct(design, result, operands))]);
  }
  rows.push(["cycles", phases.map(([name, count]) => `${name} ${count}`).join(", ")]);
  rows.push(...steps.map(([name, count]) => ["", `${String(count).padStart(4)}  ${name}`]));
  if (divergence) rows.push(["divergence", describeDivergence(divergence)]);
  if (lacking.length > 0) rows.push(["not checked", `the steps that need ${listed(lacking)}`]);
  const diagnosis = diagnosisOf(multiplier, operands, product);
  if (diagnosis) rows.push(["diagnosis", diagnosis.text]);
  return rows;
}

function outcomeJson(multiplier: Multiplier, operands: Operands, product: Run): object {
  const { model, design } = multiplier;
  const { divergence } = product;
  const inJson = (value: bigint | undefined): bigint | number[] | undefined =>
    value === undefined ? value : (design.polynomials?.coefficients(value).map(Number) ?? value);
  return {
    model: model.info.id,
    result: inJson(product.result),
    expected: inJson(product.expected),
    r: design.factor.value,
    match: product.matches,
    cycles: cycleCounts(design, product),
    divergence: divergence && {
      cycle: divergence.cycle,
      signal: divergence.signal,
      expected: divergence.expected,
      actual: divergence.actual,
    },
    diagnosis: diagnosisOf(multiplier, operands, product),
    unchecked: product.unchecked,
  };
}

function outputsOf({ svg, vcd, csv }: RunArguments): Output[] {
  return [
    { flag: "--svg", path: svg, start: /^<svg xmlns=[^>]*>\s*<title>[\w-]+: .*, cycle \d+</ },
    { flag: "--vcd", path: vcd, start: /^\$timescale 1ns \$end\n\$scope module .*\n.* ! clk_i / },
    { flag: "--csv", path: csv, start: /^cycle,phase,/ },
  ];
}

/** The operands, and a report's rows for them. */
async function readNumbers(
  { design: { polynomials } }: Multiplier,
  options: RunArguments,
  radix: Radix,
): Promise<{ numbers: Operands; rows: Table }> {
  const readModulus = async () =>
    options.m === undefined ? undefined : readOperand("--m", options.m);
  if (polynomials) {
    const x = await readPolynomial("--x", options.x, polynomials);
    const y = await readPolynomial("--y", options.y, polynomials);
    const rows = Object.entries({ x, y }).map(([name, value]) => [name, polynomials.write(value)]);
    return { numbers: { x, y, m: (await readModulus())?.value }, rows };
  }
  const x = await readOperand("--x", options.x);
  const y = await readOperand("--y", options.y);
  const m = await readModulus();
  return {
    numbers: { x: x.value, y: y.value, m: m?.value },
    rows: operandRows({ x, y, m }, radix),
  };
}

export async function run(multiplier: Multiplier, options: RunArguments): Promise<void> {
  const { model } = multiplier;
  if (options.watch && !options.csv && !options.vcd)
    throw new InputError("--watch picks signals for --csv FILE or --vcd FILE.");
  if (!options.vcd && (options.scope ?? options.cycles) !== undefined)
    throw new InputError("--scope and --cycles limit --vcd FILE.");
  if (!options.svg && (options.view ?? options.part ?? options.cycle) !== undefined) {
    throw new InputError("--view, --part and --cycle pick the picture for --svg FILE.");
  }
  const outputs = outputsOf(options);
  const piped = outputs.find(({ path }) => path === STANDARD_STREAM);
  if (piped && options.json) {
    throw new InputError(`${piped.flag} - and --json would both write to the standard output.`);
  }
  const inputs = [
    options.set,
    ...(options.rtl ?? []),
    ...[options.x, options.y, options.m].map(fileOf),
  ];
  await guardOutputs(outputs, inputs, options.force);

  const registers = model.signals.variables.filter(({ kind }) => kind === "register");
  const watched = options.watch?.map((name) => resolveName(model, name)) ?? registers;
  const radix = model.info.toy || multiplier.design.polynomials ? "dec" : "hex";
  const { numbers, rows } = await readNumbers(multiplier, options, radix);
  const set = options.set === undefined ? undefined : await readText(options.set);
  const operands = { ...numbers, set, mode: options.mode };
  const faults = options.flip
    ?.map(parseFault)
    .map((fault) => ({ ...fault, signal: resolveName(model, fault.signal).name }));
  const product = runProduct(multiplier, operands, { faults });
  if (product.divergence || !product.matches) process.exitCode = EXIT_MISMATCH;

  const limits = readLimits(product, options.scope, options.cycles);
  const dumped = options.watch && !options.csv ? watched : undefined;
  if (options.svg) await writeWhole(options.svg, [pictureOf(multiplier, product, options)]);
  if (options.vcd)
    await writeWhole(options.vcd, vcdChunks(product, { ...limits, signals: dumped }));
  if (options.csv) await writeWhole(options.csv, csvChunks(product, watched));

  if (options.json) return print(formatJson(outcomeJson(multiplier, operands, product)));
  const report = formatTable([
    ["model", modelName(model.info)],
    ...(options.mode ? [["mode", options.mode]] : []),
    ...rows,
    ...outcomeRows(multiplier, operands, product, radix),
  ]);
  if (piped) process.stderr.write(report);
  else await print(report);
}
