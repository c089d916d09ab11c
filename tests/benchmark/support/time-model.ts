// Times one model, in a process of its own and bundled as the CLI is. It prints JSON.
// Arguments: the folder of the models, an id, and the native program to compare with, if any.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { multiplierLoader } from "../../../web/src/cli/load.ts";
import { randomOperands } from "../../../web/src/designs/presets.ts";
import { multiply, runProduct } from "../../../web/src/designs/product.ts";
import { seededRandom } from "../../../web/src/math/random.ts";
import { recordPort } from "./bare-loop.ts";
import { median, percentile } from "./report.ts";

const ROUNDS = 7;
const ROUND_SECONDS = 0.15;
const SEEKS = 300;

const [folder, id, nativeProgram] = process.argv.slice(2);
const multiplier = await multiplierLoader(pathToFileURL(`${folder}/`))(id);
const { model, design } = multiplier;
const operands = randomOperands(model.info, design, seededRandom(1n));

function timeOnce(action) {
  const begun = performance.now();
  action();
  return performance.now() - begun;
}

/** In milliseconds of CPU time, as the native loop counts. */
function timeRepeated(action) {
  const before = process.cpuUsage();
  const begun = performance.now();
  let count = 0;
  for (; performance.now() - begun < 1000 * ROUND_SECONDS; count++) action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / count;
}

function checkedProduct() {
  const run = runProduct(multiplier, operands);
  if (run.divergence) throw new Error(`${id} diverged in cycle ${run.divergence.cycle}.`);
  return run;
}

function timeAgainstNative(run) {
  const { inputs, sum } = recordPort(model, run);
  const input = inputs.map((cycle) => `${Object.values(cycle).join(" ")}\n`).join("");
  const timers = {
    native: () => {
      const output = execFileSync(nativeProgram, [String(ROUND_SECONDS)], { input });
      const [seconds, nativeSum] = String(output).split(" ").map(Number);
      if (nativeSum !== sum) throw new Error(`The native ${id} computed something else.`);
      return 1000 * seconds;
    },
    bare: () =>
      timeRepeated(() => {
        for (const cycle of inputs) model.machine.clock(cycle);
      }),
    whole: () =>
      timeRepeated(() => {
        if (multiply(multiplier, operands).result !== run.expected)
          throw new Error("Wrong result.");
      }),
  };
  // In turns, so that a slow moment of the machine falls on all three alike.
  const rounds = Array.from({ length: ROUNDS }, () =>
    Object.fromEntries(Object.entries(timers).map(([name, time]) => [name, time()])),
  );
  return {
    cyclesPerSecond: (1000 * inputs.length) / median(rounds.map(({ bare }) => bare)),
    againstNative: median(rounds.map(({ native, bare }) => native / bare)),
    againstBare: median(rounds.map(({ whole, bare }) => whole / bare)),
  };
}

function timeSeeks(run) {
  const random = seededRandom(2n);
  const times = Array.from({ length: SEEKS }, () => {
    const cycle = Number(random(32)) % (run.lastCycle + 1);
    return median([0, 1, 2].map(() => run.frame(0) && timeOnce(() => run.frame(cycle))));
  });
  return percentile(times, 1);
}

const firstCheckedMs = timeOnce(checkedProduct);
const checkedMs = median(Array.from({ length: 5 }, () => timeOnce(checkedProduct)));
const run = checkedProduct();
const comparison = nativeProgram ? timeAgainstNative(run) : {};
console.log(
  JSON.stringify({ id, firstCheckedMs, checkedMs, seekMs: timeSeeks(run), ...comparison }),
);
