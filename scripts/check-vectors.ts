// `npm run check:vectors`: `modmul check` for the paper-size models, on files of known answers.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { program } from "commander";
import { groups, sort } from "d3-array";
import pLimit from "p-limit";
import { type ModelSpec, readModelSpecs } from "../wasm/build/families.ts";
import { ROOT, SCRATCH_DIR } from "../wasm/build/paths.ts";

const FILES = {
  modular: ["modmul.jsonl", "montmul.jsonl"],
  integer: ["mul.jsonl"],
  polynomial: [],
};

// Most cases are narrow, yet each costs a wide model a full-width run.
const NARROW_BITS = 1024;
const WIDE_MODEL_BITS = 1024;
const NARROW_STRIDE = 8;
const WIDE_STRIDE = 4;

/** A copy of a file without most of its cases. Blank lines keep the line numbers. */
function writeSample(path: string): string {
  const keeps = (line: string, index: number): boolean =>
    line.trim() !== "" &&
    index % (JSON.parse(line).bits > NARROW_BITS ? WIDE_STRIDE : NARROW_STRIDE) === 0;
  const lines = readFileSync(path, "utf8").split("\n");
  const sample = join(SCRATCH_DIR, `sample-of-${basename(path)}`);
  mkdirSync(SCRATCH_DIR, { recursive: true });
  writeFileSync(sample, lines.map((line, index) => (keeps(line, index) ? line : "")).join("\n"));
  return sample;
}

/** The narrowest and the widest model of each design. */
function extremesOf(models: ModelSpec["info"][]): ModelSpec["info"][] {
  return groups(models, ({ design }) => design).flatMap(([, sizes]) => {
    const sorted = sort(sizes, ({ bits }) => bits);
    return sorted.filter((_, index) => index === 0 || index === sorted.length - 1);
  });
}

async function check(id: string, path: string): Promise<void> {
  const args = [join(ROOT, "dist", "cli", "modmul.js"), "check", id, path];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args).catch((error) => {
    process.exitCode = 1;
    return error as { stdout: string; stderr: string };
  });
  const lines = stdout.trim().split("\n");
  const report = lines.filter((line) => !/^line \d+ skipped/.test(line)).join("\n");
  console.log(`${id} on ${basename(path)}: ${report} ${stderr}`.trim());
}

async function main(folder: string, patterns: string[], options: { sample?: true }): Promise<void> {
  const models = readModelSpecs(patterns)
    .map(({ info }) => info)
    .filter(({ toy }) => !toy);
  const checks = (options.sample ? extremesOf(models) : models).flatMap(({ id, operation, bits }) =>
    FILES[operation].map((file) => {
      const isSampled = options.sample && operation === "modular" && bits >= WIDE_MODEL_BITS;
      return { id, path: isSampled ? writeSample(join(folder, file)) : join(folder, file) };
    }),
  );
  await pLimit(availableParallelism()).map(checks, ({ id, path }) => check(id, path));
}

await program
  .name("npm run check:vectors --")
  .argument("<folder>", "with modmul.jsonl, montmul.jsonl and mul.jsonl")
  .argument("[models...]", "ids, or parts of ids")
  .option(
    "--sample",
    `take the narrowest and widest model of each design, and give those from ${WIDE_MODEL_BITS} bits one in ${NARROW_STRIDE} of the cases up to ${NARROW_BITS} bits, and one in ${WIDE_STRIDE} of the wider ones`,
  )
  .action(main)
  .parseAsync();
