import { expect } from "vitest";
import { runProduct } from "../../web/src/designs/product.ts";
import { bitLength } from "../../web/src/math/bits.ts";
import { mod, modInverse } from "../../web/src/math/modular.ts";

/** The value before the final subtraction: (xy + (−xy/m mod R)·m) / R, for R = 2^halvings. */
export function exactZ({ x, y, m }, halvings) {
  const r = 1n << BigInt(halvings);
  return (x * y + mod(-x * y * modInverse(m, r), r) * m) / r;
}

/** Holds a run to the closed form of Z. Plain, since it is called thousands of times. */
export function expectExactZ({ design }, operands, run) {
  const z = exactZ(operands, bitLength(design.factor.value) - 1);
  const isRight =
    !run.divergence &&
    run.ledger.tracker("z").event(0).actual === z &&
    run.result === (design.isUnreduced ? z : z % operands.m);
  if (!isRight) expect.fail(`${operands.x} × ${operands.y} mod ${operands.m} went wrong`);
}

export function checkedRun(multiplier, operands) {
  const run = runProduct(multiplier, operands);
  expectExactZ(multiplier, operands, run);
  return run;
}

/** The cycles of `compute`, by the paper's formulas with k = ⌊(n − 1)/p⌋ waits in the queue. */
export function latency(design, { N: n, W: w, P: p }) {
  const e = Math.ceil((n + 1) / w);
  const waits = (depth) => Math.floor((n - 1) / p) * Math.max(0, depth);
  return {
    "tenca-koc": 2 * n + e - 1 + waits(e + 1 - 2 * p),
    harris: n + 2 * e - 1 + waits(e + 1 - p - p / w),
    arch1: n + e - 1 + waits(e - p),
    "arch1-carry-save": n + e - 1 + waits(e - p),
    arch2: n + e - 1,
    "arch2-streaming": n + e - 1,
    "arch2-radix4": Math.ceil(n / 2) + e - 1,
    mcivor: n + 1,
  }[design];
}
