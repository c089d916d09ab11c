import { type Line, refuse, refusePrivateKey } from "./lines.ts";
import { fieldsNamed, type Row, repeatedField } from "./row.ts";

function objectOn({ line, content }: Line): object {
  let parsed: unknown;
  try {
    parsed = JSON.parse(content.trim());
  } catch (error) {
    refusePrivateKey(line, content);
    // The rest of the message differs between engines, and may repeat the text.
    const [, position] = /position (\d+)/.exec((error as Error).message) ?? [];
    const where = position ? ` at character ${Number(position) + 1}` : "";
    refuse(line, `not valid JSON${where}. Write one object to a line.`);
  }
  if (typeof parsed === "object" && parsed !== null && !Array.isArray(parsed)) return parsed;
  return refuse(line, "a case must be a JSON object. Write one to a line.");
}

function rowOn(source: Line): Row {
  const entries = Object.entries(objectOn(source));
  const named = fieldsNamed(entries.map(([name]) => name));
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

export async function* jsonRows(batches: AsyncIterable<Line[]>): AsyncGenerator<Row> {
  for await (const lines of batches) {
    for (const source of lines) {
      if (!/^\s*($|#|\/\/)/.test(source.content)) yield rowOn(source);
    }
  }
}
