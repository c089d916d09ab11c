import type { Operands } from "../designs/design.ts";
import { describeDivergence } from "../designs/divergence.ts";
import {
  cycleCounts,
  diagnoseResult,
  type Multiplier,
  ordinaryProduct,
  runProduct,
} from "../designs/product.ts";
import { csvChunks } from "../engine/csv.ts";
import { parseFault } from "../engine/faults.ts";
import type { Run } from "../engine/run.ts";
import { resolveName } from "../engine/short-names.ts";
import { vcdChunks } from "../engine/vcd.ts";
import { InputError } from "../input/errors.ts";
import { formatNumber } from "../math/format-number.ts";
import { plainText } from "../scene/rich-text.ts";
import { readText, writeChunks } from "./files.ts";
import { readOperand } from "./numbers.ts";
import { EXIT_MISMATCH, printJson, printTable } from "./output.ts";
import { type PictureArguments, pictureOf } from "./picture.ts";

interface RunArguments extends PictureArguments {
  x: string;
  y: string;
  m?: string;
  set?: string;
  flip?: string[];
  vcd?: string;
  csv?: string;
  watch?: string[];
  json?: boolean;
}

function printReport(multiplier: Multiplier, operands: Operands, product: Run): void {
  const { model, design } = multiplier;
  const show = (value: bigint): string => formatNumber(value, model.info.toy ? "dec" : "hex");
  const { result, divergence } = product;
  const counts = Object.entries(cycleCounts(design, product));
  const stoppedIn = product.frame(product.lastCycle).state;
  const rows = [
    ["model", model.info.id],
    ["result", result === undefined ? `none: timed out in state ${stoppedIn}` : show(result)],
    ["expected", show(product.job.expected)],
    ["match", product.matches ? "yes" : "no"],
  ];
  if (operands.m !== undefined && result !== undefined) {
    rows.push(["r", `${plainText(design.factor.label)} (the result is x*y/r mod m)`]);
    rows.push(["result*r mod m", show(ordinaryProduct(design, result, operands))]);
  }
  rows.push(["cycles", counts.map(([name, count]) => `${name} ${count}`).join(", ")]);
  if (divergence) rows.push(["divergence", describeDivergence(divergence)]);
  if (result !== undefined && !product.matches) {
    rows.push(["diagnosis", plainText(diagnoseResult(multiplier, operands, result).text)]);
  }
  printTable(rows);
}

export async function run(multiplier: Multiplier, options: RunArguments): Promise<void> {
  const { model, design } = multiplier;
  if (options.watch && !options.csv) throw new InputError("--watch picks columns for --csv FILE.");
  if (!options.svg && (options.view ?? options.part ?? options.cycle) !== undefined) {
    throw new InputError("--view, --part and --cycle pick the picture for --svg FILE.");
  }
  const registers = model.signals.variables.filter(({ kind }) => kind === "register");
  const watched = options.watch?.map((name) => resolveName(model, name)) ?? registers;
  const operands = {
    x: await readOperand("--x", options.x),
    y: await readOperand("--y", options.y),
    m: options.m === undefined ? undefined : await readOperand("--m", options.m),
    set: options.set === undefined ? undefined : await readText(options.set),
  };
  const faults = options.flip
    ?.map(parseFault)
    .map((fault) => ({ ...fault, signal: resolveName(model, fault.signal).name }));
  const product = runProduct(multiplier, operands, { faults });

  if (options.svg) await writeChunks(options.svg, [pictureOf(multiplier, product, options)]);
  if (options.vcd) await writeChunks(options.vcd, vcdChunks(product));
  if (options.csv) await writeChunks(options.csv, csvChunks(product, watched));

  const { divergence } = product;
  if (options.json) {
    printJson({
      model: model.info.id,
      result: product.result,
      expected: product.job.expected,
      r: design.factor.value,
      match: product.matches,
      cycles: cycleCounts(design, product),
      divergence: divergence && {
        cycle: divergence.cycle,
        signal: divergence.signal,
        expected: divergence.expected,
        actual: divergence.actual,
      },
    });
  } else {
    printReport(multiplier, operands, product);
  }
  if (divergence) process.exitCode = EXIT_MISMATCH;
}
