import type { ZodType } from "zod";
import { parseJson } from "./json.ts";

/** A JSON object with a `version` field, as this release writes it. */
export interface VersionedFormat<Value> {
  version: number;
  /** Of the whole object, `version` included. */
  schema: ZodType<Value>;
}

export type Reading<Value> =
  | { value: Value; problem?: undefined }
  | {
      problem: "damaged" | "newer";
      /** Completes "It cannot be read: …". */
      reason: string;
    };

/** Never throws, whatever the text. */
export function readVersioned<Value>(text: string, format: VersionedFormat<Value>): Reading<Value> {
  let json: { version?: unknown } | null;
  try {
    json = parseJson(text) as typeof json;
  } catch (error) {
    return { problem: "damaged", reason: `it is ${(error as Error).message}` };
  }
  const version = json?.version;
  if (typeof version === "number" && version > format.version) {
    const reason = `it has version ${version}, and this release reads version ${format.version}`;
    return { problem: "newer", reason };
  }
  const parsed = format.schema.safeParse(json);
  if (parsed.success) return { value: parsed.data };
  const [issue] = parsed.error.issues;
  const place = issue?.path.length ? `the field ${issue.path.join(".")}` : "its content";
  return { problem: "damaged", reason: `${place} is not valid (${issue?.message})` };
}
