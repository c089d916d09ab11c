// Finds out what kind of file it is, and where its cases begin.
import { InputError } from "../input/errors.ts";
import type { Base } from "./case.ts";
import { jsonDocumentRows, jsonLineRows } from "./json-rows.ts";
import {
  type ByteSource,
  COMMENT,
  type Line,
  linesOf,
  MOST_FILE_BYTES,
  refuse,
  refusePrivateKey,
  textOf,
  tooLarge,
} from "./lines.ts";
import { columnsNamed, type Row } from "./row.ts";
import { entriesOn, opensStanza, stanzaRows } from "./stanza-rows.ts";
import { type Header, headerOn, tableRows } from "./table-rows.ts";

/** Lines with text, above the header. */
const MOST_TITLE_LINES = 100;
/** JSON that has no case to a line is held in memory, at many times its size. */
const MOST_DOCUMENT_BYTES = 20_000_000;

export interface Layout {
  /** Each call reads the file afresh. */
  rows(): AsyncIterable<Row> | Iterable<Row>;
  /** Of bare numbers, where the kind of file decides it. */
  base?: Base;
  /** The last line that is passed over as a title, or 0. */
  lastTitleLine: number;
}

async function* linesAfter(source: ByteSource, last: number): AsyncGenerator<Line[]> {
  for await (const lines of linesOf(source)) yield lines.filter(({ line }) => line > last);
}

function tableLayout(source: ByteSource, header: Header, lastTitleLine: number): Layout {
  return { rows: () => tableRows(linesAfter(source, header.line), header), lastTitleLine };
}

/** What `modmul vectors` prints. Its second line says what the others hold. */
function vectorsLayout(source: ByteSource, start: string): Layout | undefined {
  const [, version, legend = ""] =
    /^\/\/ Modmul Lab vectors, format (\d+).*[\r\n]+(.*)/.exec(start) ?? [];
  if (version === undefined) return undefined;
  if (version !== "1") refuse(1, `these vectors have format ${version}; this release reads 1.`);
  const [, power] = /with r = .*?(2\^[^=]+)\.\s*$/.exec(legend) ?? [];
  const names = power ? ["x", "y", "m", "expect"] : ["x", "y", "expect"];
  const table = tableLayout(
    source,
    { line: 2, delimiter: " ", columns: columnsNamed(2, names) },
    0,
  );
  if (!power) return { ...table, base: 16 };

  const [, rbits] = /^2\^(\d+)$/.exec(power) ?? [];
  const columns = columnsNamed(2, [rbits ? "rbits" : "factor", ...names]);
  async function* rows(): AsyncGenerator<Row> {
    for await (const row of table.rows()) {
      yield { ...row, columns, values: [rbits ?? power, ...row.values] };
    }
  }
  return { rows, base: 16, lastTitleLine: 0 };
}

async function documentLayout(source: ByteSource, start: string): Promise<Layout | undefined> {
  const opensDocument = /^\s*(\[\s*[[{\]]|\{\s*\n|\{.*\[\s*([[{]|$))/.test(start.slice(0, 2000));
  if (!opensDocument) return undefined;
  if (source.size > MOST_DOCUMENT_BYTES) {
    if (/^\s*(\[[ \t\r]*\n\s*)?\{.*\},?\r?\n/.test(start)) return undefined;
    const limit = `${MOST_DOCUMENT_BYTES / 1_000_000} MB`;
    throw new InputError(`JSON of more than ${limit} must have one case to a line.`);
  }
  let text = "";
  for await (const piece of textOf(source)) text += piece;
  const rows = jsonDocumentRows(text.replace(/\r\n?/g, "\n"));
  return rows && { rows: () => rows, base: 16, lastTitleLine: 0 };
}

function isJsonLine(content: string): boolean {
  // A case that has lost its first characters must not pass for a title.
  return /^\s*(\{|\[\s*([{["\d]|$))|"\s*:.*\}\s*$/.test(content.slice(0, 2000));
}

function noHeader(): InputError {
  return new InputError(
    "a row above the cases must name the columns, such as x, y, m, expect; " +
      "or else the cases must be JSON objects, or lines of NAME = value.",
  );
}

async function lineLayout(source: ByteSource): Promise<Layout> {
  let titleLines = 0;
  let lastTitleLine = 0;
  /** The title above the first NAME = value, since a stanza need not begin with x. */
  let titleOfStanzas: number | undefined;
  /** A header behind # or // counts if the cases follow it, and no other header does. */
  let commented: Layout | undefined;
  for await (const lines of linesOf(source)) {
    for (const { line, content } of lines) {
      if (/^[\s,;]*$/.test(content)) continue;
      const isComment = COMMENT.test(content);
      if (!isComment && isJsonLine(content)) {
        return { rows: () => jsonLineRows(linesAfter(source, line - 1)), base: 16, lastTitleLine };
      }
      const header = await headerOn({ line, content: content.replace(/^\s*(#+|\/\/) */, "") });
      if (header && !isComment) return tableLayout(source, header, lastTitleLine);
      if (header) commented = tableLayout(source, header, lastTitleLine);
      if (!isComment) {
        if (entriesOn(content).length > 0) titleOfStanzas ??= lastTitleLine;
        const title = titleOfStanzas ?? 0;
        if (opensStanza(content)) {
          return { rows: () => stanzaRows(linesAfter(source, title)), lastTitleLine: title };
        }
        if (commented && /\d/.test(content)) return commented;
      }
      refusePrivateKey(line, content);
      titleLines += 1;
      lastTitleLine = line;
      if (titleLines > MOST_TITLE_LINES) throw noHeader();
    }
  }
  if (commented) return commented;
  if (titleLines > 0) throw noHeader();
  return { rows: () => [], lastTitleLine: 0 };
}

async function startOf(source: ByteSource): Promise<string> {
  let start = "";
  for await (const piece of textOf(source)) {
    start += piece;
    if (start.length >= 60_000) break;
  }
  return start;
}

export async function layoutOf(source: ByteSource): Promise<Layout> {
  if (source.size > MOST_FILE_BYTES) throw new InputError(tooLarge(MOST_FILE_BYTES));
  const start = await startOf(source);
  return (
    vectorsLayout(source, start) ?? (await documentLayout(source, start)) ?? lineLayout(source)
  );
}
