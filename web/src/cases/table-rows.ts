// CSV and its kin. The library's browser build brings its own streams, so it runs in Node.js too.
import { CsvError, type Options, parse } from "csv-parse/browser/esm";
import { type Line, MOST_LINE_CHARACTERS, refuse } from "./lines.ts";
import { type Column, columnsNamed, namesCase, type Row } from "./row.ts";

const DELIMITERS = [",", ";", "\t", "|", " "];

export interface Header {
  line: number;
  delimiter: string;
  columns: Column[];
}

interface Cells {
  line: number;
  cells: string[];
}

/** Columns that are lined up with spaces have any number of them between two cells. */
function evenlySpaced(content: string, delimiter: string): string {
  return delimiter === " " ? content.trim().replace(/\s+/g, " ") : content;
}

function causeOf(error: CsvError): string {
  if (error.code === "CSV_QUOTE_NOT_CLOSED") return "a quote is opened and never closed";
  if (error.code === "CSV_MAX_RECORD_SIZE") return "the row is too long; is a quote left open?";
  return "there is text after a closing quote";
}

async function* cellsOf(
  batches: AsyncIterable<Line[]> | Line[][],
  delimiter: string,
): AsyncGenerator<Cells[]> {
  let rows: Cells[] = [];
  let firstLine: number | undefined;
  let linesRead = 0;
  const options: Options = {
    delimiter,
    record_delimiter: "\n",
    trim: delimiter !== " ",
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: MOST_LINE_CHARACTERS,
    on_record: (cells, { lines }) => {
      rows.push({ line: (firstLine ?? 1) + linesRead, cells: cells.map((cell) => cell.trim()) });
      linesRead = lines;
      return null;
    },
  };
  const parser = parse(options);
  const ended = new Promise<unknown>((resolve) => parser.on("error", resolve).on("end", resolve));
  const requireSound = (error: unknown): void => {
    if (!(error instanceof CsvError)) return;
    refuse((firstLine ?? 1) + linesRead, `not valid CSV: ${causeOf(error)}.`);
  };
  parser.resume();

  for await (const lines of batches) {
    if (lines.length === 0) continue;
    firstLine ??= lines[0]?.line;
    const text = lines.map(({ content }) => `${evenlySpaced(content, delimiter)}\n`).join("");
    const written = new Promise((resolve) => parser.write(text, resolve));
    requireSound(await Promise.race([ended, written]));
    yield rows;
    rows = [];
  }
  parser.end();
  requireSound(await ended);
  yield rows;
}

async function namesOn(source: Line, delimiter: string): Promise<string[]> {
  const rows: Cells[] = [];
  try {
    for await (const batch of cellsOf([[source]], delimiter)) rows.push(...batch);
  } catch {
    // A title need not be valid CSV.
  }
  return rows[0]?.cells ?? [];
}

/** Between spaces a header names only fields, since a title may mention some. */
export async function headerOn({ line, content }: Line): Promise<Header | undefined> {
  for (const delimiter of DELIMITERS.filter((mark) => content.includes(mark))) {
    const names = await namesOn({ line, content }, delimiter);
    if (!namesCase(names, delimiter === " ")) continue;
    return { line, delimiter, columns: columnsNamed(line, names) };
  }
  return undefined;
}

/** Empty rows, Markdown's rules and fences, comments, and the header again where two files were joined. */
function isFiller(cells: string[], { columns }: Header): boolean {
  const filled = cells.filter((cell) => cell !== "");
  if (filled.every((cell) => /^([-=:+]{3,}|```)$/.test(cell))) return true;
  // A case's first cell may be a name such as "#12".
  const mayBeName = !columns[0]?.field && cells.length >= columns.length && filled.length > 1;
  if (/^(#(?![A-Z/\d]+[!?]?$|#)|\/\/)/.test(cells[0] ?? "") && !mayBeName) return true;
  return columns.every(({ name }, index) => name === cells[index]);
}

function widthProblem(cells: string[], { columns }: Header): string | undefined {
  const lacksField = columns.slice(cells.length).some(({ field }) => field);
  const hasSurplus = cells.some((cell, index) => cell !== "" && index >= columns.length);
  if (!lacksField && !hasSurplus) return undefined;
  const hint = hasSurplus ? " A number with commas in it needs quotes." : "";
  return `not valid CSV: the header has ${columns.length} cells, and this row ${cells.length}.${hint}`;
}

/** `batches` are the lines below the header. */
export async function* tableRows(
  batches: AsyncIterable<Line[]>,
  header: Header,
): AsyncGenerator<Row> {
  for await (const rows of cellsOf(batches, header.delimiter)) {
    for (const { line, cells } of rows) {
      if (isFiller(cells, header)) continue;
      yield { line, columns: header.columns, values: cells, problem: widthProblem(cells, header) };
    }
  }
}
