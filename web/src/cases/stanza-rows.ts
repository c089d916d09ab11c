// Cases as `NAME = value`, on one line or several, as test suites and simulators print them.
import { COMMENT, type Line, refusePrivateKey } from "./lines.ts";
import { fieldOf, isSharedName, plainName, type Row, rowOfEntries, withShared } from "./row.ts";

type Entry = [name: string, value: string];

/** `[mod = 1024]` heads a section, and says nothing of a case. */
const SECTION = /^\s*\[.*\]\s*$/;

export function entriesOn(content: string): Entry[] {
  const [, ...parts] = content.replace(/\s(#|\/\/).*/, "").split(/\b([a-z]\w{0,40}) *:?= */i);
  return parts.flatMap((name, index): Entry[] => {
    const value = parts[index + 1]?.trim().replace(/[,;]$/, "") ?? "";
    return index % 2 === 0 ? [[name, value]] : [];
  });
}

/** A title may say "x = the multiplicand". */
export function opensStanza(content: string): boolean {
  const isNumber = (value: string): boolean => /^(\d|[\da-f]+$|x"|\[ *-?\d)/i.test(value);
  return entriesOn(content).some(([name, value]) => fieldOf(name) === "x" && isNumber(value));
}

/** A blank line ends a case, and so does a name that comes again. */
export async function* stanzaRows(batches: AsyncIterable<Line[]>): AsyncGenerator<Row> {
  let shared: [string, unknown][] = [];
  let stanza = new Map<string, Entry>();
  let firstLine = 0;

  function* close(): Generator<Row> {
    const entries = [...stanza.values()];
    stanza = new Map();
    const known = entries.filter(([name]) => fieldOf(name));
    if (known.every(([name]) => isSharedName(name))) shared = withShared(shared, known);
    else yield rowOfEntries({ line: firstLine }, withShared(shared, entries));
  }

  for await (const lines of batches) {
    for (const { line, content } of lines) {
      if (COMMENT.test(content) || SECTION.test(content)) continue;
      refusePrivateKey(line, content);
      const entries = entriesOn(content);
      if (entries.length === 0) {
        yield* close();
        const problem = "a line must be NAME = value, with the whole value on it.";
        if (content.trim() !== "") yield { line, columns: [], values: [], problem };
      }
      for (const entry of entries) {
        if (stanza.has(plainName(entry[0]))) yield* close();
        if (stanza.size === 0) firstLine = line;
        stanza.set(plainName(entry[0]), entry);
      }
    }
  }
  yield* close();
}
