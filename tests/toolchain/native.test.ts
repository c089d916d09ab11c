// The lean harness and the manifest's offsets, against stock Verilator with assertions on.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { NativeBuilder } from "../../wasm/build/native.ts";
import { findToolchain } from "../../wasm/build/toolchain.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { vcdChunks } from "../../web/src/engine/dumps.ts";
import { sizeOf } from "../../web/src/engine/signals.ts";
import { excerptRound, openProduct } from "../../web/src/traces/open.ts";
import { checked, traceOf } from "../support/dumps.ts";
import { edgeCases, load, randomCases, toysToBuild } from "../support/models.ts";
import { portValuesOf, simulate, specOf } from "../support/native.ts";
import { temporaryFile } from "../support/temporary.ts";
import { readVcd } from "../support/vcd.ts";

const builder = new NativeBuilder(await findToolchain());

/** The frames of several products, one after the other without a reset. */
function framesOfProducts(multiplier) {
  const frames = [];
  let after = null;
  for (const operands of [...edgeCases(multiplier).slice(-5), ...randomCases(multiplier, 5)]) {
    const ofRun = [...runProduct(multiplier, operands, { after }).frames()];
    // The last cycle of one product is the first of the next.
    after = ofRun.pop();
    frames.push(...ofRun);
  }
  return frames;
}

function everyName({ top, signals }) {
  return signals.variables.map(({ name }) => `${top}.${name}`);
}

function build(id, options = {}) {
  return builder.build(specOf(id), options);
}

test.for(toysToBuild())("$id: every signal in every cycle", async ({ id }) => {
  const multiplier = await load(id);
  const { variables } = multiplier.model.signals;
  const frames = framesOfProducts(multiplier);
  const names = everyName(multiplier.model);

  const { status, stdout, errors } = simulate(await build(id), names, portValuesOf(frames));
  expect(status, errors).toBe(0);
  const lines = stdout.trimEnd().split("\n");
  expect(lines).toHaveLength(frames.length);
  for (const [index, { view, cycle }] of frames.entries()) {
    const native = lines[index].split(" ");
    const state = Buffer.from(view.buffer);
    const differing = variables.filter(
      (signal, column) =>
        state.toString("hex", signal.offset, signal.offset + sizeOf(signal)) !== native[column],
    );
    expect(
      differing.map(({ name }) => name),
      `cycle ${cycle}`,
    ).toEqual([]);
  }
});

test("the assertions are on: an even modulus stops arch2-toy", async () => {
  const { model } = await load("arch2-toy");
  const loads = [21, 27, 28].map((value, region) => [1, region << 12, value, 0]);
  const waiting = Array.from({ length: 12 }, () => [0, 0, 0, 0]);
  const portValues = [...loads, [0, 0, 0, 1], ...waiting];
  const { status, stdout } = simulate(await build("arch2-toy"), everyName(model), portValues);
  expect(status).not.toBe(0);
  expect(stdout).toContain("sum_is_even");
});

test("Verilator's own trace of a toy is known as that toy, and has the values of our VCD", async () => {
  const multiplier = await load("ntt16-radix2-toy");
  const run = runProduct(multiplier, { x: 12345n, y: 54321n });
  const portValues = portValuesOf(run.frames());
  const file = temporaryFile("native.vcd");
  const program = await build("ntt16-radix2-toy", { traces: true });
  expect(simulate(program, everyName(multiplier.model), portValues, [file]).status).toBe(0);

  const native = readVcd(readFileSync(file, "utf8"));
  const report = await checked(readFileSync(file));
  expect(report).toMatchObject({ model: "ntt16-radix2-toy", products: [{ status: "passed" }] });
  const excerpt = excerptRound(traceOf(readFileSync(file)), report, 0);
  expect(openProduct(excerpt, report, 0, multiplier).run.verdict).toBe("passed");

  const ours = readVcd([...vcdChunks(run)].join(""));
  expect(ours.names.length).toBeGreaterThan(200);
  for (const name of ours.names) {
    const history = (dump) => portValues.map((_, cycle) => dump.valueAt(name, 10 * cycle + 5));
    expect(history(ours), name).toEqual(history(native));
  }
});
