// What can still be read of damaged JSON. A record is kept whole or not at all, and none is made up.
import { parse, visit } from "jsonc-parser";
import type { ZodType } from "zod";

/** Each costs a pass over the whole value. Text that needs more was never ours. */
const MOST_REMOVALS = 100;

/** What follows the last closing brace may be half a value, such as the 1 of 12. */
function withoutCutEnd(text: string): string {
  let end = 0;
  visit(text, {
    onObjectEnd(offset) {
      if (text[offset] === "}") end = offset + 1;
    },
  });
  return text.slice(0, end);
}

/** Removes the innermost item of a list on `path`, or else the innermost field. */
function removeAround(json: unknown, path: PropertyKey[]): boolean {
  const steps: { holder: object; key: PropertyKey }[] = [];
  let holder = json;
  for (const key of path) {
    if (typeof holder !== "object" || holder === null || !Object.hasOwn(holder, key)) break;
    steps.push({ holder, key });
    holder = Reflect.get(holder, key);
  }
  const step = steps.findLast((each) => Array.isArray(each.holder)) ?? steps.at(-1);
  if (!step) return false;
  if (Array.isArray(step.holder)) step.holder.splice(Number(step.key), 1);
  else Reflect.deleteProperty(step.holder, step.key);
  return true;
}

export function salvage<Value>(text: string, schema: ZodType<Value>): Value | undefined {
  let json: unknown;
  try {
    json = parse(withoutCutEnd(text));
  } catch {
    // The parser recurses, and brackets can be nested deeper than the stack.
    return undefined;
  }
  for (let removals = 0; removals <= MOST_REMOVALS; removals++) {
    const { data, error } = schema.safeParse(json);
    if (!error) return data;
    if (!removeAround(json, error.issues[0]?.path ?? [])) break;
  }
  return undefined;
}
