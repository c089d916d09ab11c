import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Apart } from "../../web/src/compiler/resources.ts";
import type { ModelInfo } from "../../web/src/engine/manifest.ts";
import { RTL_DIR } from "./paths.ts";

const modelSchema = z.strictObject({
  bits: z.int().positive(),
  params: z.record(z.string(), z.union([z.number(), z.string()])),
  rtl: z.record(z.string(), z.union([z.int(), z.string()])),
});

const designSchema = z.strictObject({
  top: z.string(),
  operation: z.enum(["modular", "integer", "polynomial"]),
  sources: z.array(z.string()).nonempty(),
  verilatorFlags: z.array(z.string()).default([]),
  apart: z.record(z.string(), z.array(z.string().regex(/^[\w.[\]]+$/)).nonempty()).default({}),
  models: z.record(z.string().regex(/^[a-z0-9-]+$/), modelSchema),
});

const familySchema = z.strictObject({ designs: z.record(z.string(), designSchema) });

/** Everything that goes into one model. */
export interface ModelSpec {
  info: Omit<ModelInfo, "hash">;
  top: string;
  /** Relative to `rtl/`, packages first. */
  sources: string[];
  verilatorFlags: string[];
  /** For synthesis alone: the instances that the paper does not count. */
  apart: Apart;
}

function readFamily(family: string): ModelSpec[] {
  const text = readFileSync(join(RTL_DIR, family, "family.json"), "utf8");
  const parsed = familySchema.safeParse(JSON.parse(text));
  if (!parsed.success) {
    throw new Error(`rtl/${family}/family.json is not valid:\n${z.prettifyError(parsed.error)}`);
  }
  return Object.entries(parsed.data.designs).flatMap(([design, { models, operation, ...build }]) =>
    Object.entries(models).map(([id, model]) => ({
      ...build,
      info: { id, design, family, operation, toy: /-toy(-|$)/.test(id), ...model },
    })),
  );
}

/** The models that the `family.json` files name; or those that an id, or part of one, picks. */
export function readModelSpecs(patterns: readonly string[] = []): ModelSpec[] {
  const specs = readdirSync(RTL_DIR)
    .filter((folder) => existsSync(join(RTL_DIR, folder, "family.json")))
    .sort()
    .flatMap(readFamily);
  const chosen = patterns.flatMap((pattern) => {
    const exact = specs.filter(({ info }) => info.id === pattern);
    const matches =
      exact.length > 0 ? exact : specs.filter(({ info }) => info.id.includes(pattern));
    if (matches.length === 0)
      throw new Error(`No model id in rtl/*/family.json contains "${pattern}".`);
    return matches;
  });
  return patterns.length === 0 ? specs : [...new Set(chosen)];
}
