import {
  describeFailure,
  type Exponentiation,
  exponentiate,
  type Power,
} from "../designs/exponentiation.ts";
import type { Method } from "../designs/exponentiation-steps.ts";
import type { Multiplier } from "../designs/product.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import { formatNumber } from "../math/format-number.ts";
import { readText } from "./files.ts";
import { readOperand } from "./numbers.ts";
import { EXIT_MISMATCH, printJson, printTable } from "./output.ts";
import { progressLine } from "./progress.ts";

interface ExpArguments {
  x: string;
  e: string;
  m: string;
  set?: string;
  ladder?: boolean;
  json?: boolean;
}

function printReport(info: ModelInfo, method: Method, outcome: Exponentiation): void {
  const show = (value: bigint): string => formatNumber(value, info.toy ? "dec" : "hex");
  const { result, expected, match, multiplications, cycles } = outcome;
  printTable([
    ["model", info.id],
    ["method", method],
    ["result", result === undefined ? "none" : show(result)],
    ["expected", show(expected)],
    ["match", match ? "yes" : "no"],
    ["multiplications", `${multiplications}, conversions included`],
    ["cycles", `${cycles}, loading and unloading included`],
  ]);
}

export async function exp(multiplier: Multiplier, options: ExpArguments): Promise<void> {
  const { info } = multiplier.model;
  const power: Power = {
    x: await readOperand("--x", options.x),
    e: await readOperand("--e", options.e),
    m: await readOperand("--m", options.m),
    set: options.set === undefined ? undefined : await readText(options.set),
  };
  const method = options.ladder ? "ladder" : "square-and-multiply";
  const progress = progressLine("product");
  const outcome = exponentiate(multiplier, power, { method, onProgress: progress.update });
  progress.clear();

  const { result, expected, match, multiplications, cycles, failure } = outcome;
  if (options.json) printJson({ model: info.id, result, expected, match, multiplications, cycles });
  else printReport(info, method, outcome);
  if (failure) console.error(describeFailure(failure));
  if (!match) process.exitCode = EXIT_MISMATCH;
}
