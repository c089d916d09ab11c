import { InputError } from "../input/errors.ts";
import { parseNumber } from "../math/parse-number.ts";
import { holdsPem, loadPemReader } from "../math/pasted/pem.ts";
import { readText } from "./files.ts";

/** The value of an option that takes a number in any form, or `@FILE`. */
export async function readOperand(flag: string, argument: string): Promise<bigint> {
  const text = argument.startsWith("@") ? await readText(argument.slice(1)) : argument;
  if (holdsPem(text)) await loadPemReader();
  const parsed = parseNumber(text);
  if (parsed.error !== undefined) throw new InputError(`${flag}: ${parsed.error}`);
  return parsed.value;
}
