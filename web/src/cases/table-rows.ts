// CSV and its kin. The library's browser build brings its own streams, so it runs in Node.js too.
import { CsvError, type Options, parse } from "csv-parse/browser/esm";
import { type Line, MOST_LINE_CHARACTERS, refuse } from "./lines.ts";
import { type Field, fieldsNamed, type Row, repeatedField } from "./row.ts";

const DELIMITERS = [",", ";", "\t", "|", " "];

export interface Header {
  line: number;
  delimiter: string;
  names: string[];
  fields: (Field | undefined)[];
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

/** A header names x, and y or e. Between spaces it names only fields: a title may mention both. */
export async function headerOn({ line, content }: Line): Promise<Header | undefined> {
  if (!/\bx\b/i.test(content)) return undefined;
  for (const delimiter of DELIMITERS) {
    const names = await namesOn({ line, content }, delimiter);
    const fields = fieldsNamed(names);
    const hasFactors = fields.includes("x") && (fields.includes("y") || fields.includes("e"));
    if (!hasFactors || (delimiter === " " && fields.includes(undefined))) continue;
    const repeated = repeatedField(fields);
    if (repeated) refuse(line, `two columns are named "${repeated}".`);
    return { line, delimiter, names, fields };
  }
  return undefined;
}

/** Empty rows, Markdown's rules and fences, comments, and the header again where two files were joined. */
function isFiller(cells: string[], header: Header): boolean {
  const filled = cells.filter((cell) => cell !== "");
  if (filled.every((cell) => /^([-=:+]{3,}|```)$/.test(cell))) return true;
  // A case's first cell may be a name such as "#12".
  const mayBeName = !header.fields[0] && cells.length >= header.names.length && filled.length > 1;
  if (/^(#(?![A-Z/\d]+[!?]?$|#)|\/\/)/.test(cells[0] ?? "") && !mayBeName) return true;
  return header.names.every((name, index) => name === cells[index]);
}

function requireWidth({ line, cells }: Cells, { names, fields }: Header): void {
  const lacksField = fields.slice(cells.length).some(Boolean);
  const hasSurplus = cells.some((cell, index) => cell !== "" && index >= names.length);
  if (!lacksField && !hasSurplus) return;
  const hint = hasSurplus ? " A number with commas in it needs quotes." : "";
  const counts = `the header has ${names.length} cells, and this row ${cells.length}`;
  refuse(line, `not valid CSV: ${counts}.${hint}`);
}

/** `batches` are the lines below the header. */
export async function* tableRows(
  batches: AsyncIterable<Line[]>,
  header: Header,
): AsyncGenerator<Row> {
  const unused = header.names.filter((name, index) => name !== "" && !header.fields[index]);
  for await (const rows of cellsOf(batches, header.delimiter)) {
    for (const row of rows) {
      if (isFiller(row.cells, header)) continue;
      requireWidth(row, header);
      const fields: Row["fields"] = {};
      header.fields.forEach((field, index) => {
        if (field) fields[field] = row.cells[index];
      });
      yield { line: row.line, fields, unused };
    }
  }
}
