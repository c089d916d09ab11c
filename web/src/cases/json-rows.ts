// JSON Lines, and JSON of any other layout.
import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { InputError } from "../input/errors.ts";
import { describeJsonError, jsonErrors, parseJson } from "../input/json.ts";
import { type Line, refusePrivateKey } from "./lines.ts";
import {
  columnsNamed,
  isSharedName,
  namesCase,
  type Place,
  type Row,
  rowOfEntries,
  withShared,
} from "./row.ts";

type Entries = [string, unknown][];

const NOT_AN_OBJECT = 'a case must be a JSON object, such as {"x": "15", "y": "1b", "m": "1d"}.';

function unreadable(place: Place, problem: string): Row {
  return { ...place, columns: [], values: [], problem };
}

function rowOfValue(place: Place, value: unknown, shared: Entries = []): Row {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  if (!isObject) return unreadable(place, NOT_AN_OBJECT);
  if (!namesCase(Object.keys(value))) refusePrivateKey(place.line, JSON.stringify(value));
  return rowOfEntries(place, withShared(shared, Object.entries(value)));
}

function rowOn({ line, content }: Line): Row {
  let value: unknown;
  try {
    value = parseJson(content.trimEnd().replace(/,$/, ""));
  } catch (error) {
    refusePrivateKey(line, content);
    const advice = "Write one whole object to a line, with its keys and numbers in quotes.";
    return unreadable({ line }, `${(error as Error).message}. ${advice}`);
  }
  return rowOfValue({ line }, value);
}

/** Blank lines, comments, Markdown's fences, and the brackets of an array with a case to a line. */
const FILLER = /^\s*($|#|\/\/|```|[[\]]\s*$)/;

export async function* jsonLineRows(batches: AsyncIterable<Line[]>): AsyncGenerator<Row> {
  for await (const lines of batches) {
    for (const source of lines) {
      if (!FILLER.test(source.content)) yield rowOn(source);
    }
  }
}

/** Gives the line of each offset, if they are asked for in order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let end = text.indexOf("\n");
  return (offset) => {
    for (; end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line += 1;
    return line;
  };
}

function isList(node: Node | undefined): node is Node {
  const first = node?.type === "array" ? node.children?.[0] : undefined;
  return first?.type === "object" || first?.type === "array";
}

/** The cases at any depth: objects, or arrays below an array of names. */
function* rowsIn(node: Node, lineAt: (offset: number) => number, shared: Entries): Generator<Row> {
  const children = node.children ?? [];
  if (node.type === "array" && (isList(node) || children.length === 0)) {
    const [first, ...rest] = children;
    const heading = first?.type === "array" ? (first.children ?? []) : [];
    const names = heading.map(({ value }) => String(value));
    if (!first || !namesCase(names)) {
      for (const child of children) yield* rowsIn(child, lineAt, shared);
      return;
    }
    const columns = columnsNamed(lineAt(first.offset), names);
    for (const child of rest) {
      const values: unknown[] = [getNodeValue(child)].flat();
      const problem = `the header has ${names.length} cells, and this row ${values.length}.`;
      const row = { line: lineAt(child.offset), columns, values };
      yield values.length === names.length ? row : { ...row, problem };
    }
    return;
  }
  const members = node.type === "object" ? children.map((member) => member.children ?? []) : [];
  const lists = members.map(([, value]) => value).filter(isList);
  if (lists.length === 0 || namesCase(members.map(([key]) => key?.value))) {
    yield rowOfValue({ line: lineAt(node.offset) }, getNodeValue(node), shared);
    return;
  }
  const own: Entries = members
    .filter(([key]) => isSharedName(key?.value))
    .map(([key, value]) => [key?.value, value?.value]);
  for (const list of lists) yield* rowsIn(list, lineAt, withShared(shared, own));
}

function isFatal({ error }: ParseError): boolean {
  // No value is lost by it, and several objects in a row are what jq prints.
  return printParseErrorCode(error) !== "CommaExpected";
}

/** Undefined if the text is damaged but has a case to a line, so that the sound ones can run. */
export function jsonDocumentRows(text: string): Row[] | undefined {
  let root: Node | undefined;
  const errors = jsonErrors((found) => {
    root = parseTree(`[${text}\n]`, found, { allowTrailingComma: true });
  });
  const error = errors.find(isFatal);
  if (error || !root) {
    if (/^[ \t]*\{.*\},?[ \t]*$/m.test(text) && !/^\s*\[[ \t]*\S/.test(text)) return undefined;
    refusePrivateKey(1, text);
    const located = error && { ...error, offset: Math.min(error.offset - 1, text.length) };
    throw new InputError(`it is ${located ? describeJsonError(text, located) : "not valid JSON"}.`);
  }
  const rows = [...rowsIn(root, lineCounter(` ${text}`), [])];
  const sharesLines = rows.some(({ line }, index) => line === rows[index + 1]?.line);
  return sharesLines ? rows.map((row, index) => ({ ...row, item: index + 1 })) : rows;
}
