// `modmul trace` on large files: its speed, against native wellen too, and its memory.
import { execFileSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, statSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { cargo, TARGET_DIR } from "../../wasm/build/rust.ts";
import { montgomeryProduct } from "../../web/src/math/modular.ts";
import { randomBelow, randomOdd, seededRandom } from "../../web/src/math/random.ts";
import { median, printTable, rounded, verdict } from "./support/report.ts";

const BITS = 256;
const MEGABYTES = [50, 500];
const ROUNDS = 3;
const PORTS = { clk: 1, start: 1, done: 1, x: BITS, y: BITS, m: BITS, result: BITS };
/** The design's inner signals, of which the file mostly consists. */
const INNER = [1, 1, 1, 1, 4, 8, 8, 16, 16, 16, 16, 32, 32, 64, BITS, BITS];

/** Products of 256 cycles each, until the file has the size. */
function writeDump(path, megabytes) {
  const random = seededRandom(1n);
  const signals = [...Object.entries(PORTS), ...INNER.map((width, at) => [`inner${at}`, width])];
  const codes = Object.fromEntries(
    signals.map(([name], at) => [name, String.fromCharCode(33 + at)]),
  );
  const change = (name, value) => `b${value.toString(2)} ${codes[name]}\n`;
  const variables = signals.map(
    ([name, width]) => `$var wire ${width} ${codes[name]} ${name} $end\n`,
  );
  const noise = Array.from({ length: BITS }, () =>
    INNER.map((width, at) => change(`inner${at}`, random(width))).join(""),
  );
  const file = openSync(path, "w");
  let size = writeSync(
    file,
    `$timescale 1ns $end\n$scope module dut $end\n${variables.join("")}$upscope $end\n$enddefinitions $end\n`,
  );
  for (let time = 0; size < megabytes * 1e6; ) {
    const m = randomOdd(BITS, random);
    const [x, y] = [randomBelow(m, random), randomBelow(m, random)];
    const result = montgomeryProduct(x, y, 2n ** BigInt(BITS), m);
    const events = {
      1: { start: 1, done: 0, x, y, m },
      2: { start: 0 },
      [BITS - 1]: { done: 1, result },
    };
    const cycles = noise.map((inner, cycle) => {
      time += 10;
      const ports = Object.entries(events[cycle] ?? {}).map((entry) => change(...entry));
      return `#${time}\n1!\n${inner}${ports.join("")}#${time + 5}\n0!\n`;
    });
    size += writeSync(file, cycles.join(""));
  }
  closeSync(file);
}

/** In seconds of CPU time, and MB at the peak. */
function measure(...command) {
  const script =
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); used = resource.getrusage(resource.RUSAGE_CHILDREN); print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1000)";
  return execFileSync("python3", ["-c", script, ...command], { encoding: "utf8" })
    .split(" ")
    .map(Number);
}

export async function measureTraces() {
  await build({ configFile: "vite.cli.config.ts", logLevel: "warn" });
  await cargo(["build", "--locked", "--release", "--example=native"]);
  const folder = mkdtempSync(join(tmpdir(), "modmul-traces-"));
  const path = join(folder, "dump.vcd");
  const timings = MEGABYTES.map((megabytes) => {
    writeDump(path, megabytes);
    const rounds = Array.from({ length: ROUNDS }, () => [
      measure(process.execPath, resolve("dist/cli/modmul.js"), "trace", path, "--json"),
      measure(
        join(TARGET_DIR, "release/examples/native"),
        path,
        ...Object.keys(PORTS).map((name) => `dut.${name}`),
      ),
    ]);
    return {
      size: statSync(path).size / 1e6,
      seconds: median(rounds.map(([[seconds]]) => seconds)),
      memory: median(rounds.map(([[, memory]]) => memory)),
      ratio: median(rounds.map(([[ours], [native]]) => native / ours)),
    };
  });
  rmSync(folder, { recursive: true });
  printTable(
    timings.map(({ size, seconds, memory, ratio }) => ({
      "VCD, MB": rounded(size),
      "CPU seconds": rounded(seconds),
      "MB/s": rounded(size / seconds),
      "Against native wellen": `${ratio.toFixed(2)}×`,
      "Peak memory, MB": rounded(memory),
    })),
  );
  const [small, large] = timings;
  return [
    verdict("`modmul trace` on 50 MB", small.size / small.seconds, " MB/s", { least: 20 }),
    verdict("The same on 500 MB, against native wellen", large.ratio, "×", { least: 0.5 }),
    verdict("500 MB against 50 MB, time", large.seconds / small.seconds, "×", { most: 11 }),
    verdict("500 MB against 50 MB, peak memory", large.memory / small.memory, "×", { most: 2 }),
  ];
}
