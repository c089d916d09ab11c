// `content/synthesis.json`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ModelSpec, readModelSpecs } from "../../wasm/build/families.ts";
import { ROOT } from "../../wasm/build/paths.ts";
import { SYNTHESIS } from "../../web/src/compiler/resources.ts";
import type { Estimate, OwnSize } from "../../web/src/designs/estimate.ts";
import { tableText } from "../table-file.ts";
import { estimateHash, YOSYS_VERSION } from "./flow.ts";

const FILE = join(ROOT, "content", "synthesis.json");
const VERSION = 2;

export type Estimates = Record<string, Estimate>;

export function readEstimates(file = FILE): Estimates {
  const { version, models } = JSON.parse(readFileSync(file, "utf8"));
  if (version !== VERSION) {
    throw new Error(`${file} has version ${version}, but this script reads version ${VERSION}.`);
  }
  return models;
}

/** The model of the catalog that an estimate's name begins with, as in `arch2-1024 N=384`. */
export function modelOf(name: string): string {
  return name.split(" ")[0] ?? name;
}

export function resized(spec: ModelSpec, size: OwnSize | undefined): ModelSpec {
  return size ? { ...spec, info: { ...spec.info, rtl: size.rtl } } : spec;
}

export function isEstimated(spec: ModelSpec, estimate: Estimate | undefined): boolean {
  return estimate?.hash === estimateHash(resized(spec, estimate?.size));
}

/** Adds one estimate to the file, and drops those of models that no longer exist. */
export function saveEstimate(name: string, estimate: Estimate): void {
  const estimates = Object.entries({ ...readEstimates(), [name]: estimate });
  const models = readModelSpecs().flatMap(({ info }) =>
    estimates.filter(([other]) => modelOf(other) === info.id),
  );
  const heading = {
    version: VERSION,
    note: "Estimates, not placed or routed. Written by npm run synth.",
    tool: `Yosys ${YOSYS_VERSION}`,
    flow: SYNTHESIS,
  };
  writeFileSync(FILE, tableText(heading, Object.fromEntries(models)));
}
