// Traces of made-up designs, cycle by cycle, for the reader to find its way in.
import { readFileSync } from "node:fs";
import { READER_FILE } from "../../web/src/designs/model-index.ts";
import { range } from "../../web/src/math/arrays.ts";
import { randomBelow, randomOdd, seededRandom } from "../../web/src/math/random.ts";
import { checkTrace } from "../../web/src/traces/check.ts";
import { Trace } from "../../web/src/traces/reader.ts";
import { load } from "./models.ts";

const reader = new WebAssembly.Module(readFileSync(READER_FILE));

export const PERIOD = 10;

export function traceOf(content) {
  const bytes = Buffer.from(content);
  const read = (position, into) => bytes.copy(into, 0, Math.min(position, bytes.length));
  return new Trace(reader, { name: "dump.vcd", size: bytes.length, read });
}

export async function checked(content, mapping = {}) {
  return checkTrace(traceOf(content), mapping, load);
}

/**
 * `widths` has each signal by its path. `cycles` has the changes of each cycle, by the signals' last
 * names, so that one name in several scopes is an alias. Every `clk` rises when a cycle begins.
 */
export function vcdOf(widths, cycles) {
  const leafOf = (path) => path.replace(/.*\./, "");
  const leaves = [...new Set(Object.keys(widths).map(leafOf))];
  const codeOf = (leaf) => String.fromCharCode(33 + leaves.indexOf(leaf));
  const declarations = Object.entries(widths).map(([path, width]) => {
    const scopes = path.split(".").slice(0, -1);
    const opening = scopes.map((scope) => `$scope module ${scope} $end\n`).join("");
    const name = leafOf(path).replace(/\[\d+\]$/, width === 1 ? " $&" : `$& [${width - 1}:0]`);
    return `${opening}$var wire ${width} ${codeOf(leafOf(path))} ${name} $end\n${"$upscope $end\n".repeat(scopes.length)}`;
  });
  const change = ([leaf, value]) =>
    leaves.includes(leaf) ? `b${value.toString(2)} ${codeOf(leaf)}\n` : "";
  const steps = cycles.map((changes, cycle) => {
    const lines = Object.entries({ clk: 1, ...changes }).map(change);
    return `#${PERIOD * cycle}\n${lines.join("")}#${PERIOD * cycle + PERIOD / 2}\n${change(["clk", 0])}`;
  });
  return `$timescale 1ns $end\n${declarations.join("")}$enddefinitions $end\n${steps.join("")}`;
}

export function inScope(scope, widths) {
  return Object.fromEntries(
    Object.entries(widths).map(([name, width]) => [`${scope}.${name}`, width]),
  );
}

export function casesOf(count, bits, modulus) {
  const random = seededRandom(19n);
  return range(count).map(() => {
    const m = modulus ?? randomOdd(bits, random);
    return { x: randomBelow(m, random), y: randomBelow(m, random), m };
  });
}

/** The sum after each iteration of radix 2^size. `harm` may change one. */
export function montgomerySums({ x, y, m }, bits, { size = 1, harm = (sum) => sum } = {}) {
  const radix = 2n ** BigInt(size);
  let sum = 0n;
  return range(bits / size).map((iteration) => {
    sum += ((x >> BigInt(size * iteration)) % radix) * y;
    for (let bit = 0n; bit < size; bit++) sum += (sum & (1n << bit)) * m;
    sum = harm(sum / radix, iteration);
    return sum;
  });
}

export function pulsedPorts(bits) {
  return { clk: 1, rst_n: 1, start: 1, done: 1, a: bits, b: bits, n: bits, result: bits };
}

/** A start pulse, the cycles that `work` gives for a case, and a done pulse with their `result`. */
export function pulsed(cases, work) {
  const products = cases.flatMap((one, index) => {
    const { cycles = [{}, {}], result } = work(one, index);
    const ending = result === undefined ? [] : [{ done: 1, result }, { done: 0 }];
    return [{ a: one.x, b: one.y, n: one.m, start: 1 }, { start: 0 }, ...cycles, ...ending];
  });
  return [{ rst_n: 0, start: 0, done: 0 }, {}, { rst_n: 1 }, ...products, {}];
}
