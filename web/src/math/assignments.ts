import { need } from "../input/errors.ts";
import { quoted } from "./format-number.ts";

/** What a repeated option such as `-G NAME=VALUE` has given. */
export function assignmentsOf(
  flag: string,
  example: string,
  texts: readonly string[] = [],
): Record<string, string> {
  const values = new Map<string, string>();
  for (const text of texts) {
    const [, name = "", value = ""] = /^\s*([^=\s]+)\s*=(.+)$/s.exec(text) ?? [];
    need(name !== "", `${flag} takes NAME=VALUE, such as ${flag} ${example}, not ${quoted(text)}.`);
    need(!values.has(name), `${flag} gives ${name} twice.`);
    values.set(name, value.trim());
  }
  return Object.fromEntries(values);
}
