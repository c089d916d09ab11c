// Clocks one model as Verilator built it and as we compile it, in a process of its own. It prints JSON.
// Arguments: the folder of the models, and an id.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { multiplierLoader } from "../../../web/src/cli/load.ts";
import { compile } from "../../../web/src/compiler/compile.ts";
import { unpackCompiler } from "../../../web/src/compiler/support.ts";
import { startCompiled } from "../../../web/src/designs/compiled.ts";
import { COMPILER_FILE } from "../../../web/src/designs/model-index.ts";
import { defaultOperands } from "../../../web/src/designs/presets.ts";
import { runProduct } from "../../../web/src/designs/product.ts";
import { stockRtl } from "../../../web/src/designs/stock-rtl.ts";
import { median } from "./report.ts";

const ROUNDS = 9;
const ROUND_MS = 120;

const [folder, id] = process.argv.slice(2);
const built = await multiplierLoader(pathToFileURL(`${folder}/`))(id);
const { info } = built.model;
const yosys = await unpackCompiler(new Blob([readFileSync(COMPILER_FILE)]));
const began = performance.now();
const build = compile(yosys, { ...stockRtl(info), parameters: info.rtl }, "clk_i");
const compileMs = performance.now() - began;
const compiled = await startCompiled({ kind: "compiled", info, build });

const { expectation, timeline, lastCycle, verdict } = runProduct(
  compiled,
  defaultOperands(info, built.design),
);
if (verdict !== "passed") throw new Error(`The compiled ${id} is wrong.`);
const doneAt = timeline.startOf("unload");
const inputs = Array.from({ length: lastCycle + 1 }, (_, cycle) =>
  expectation.protocol.inputs(cycle, cycle < doneAt ? undefined : doneAt),
);

function cyclesPerSecond({ model: { machine } }) {
  machine.restore(machine.resetState);
  const start = performance.now();
  let cycles = 0;
  for (; performance.now() - start < ROUND_MS; cycles += inputs.length) {
    for (const cycle of inputs) machine.clock(cycle);
  }
  return (1000 * cycles) / (performance.now() - start);
}

// In turns, so that a slow moment of the machine falls on both alike.
const rounds = Array.from({ length: ROUNDS }, () => [compiled, built].map(cyclesPerSecond));
const speed = median(rounds.map(([ours]) => ours));
const ratio = median(rounds.map(([ours, theirs]) => ours / theirs));
console.log(JSON.stringify({ id, compileMs, speed, ratio }));
