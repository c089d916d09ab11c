// How `modmul check` scales with the length of its file.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { ROOT, SCRATCH_DIR } from "../../wasm/build/paths.ts";
import { randomBelow, randomOdd, seededRandom } from "../../web/src/math/random.ts";
import { median, printTable, rounded, verdict } from "./support/report.ts";

const MODEL = "arch2-radix4-1024";
const SHORT = 1000;
const LONG = 10_000;
/** Before the long run and again after it, so that both sizes meet the same drift. */
const SHORT_RUNS = 3;
/** Sampled, since on Linux a child inherits its parent's `maxRSS`. */
const REPORT_PEAK = `data:text/javascript,
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 50).unref();
  process.on("exit", () => console.error(sample()));`;

function writeCases(count) {
  const random = seededRandom(BigInt(count));
  const lines = Array.from({ length: count }, () => {
    const m = randomOdd(1024, random);
    const [x, y] = [randomBelow(m, random), randomBelow(m, random)];
    const numbers = Object.entries({ x, y, m, expect: (x * y) % m });
    const fields = numbers.map(([name, value]) => [name, value.toString(16)]);
    return `${JSON.stringify({ op: "modmul", ...Object.fromEntries(fields) })}\n`;
  });
  mkdirSync(SCRATCH_DIR, { recursive: true });
  const file = join(SCRATCH_DIR, `benchmark-${count}.jsonl`);
  writeFileSync(file, lines.join(""));
  return file;
}

function timeCheck(count) {
  const command = [join(ROOT, "dist/cli/modmul.js"), "check", MODEL, writeCases(count), "--json"];
  const begun = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ["--import", REPORT_PEAK, ...command], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - begun) / 1000;
  if (!stdout || JSON.parse(stdout).passed !== count) throw new Error(`Check failed: ${stderr}`);
  return { count, seconds, megabytes: Number(stderr) / 1e6 };
}

function timeShortChecks() {
  return Array.from({ length: SHORT_RUNS }, () => timeCheck(SHORT));
}

export async function measureCheck() {
  await build({ configFile: "vite.cli.config.ts", logLevel: "warn" });
  const before = timeShortChecks();
  const long = timeCheck(LONG);
  const shorts = [...before, ...timeShortChecks()];
  const short = {
    count: SHORT,
    seconds: median(shorts.map((run) => run.seconds)),
    megabytes: median(shorts.map((run) => run.megabytes)),
  };
  printTable(
    [short, long].map(({ count, seconds, megabytes }) => ({
      [`Cases on \`${MODEL}\``]: count.toLocaleString("en"),
      Seconds: rounded(seconds),
      "Peak memory, MB": rounded(megabytes),
    })),
  );
  const measure = "`modmul check` on 10,000 cases against 1,000";
  return [
    verdict(`${measure}, time`, long.seconds / short.seconds, "×", { most: 11 }),
    verdict(`${measure}, peak memory`, long.megabytes / short.megabytes, "×", { most: 1.25 }),
  ];
}
