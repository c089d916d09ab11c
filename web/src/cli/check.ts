import type { Base } from "../cases/case.ts";
import { type CaseFile, checkError, openCaseFile } from "../cases/case-file.ts";
import { AnswerPool, type Counts, judgeCases, type Verdict } from "../cases/judge.ts";
import { type Place, placeName } from "../cases/row.ts";
import type { Multiplier } from "../designs/product.ts";
import { InputError } from "../input/errors.ts";
import type { Diagnosis } from "../math/diagnosis/diagnose.ts";
import { plainText } from "../scene/rich-text.ts";
import { openSource } from "./files.ts";
import { EXIT_BAD_INPUT, EXIT_MISMATCH, formatJson, print } from "./output.ts";
import { progressLine } from "./progress.ts";

/** A report in pieces, so that no verdict has to be kept. */
interface Format {
  opening: string;
  verdict(place: Place, verdict: Verdict, isFirst: boolean): string;
  closing(counts: Counts, diagnosis: Diagnosis | undefined): string;
}

const TEXT: Format = {
  opening: "",
  verdict: (place, { status, reason }) =>
    reason ? `${placeName(place)} ${status}: ${reason}\n` : "",
  closing({ passed, failed, skipped }, diagnosis) {
    const counts = `${passed} passed, ${failed} failed, ${skipped} skipped\n`;
    return diagnosis && passed + failed > 1
      ? `diagnosis of the whole file: ${diagnosis.text}\n${counts}`
      : counts;
  },
};

// The counts come last, since only then are they known.
const JSON_OBJECT: Format = {
  opening: '{\n  "cases": [',
  verdict({ line }, { status, result: number, coefficients, r, reason }, isFirst) {
    const result = coefficients?.map(Number) ?? number;
    const entry = `\n${formatJson({ line, status, result, r, reason }).trimEnd()}`;
    return (isFirst ? "" : ",") + entry.replaceAll("\n", "\n    ");
  },
  closing: (counts, diagnosis) => `\n  ],${formatJson({ ...counts, diagnosis }).slice("{".length)}`,
};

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
  if (file.betterBase) {
    console.error(
      `note: the answers are right in base ${file.betterBase}; try --base ${file.betterBase}.`,
    );
  }
  for (const note of file.notes) console.error(`note: ${note}`);

  const format = options.json ? JSON_OBJECT : TEXT;
  const counts: Counts = { passed: 0, failed: 0, skipped: 0 };
  const progress = progressLine("case");
  const showProgress = (done: number): void => progress.update(done, file.count);
  const pool = new AnswerPool();
  let isFirst = true;
  // If the reader closes the pipe, the rest is not checked, and that is no pass.
  process.exitCode = EXIT_BAD_INPUT;
  await print(format.opening);
  for await (const [testCase, verdict] of judgeCases(multiplier, file.cases(), showProgress)) {
    counts[verdict.status] += 1;
    pool.note(verdict);
    const text = format.verdict(testCase, verdict, isFirst);
    isFirst = false;
    if (text === "") continue;
    if (process.stdout.isTTY) progress.clear();
    await print(text);
  }
  progress.clear();
  const error = checkError(file, counts, multiplier.model.info.id);
  if (!error) process.exitCode = counts.failed > 0 ? EXIT_MISMATCH : 0;
  const { diagnosis } = pool;
  await print(
    format.closing(counts, diagnosis && { ...diagnosis, text: plainText(diagnosis.text) }),
  );
  if (error) throw new InputError(`${path}: ${error}`);
}
