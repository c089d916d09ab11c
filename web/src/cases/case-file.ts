// A file of cases, for the CLI and the page. It is read several times over, and a large one is
// never held whole.
import { InputError } from "../input/errors.ts";
import { type BaseChoice, chooseBase, isRightIn } from "./base.ts";
import {
  type Base,
  type Case,
  hasAnswer,
  readCase,
  refuseStrayAnswer,
  type UnreadRow,
} from "./case.ts";
import type { Counts } from "./judge.ts";
import { layoutOf } from "./layout.ts";
import type { ByteSource } from "./lines.ts";
import { placeName } from "./row.ts";

export interface CaseFile extends BaseChoice {
  /** The rows that cannot be read included. */
  count: number;
  /** Names the first of those rows. */
  unread: string | undefined;
  /** What was passed over, in case that was not meant. */
  notes: string[];
  cases(): AsyncGenerator<Case | UnreadRow>;
}

export type Contents = Omit<CaseFile, "cases">;

function titleNote(lastTitleLine: number): string {
  const lines = lastTitleLine === 1 ? "Line 1 is" : `Lines 1 to ${lastTitleLine} are`;
  return `${lines} taken as a title.`;
}

function unansweredNote(count: number): string {
  const cases = count === 1 ? "1 case has" : `${count} cases have`;
  return `${cases} no expect, so only BigInt checks the RTL there.`;
}

/** Reads every case once, so that a file that is wrong as a whole is refused before anything runs. */
export async function openCaseFile(source: ByteSource, givenBase?: Base): Promise<CaseFile> {
  const layout = await layoutOf(source);
  const choice = await chooseBase(layout, givenBase);
  const { base, betterBase } = choice;

  const counts = { all: 0, unanswered: 0, unread: 0 };
  let firstUnread: string | undefined;
  for await (const row of layout.rows()) {
    const testCase = readCase(row, base);
    counts.all += 1;
    if ("problem" in testCase) {
      counts.unread += 1;
      firstUnread ??= `${placeName(testCase)}: ${testCase.problem}`;
    } else if (!hasAnswer(testCase)) {
      counts.unanswered += 1;
      refuseStrayAnswer(row, testCase);
    }
  }
  if (firstUnread && counts.unread === counts.all) {
    const hint = betterBase ? ` Read in base ${betterBase}, the file is right.` : "";
    throw new InputError(firstUnread + hint);
  }
  const tally = `${counts.unread} rows cannot be read. The first is `;
  const unread = counts.unread > 1 ? tally + firstUnread : firstUnread;

  const notes: string[] = [];
  if (counts.all > 0 && layout.lastTitleLine > 0) notes.push(titleNote(layout.lastTitleLine));
  if (counts.unanswered > 0) notes.push(unansweredNote(counts.unanswered));
  async function* cases(): AsyncGenerator<Case | UnreadRow> {
    for await (const row of layout.rows()) {
      const testCase = readCase(row, base);
      const isMisread = betterBase && isRightIn(betterBase, row) && !isRightIn(base, row);
      yield isMisread ? { ...testCase, rightIn: betterBase } : testCase;
    }
  }
  return { ...choice, count: counts.all, unread, notes, cases };
}

/** Why a finished run is an error, whatever its verdicts: it left rows unread, or compared nothing. */
export function checkError(
  { unread }: Contents,
  { passed, failed, skipped }: Counts,
  id: string,
): string | undefined {
  if (unread || passed + failed > 0) return unread;
  return `nothing was compared, because ${skipped ? `no case fits ${id}` : "it holds no cases"}.`;
}
