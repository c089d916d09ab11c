// Bytes become text here and nowhere else, so the page and the CLI read a file alike.
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { InputError } from "./errors.ts";

const NOT_TEXT =
  "it is not text in UTF-8, or in UTF-16 with a byte-order mark. " +
  "Save it as UTF-8; a workbook as CSV UTF-8.";

/** Decodes one file, piece by piece. A call without bytes ends the file. */
export function textDecoder(): (bytes?: Uint8Array) => string {
  let decoder: TextDecoder | undefined;
  return (bytes = new Uint8Array()) => {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true });
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: bytes.length > 0 });
    } catch {
      throw new InputError(NOT_TEXT);
    }
    // Valid UTF-8, but no text file has it.
    if (text.includes("\0")) throw new InputError(NOT_TEXT);
    return text;
  };
}

/** The `InputError` completes "FILE cannot be read: …". */
export function decodeText(bytes: Uint8Array): string {
  const decode = textDecoder();
  return decode(bytes) + decode();
}

/** For Verilog, where bytes that do not decode can only be in comments, and do no harm there. */
export function decodeSource(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}
