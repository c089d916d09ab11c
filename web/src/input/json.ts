// JSON, with errors that say where they are. The engines' own messages differ, often give no
// position, and may repeat the text.
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { InputError } from "./errors.ts";

/** As in "line 3, column 5", or "column 5" in a text of one line. */
function placeIn(text: string, offset: number): string {
  const before = text.slice(0, offset).split("\n");
  const column = `column ${(before.at(-1)?.length ?? 0) + 1}`;
  return text.includes("\n") ? `line ${before.length}, ${column}` : column;
}

export function describeJsonError(text: string, { error, offset }: ParseError): string {
  const cause =
    offset >= text.trimEnd().length
      ? "it is cut short"
      : printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
  return `not valid JSON at ${placeIn(text, offset)} (${cause.toLowerCase()})`;
}

/** Runs the parser, which is recursive, and gives its errors. */
export function jsonErrors(read: (errors: ParseError[]) => void): ParseError[] {
  const errors: ParseError[] = [];
  try {
    read(errors);
  } catch (error) {
    throw error instanceof RangeError ? new InputError("JSON that is nested too deeply") : error;
  }
  return errors;
}

/** The `InputError` completes "It is …". */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const [first] = jsonErrors((errors) => parse(text, errors, { disallowComments: true }));
    throw new InputError(first ? describeJsonError(text, first) : "not valid JSON");
  }
}
