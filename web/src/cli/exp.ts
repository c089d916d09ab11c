import {
  describeFailure,
  type Exponentiation,
  exponentiate,
  type Power,
} from "../designs/exponentiation.ts";
import type { Multiplier } from "../designs/product.ts";
import { formatNumber, type Radix } from "../math/format-number.ts";
import { readText } from "./files.ts";
import { operandRows, readOperand } from "./numbers.ts";
import { EXIT_MISMATCH, formatJson, formatTable, print, type Table } from "./output.ts";
import { progressLine } from "./progress.ts";

interface ExpArguments {
  x: string;
  e: string;
  m: string;
  set?: string;
  ladder?: boolean;
  json?: boolean;
}

function outcomeRows(outcome: Exponentiation, radix: Radix): Table {
  const { result, expected, match, multiplications, cycles } = outcome;
  return [
    ["result", result === undefined ? "none" : formatNumber(result, radix)],
    ["expected", formatNumber(expected, radix)],
    ["match", match ? "yes" : "no"],
    ["multiplications", `${multiplications}, conversions included`],
    ["cycles", `${cycles}, with one load and one unload`],
  ];
}

export async function exp(multiplier: Multiplier, options: ExpArguments): Promise<void> {
  const { id, toy } = multiplier.model.info;
  const x = await readOperand("--x", options.x);
  const e = await readOperand("--e", options.e, "exponent");
  const m = await readOperand("--m", options.m);
  const set = options.set === undefined ? undefined : await readText(options.set);
  const power: Power = { x: x.value, e: e.value, m: m.value, set };
  const method = options.ladder ? "ladder" : "square-and-multiply";
  const progress = progressLine("product");
  const outcome = exponentiate(multiplier, power, { method, onProgress: progress.update });
  progress.clear();

  const { result, expected, match, multiplications, cycles, failure } = outcome;
  if (!match) process.exitCode = EXIT_MISMATCH;
  const radix = toy ? "dec" : "hex";
  const given = [["model", id], ["method", method], ...operandRows({ x, e, m }, radix)];
  await print(
    options.json
      ? formatJson({ model: id, result, expected, match, multiplications, cycles })
      : formatTable([...given, ...outcomeRows(outcome, radix)]),
  );
  if (failure) console.error(describeFailure(failure));
}
