import type { Base } from "../cases/case.ts";
import { type CaseFile, openCaseFile } from "../cases/case-file.ts";
import { type Counts, nothingCompared } from "../cases/counts.ts";
import { judgeCases, type Verdict } from "../cases/judge.ts";
import type { Multiplier } from "../designs/product.ts";
import { InputError } from "../input/errors.ts";
import { openSource } from "./files.ts";
import { EXIT_MISMATCH, formatJson } from "./output.ts";
import { progressLine } from "./progress.ts";

/** A report in pieces, so that no verdict has to be kept. */
interface Format {
  opening: string;
  verdict(verdict: Verdict, isFirst: boolean): string;
  closing(counts: Counts): string;
}

const TEXT: Format = {
  opening: "",
  verdict: ({ line, status, reason }) => (reason ? `line ${line} ${status}: ${reason}\n` : ""),
  closing: ({ passed, failed, skipped }) =>
    `${passed} passed, ${failed} failed, ${skipped} skipped\n`,
};

// The counts come last, since only then are they known.
const JSON_OBJECT: Format = {
  opening: '{\n  "cases": [',
  verdict({ line, status, result, r, reason }, isFirst) {
    const entry = `\n${formatJson({ line, status, result, r, reason })}`;
    return (isFirst ? "" : ",") + entry.replaceAll("\n", "\n    ");
  },
  closing: (counts) => `\n  ],${formatJson(counts).slice("{".length)}\n`,
};

/** Waits for a slow reader, so that the output does not pile up in memory. */
function print(text: string): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(text, resolve));
}

async function open(path: string, base: string | undefined): Promise<CaseFile> {
  const source = await openSource(path);
  try {
    return await openCaseFile(source, base ? (Number(base) as Base) : undefined);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

export async function check(
  multiplier: Multiplier,
  path: string,
  options: { base?: string; json?: boolean },
): Promise<void> {
  const file = await open(path, options.base);
  if (file.baseReason) {
    const choice = `base ${file.base}, ${file.baseReason}`;
    console.error(`note: reading bare numbers in ${choice}; --base changes that.`);
  }
  for (const note of file.notes) console.error(`note: ${note}`);

  const format = options.json ? JSON_OBJECT : TEXT;
  const counts: Counts = { passed: 0, failed: 0, skipped: 0 };
  const progress = progressLine("case");
  const showProgress = (done: number): void => progress.update(done, file.count);
  let isFirst = true;
  await print(format.opening);
  for await (const [, verdict] of judgeCases(multiplier, file.cases(), showProgress)) {
    counts[verdict.status] += 1;
    const text = format.verdict(verdict, isFirst);
    isFirst = false;
    if (text === "") continue;
    if (process.stdout.isTTY) progress.clear();
    await print(text);
  }
  progress.clear();
  await print(format.closing(counts));

  const emptiness = nothingCompared(counts, multiplier.model.info.id);
  if (emptiness) throw new InputError(`${path}: ${emptiness}`);
  if (counts.failed > 0) process.exitCode = EXIT_MISMATCH;
}
