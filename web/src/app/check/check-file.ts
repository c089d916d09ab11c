// Runs in the Worker.

import type { Base, Case, UnreadRow } from "../../cases/case.ts";
import { type Contents, openCaseFile } from "../../cases/case-file.ts";
import { AnswerPool, judgeCases, type Verdict } from "../../cases/judge.ts";
import { type ByteSource, tooLarge } from "../../cases/lines.ts";
import type { Source } from "../../designs/product.ts";
import { InputError } from "../../input/errors.ts";
import type { Diagnosis } from "../../math/diagnosis/diagnose.ts";
import type { Report } from "../background.ts";
import { fetchMultiplier } from "../fetch-multiplier.ts";

// The page keeps every case for its table, so it takes less than the command does.
const MOST_BYTES = 100_000_000;
const MOST_CASES = 200_000;
const USE_THE_COMMAND = 'The command "modmul check" takes more.';

const CHUNK_BYTES = 65_536;
const REPORT_INTERVAL_MS = 150;

export type CheckedCase = Partial<Case> & (Case | UnreadRow) & Verdict;

export interface Progress {
  contents: Contents;
  /** With a fraction during an exponentiation. */
  done: number;
  /** Since the last report. */
  checked: CheckedCase[];
  secondsLeft: number | undefined;
}

function sourceOf(file: Blob): ByteSource {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let start = 0; start < file.size; start += CHUNK_BYTES) {
      const chunk = file.slice(start, start + CHUNK_BYTES);
      const bytes = await chunk.arrayBuffer().catch(() => {
        throw new InputError("it cannot be read. If it has been changed, choose it again.");
      });
      yield new Uint8Array(bytes);
    }
  }
  return { size: file.size, chunks };
}

export async function checkFile(
  report: Report<Progress>,
  source: Source,
  file: Blob,
  base: Base | undefined,
): Promise<Diagnosis | undefined> {
  if (file.size > MOST_BYTES) throw new InputError(`${tooLarge(MOST_BYTES)} ${USE_THE_COMMAND}`);
  const { cases, ...contents } = await openCaseFile(sourceOf(file), base);
  if (contents.count > MOST_CASES) {
    throw new InputError(
      `it has ${contents.count} cases, and this page takes ${MOST_CASES}. ${USE_THE_COMMAND}`,
    );
  }
  report({ contents, done: 0, checked: [], secondsLeft: undefined });
  const multiplier = await fetchMultiplier(source);

  const checked: CheckedCase[] = [];
  const pool = new AnswerPool();
  const startedAt = performance.now();
  let reportedAt = startedAt;
  const send = (done: number): void => {
    reportedAt = performance.now();
    const secondsLeft = ((reportedAt - startedAt) / 1000 / done) * (contents.count - done);
    report({ contents, done, checked: checked.splice(0), secondsLeft });
  };
  const sendIfDue = (done: number): void => {
    if (performance.now() - reportedAt >= REPORT_INTERVAL_MS) send(done);
  };
  for await (const [testCase, verdict] of judgeCases(multiplier, cases(), sendIfDue)) {
    pool.note(verdict);
    checked.push({ ...testCase, ...verdict, observation: undefined });
  }
  send(contents.count);
  return pool.diagnosis;
}
