// `content/synthesis.json`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ModelSpec, readModelSpecs } from "../../wasm/build/families.ts";
import { ROOT } from "../../wasm/build/paths.ts";
import type { Resources } from "../../web/src/compiler/resources.ts";
import { SYNTHESIS } from "../../web/src/compiler/resources.ts";
import { tableText } from "../table-file.ts";
import { estimateHash, YOSYS_VERSION } from "./flow.ts";

const FILE = join(ROOT, "content", "synthesis.json");
const VERSION = 1;

export type Estimates = Record<string, Resources & { hash: string }>;

export function readEstimates(file = FILE): Estimates {
  const { version, models } = JSON.parse(readFileSync(file, "utf8"));
  if (version !== VERSION) {
    throw new Error(`${file} has version ${version}, but this script reads version ${VERSION}.`);
  }
  return models;
}

export function isEstimated(spec: ModelSpec, estimates: Estimates): boolean {
  return estimates[spec.info.id]?.hash === estimateHash(spec);
}

/** Adds one estimate to the file, and drops those of models that no longer exist. */
export function saveEstimate(id: string, estimate: Estimates[string]): void {
  const estimates = { ...readEstimates(), [id]: estimate };
  const ids = readModelSpecs().map(({ info }) => info.id);
  const models = ids
    .filter((other) => other in estimates)
    .map((other) => [other, estimates[other]]);
  const heading = {
    version: VERSION,
    note: "Estimates, not placed or routed. Written by npm run synth.",
    tool: `Yosys ${YOSYS_VERSION}`,
    flow: SYNTHESIS,
  };
  writeFileSync(FILE, tableText(heading, Object.fromEntries(models)));
}
