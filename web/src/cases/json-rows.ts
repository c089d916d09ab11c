import { type Line, refuse, refusePrivateKey } from "./lines.ts";
import { fieldsNamed, type Row, repeatedField } from "./row.ts";

function objectOn({ line, content }: Line): object {
  let parsed: unknown;
  try {
    parsed = JSON.parse(content.trim().replace(/,$/, ""));
  } catch (error) {
    refusePrivateKey(line, content);
    // The rest of the message differs between engines, and may repeat the text.
    const [, position] = /position (\d+)/.exec((error as Error).message) ?? [];
    const where = position ? ` at character ${Number(position) + 1}` : "";
    const advice = /^\s*\{\s*$/.test(content) ? "" : ", with its keys and numbers in quotes";
    refuse(line, `not valid JSON${where}. Write one whole object to a line${advice}.`);
  }
  if (typeof parsed === "object" && parsed !== null && !Array.isArray(parsed)) return parsed;
  return refuse(line, "a case must be a JSON object. Write one to a line.");
}

function rowOn(source: Line): Row {
  const entries = Object.entries(objectOn(source));
  const names = entries.map(([name]) => name);
  // Beside m, an M is some other value.
  const named = fieldsNamed(names).map((field, index) =>
    field && field !== names[index] && names.includes(field) ? undefined : field,
  );
  const repeated = repeatedField(named);
  if (repeated) refuse(source.line, `two keys are named "${repeated}".`);
  if (!named.includes("x")) refusePrivateKey(source.line, source.content);

  const fields: Row["fields"] = {};
  const unused: string[] = [];
  entries.forEach(([name, value], index) => {
    const field = named[index];
    if (field) fields[field] = value;
    else unused.push(name);
  });
  return { line: source.line, fields, unused };
}

/** Blank lines, comments, Markdown's fences, and the brackets of an array with a case to a line. */
const FILLER = /^\s*($|#|\/\/|```|[[\]]\s*$)/;

export async function* jsonRows(batches: AsyncIterable<Line[]>): AsyncGenerator<Row> {
  for await (const lines of batches) {
    for (const source of lines) {
      if (!FILLER.test(source.content)) yield rowOn(source);
    }
  }
}
