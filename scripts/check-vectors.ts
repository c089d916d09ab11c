// `npm run check:vectors FOLDER`: `modmul check` for every paper-size model on known answers.
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { readModelSpecs } from "../wasm/build/families.ts";
import { ROOT } from "../wasm/build/paths.ts";

const FILES = { modular: ["modmul.jsonl", "montmul.jsonl"], integer: ["mul.jsonl"] };

const [folder, ...patterns] = process.argv.slice(2);
if (!folder) throw new Error("Usage: npm run check:vectors -- FOLDER [MODEL...]");

async function check(id: string, path: string): Promise<void> {
  const args = [join(ROOT, "dist", "cli", "modmul.js"), "check", id, path];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args).catch((error) => {
    process.exitCode = 1;
    return error as { stdout: string; stderr: string };
  });
  const lines = stdout.trim().split("\n");
  const report = lines.filter((line) => !/^line \d+ skipped/.test(line)).join("\n");
  console.log(`${id} on ${path}: ${report} ${stderr}`.trim());
}

const checks = readModelSpecs(patterns)
  .filter(({ info }) => !info.toy)
  .flatMap(({ info }) => FILES[info.operation].map((file) => ({ id: info.id, file })));
await pLimit(availableParallelism()).map(checks, ({ id, file }) => check(id, join(folder, file)));
