import { expect, test } from "vitest";
import { designArguments } from "../../wasm/build/recipe.ts";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { specOf } from "../support/native.ts";

const tools = await findToolchain();

/** Elaborates a model with some of its parameters changed. */
function elaborate(id, changes) {
  const spec = specOf(id);
  const info = { ...spec.info, rtl: { ...spec.info.rtl, ...changes } };
  return tools.run("verilator", ["--lint-only", ...designArguments({ ...spec, info })]);
}

test.for([
  ["arch2-toy", { W: 1 }, "needs W >= 2"],
  ["arch2-toy", { N: 5, W: 4 }, "needs N >= 2W"],
  ["arch2-radix4-toy", { W: 3 }, "needs W >= 4"],
  ["arch2-radix4-toy", { N: 3 }, "needs N >= W"],
  ["tenca-koc-toy", { W: 1 }, "needs W >= 2"],
  ["tenca-koc-toy", { P: 6 }, "needs 1 <= P <= N"],
  ["tenca-koc-toy", { P: 0 }, "needs 1 <= P <= N"],
  ["harris-toy", { P: 3 }, "needs W to divide P"],
  ["arch1-toy", { W: 1 }, "needs W >= 2"],
  ["arch1-toy", { W: 8 }, "N >= W"],
  ["arch1-carry-save-toy", { N: 3 }, "N >= 4"],
  ["mcivor-toy", { W: 8 }, "N >= W"],

  ["amns-seq-toy", { N: 16 }, "N must be 4 or 8"],
  ["amns-semi-toy", { N: 6 }, "N must be 4 or 8"],
  ["amns-seq-toy", { R: 6 }, "R must exceed W"],
  ["amns-semi-toy", { LAMBDA_BITS: 7 }, "LAMBDA_BITS must be from 2 to W"],
  ["amns-semi-toy", { R: 256 }, "must fit eight host words"],

  ["ntt16-radix2-toy", { ROOT: 64 }, "ROOT must have order 16"],
  ["ntt16-radix2-toy", { DIGIT: 3 }, "DIGIT is too wide"],
  ["ntt16-radix4-toy", { ROOT: "64'd64" }, "ROOT must have order 16"],
  ["ntt16-radix4-toy", { DIGIT: 3 }, "DIGIT is too wide"],
  // 111 = 44³ has order 16 too, but its fourth power is −2^6.
  ["ntt16-ctfnt-toy", { ROOT: "64'd111" }, "ROOT does not fit the CTFNT module"],
  ["ssma-partial-3072", { ROOT: "64'd4096" }, "ROOT must have order 256"],
  ["ssma-partial-3072", { POINTS: 64, ROOT: "64'd8" }, "POINTS must be 16 or 256"],
  ["ssma-full-3072", { DIGIT: 29 }, "DIGIT is too wide"],

  // 111 has order 16 like 44, but its fourth power is not 64.
  ["strassen-toy", { ROOT: "64'd111" }, "ROOT does not fit the butterfly"],
  ["strassen-toy", { DIGIT: 3 }, "DIGIT is too wide"],
  ["strassen-toy", { DIGIT: 1 }, "DIGIT is too narrow"],
  ["strassen-toy", { RADIX: 8 }, "RADIX must be"],
  ["strassen-toy", { K: 8 }, "K must be 4 or 32"],

  ["fmlm3-toy", { ALGORITHM: 1 }, "ALGORITHM must be 2 or 3"],
  ["fmlm3-toy", { BUTTERFLIES: 4 }, "BUTTERFLIES must be 1 or 2"],
  ["fmlm3-toy", { POINTS: 12 }, "POINTS must be a power of two"],
  ["fmlm3-toy", { RING: 12 }, "RING must be half of POINTS or a multiple of it"],
  ["fmlm3-toy", { DIGIT: 3 }, "M must exceed 2P(B - 1)^2"],
  ["fmlm3-toy", { ALGORITHM: 3 }, "too small for Algorithm 3"],
  ["fmlm3-toy", { RING: 16 }, "RING is too large"],
  ["fmlm3-toy", { CORE: 3 }, "CORE must be at least 4"],
])("%s refuses %o", async ([id, changes, message]) => {
  await expect(elaborate(id, changes)).rejects.toThrow(message);
});

test("ssma-full-3072 takes digits of up to 28 bits", async () => {
  await expect(elaborate("ssma-full-3072", { DIGIT: 28 })).resolves.toBeDefined();
});
