// A file of cases, for the CLI and the page. It is read several times over and never held whole.
import { quoted } from "../math/format-number.ts";
import { type Base, bareNumbers, type Case, readCase } from "./case.ts";
import { layoutOf, rowsOf } from "./layout.ts";
import type { ByteSource } from "./lines.ts";
import type { Row } from "./row.ts";

export interface CaseFile {
  count: number;
  /** Of numbers without a prefix. */
  base: Base;
  /** What decided the base, if the digits had to. It continues "…in base 16, ". */
  baseReason: string | undefined;
  /** What was passed over, in case that was not meant. */
  notes: string[];
  cases(): AsyncGenerator<Case>;
}

type BaseChoice = Pick<CaseFile, "base" | "baseReason">;

const MOST_NAMES_IN_NOTE = 8;

/** A table is decimal, unless one of its bare numbers has a letter from a to f. */
async function inferBase(rows: AsyncIterable<Row>): Promise<BaseChoice> {
  let hasBare = false;
  for await (const row of rows) {
    const bare = bareNumbers(row);
    const hex = bare.find((text) => /[a-f]/i.test(text) && /^[\da-f\s_:]+n?$/i.test(text));
    if (hex) return { base: 16, baseReason: `since line ${row.line} has ${quoted(hex)}` };
    hasBare ||= bare.length > 0;
  }
  return { base: 10, baseReason: hasBare ? "since none has a letter from a to f" : undefined };
}

function titleNote(lastTitleLine: number): string {
  const lines = lastTitleLine === 1 ? "Line 1 is" : `Lines 1 to ${lastTitleLine} are`;
  return `${lines} taken as a title.`;
}

/** A misspelled `expect` would otherwise let every case pass. */
function unexpectedNote(count: number, unused: Set<string>): string {
  const cases = count === 1 ? "1 case has" : `${count} cases have`;
  const names = unused.size > 0 ? ` Not used: ${[...unused].map(quoted).join(", ")}.` : "";
  return `${cases} no expect, so only BigInt checks the RTL there.${names}`;
}

/** Reads every case once, so that a line that cannot be read is refused before anything runs. */
export async function openCaseFile(source: ByteSource, givenBase?: Base): Promise<CaseFile> {
  const layout = await layoutOf(source);
  const rows = (): AsyncIterable<Row> => rowsOf(source, layout);
  const { base, baseReason }: BaseChoice =
    givenBase || !layout.header
      ? { base: givenBase ?? 16, baseReason: undefined }
      : await inferBase(rows());

  let count = 0;
  let withoutExpect = 0;
  const unused = new Set<string>();
  for await (const row of rows()) {
    count += 1;
    if (readCase(row, base).expect !== undefined) continue;
    withoutExpect += 1;
    for (const name of row.unused) if (unused.size < MOST_NAMES_IN_NOTE) unused.add(name);
  }

  const notes: string[] = [];
  if (count > 0 && layout.lastTitleLine > 0) notes.push(titleNote(layout.lastTitleLine));
  if (withoutExpect > 0) notes.push(unexpectedNote(withoutExpect, unused));
  async function* cases(): AsyncGenerator<Case> {
    for await (const row of rows()) yield readCase(row, base);
  }
  return { count, base, baseReason, notes, cases };
}
