// Finds out what kind of file it is, and where its cases begin.
import { InputError } from "../input/errors.ts";
import { jsonRows } from "./json-rows.ts";
import { type ByteSource, type Line, linesOf, refusePrivateKey } from "./lines.ts";
import type { Row } from "./row.ts";
import { type Header, headerOn, tableRows } from "./table-rows.ts";

/** Lines with text, above the header. */
const MOST_TITLE_LINES = 100;

export interface Layout {
  /** Undefined for JSON Lines, and for a file with nothing in it. */
  header: Header | undefined;
  /** The last line that is passed over as a title, or 0. */
  lastTitleLine: number;
}

function isJson(content: string): boolean {
  // A case that has lost its first characters must not pass for a title.
  return /^\s*(\{|\[\s*([{["\d]|$))|"\s*:.*\}\s*$/.test(content.slice(0, 2000));
}

function noHeader(): InputError {
  return new InputError(
    "a row above the cases must name the columns, such as x, y, m, expect; " +
      "or else each line must be a JSON object.",
  );
}

export async function layoutOf(source: ByteSource): Promise<Layout> {
  let titleLines = 0;
  let lastTitleLine = 0;
  for await (const lines of linesOf(source)) {
    for (const { line, content } of lines) {
      if (/^[\s,;]*$/.test(content)) continue;
      const isComment = /^\s*(#|\/\/)/.test(content);
      if (!isComment && isJson(content)) return { header: undefined, lastTitleLine };
      const header = await headerOn({ line, content });
      if (header) return { header, lastTitleLine };
      refusePrivateKey(line, content);
      titleLines += 1;
      lastTitleLine = line;
      if (titleLines > MOST_TITLE_LINES) throw noHeader();
    }
  }
  if (titleLines > 0) throw noHeader();
  return { header: undefined, lastTitleLine: Number.POSITIVE_INFINITY };
}

async function* linesAfter(source: ByteSource, last: number): AsyncGenerator<Line[]> {
  for await (const lines of linesOf(source)) yield lines.filter(({ line }) => line > last);
}

export function rowsOf(source: ByteSource, { header, lastTitleLine }: Layout): AsyncIterable<Row> {
  if (header) return tableRows(linesAfter(source, header.line), header);
  return jsonRows(linesAfter(source, lastTitleLine));
}
