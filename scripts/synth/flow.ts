// What Yosys is asked to do.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ModelSpec } from "../../wasm/build/families.ts";
import { RTL_DIR } from "../../wasm/build/paths.ts";
import { isHeader } from "../../wasm/build/recipe.ts";
import { estimateSteps, hierarchyOptions } from "../../web/src/compiler/resources.ts";

export const YOSYS_VERSION = "0.69";

/** As much of a model as synthesis needs. */
export type Circuit = Pick<ModelSpec, "top" | "sources" | "apart"> & {
  info: Pick<ModelSpec["info"], "rtl">;
};

function readCommand({ top, info, sources }: Circuit, extra: readonly string[] = []): string {
  const parameters = Object.entries(info.rtl).map(([name, value]) => `-G${name}=${value}`);
  const options = ["--threads 1", "--ignore-assertions", "--unroll-limit 1000000", `--top ${top}`];
  const files = sources.filter((source) => !isHeader(source));
  return ["read_slang", ...options, ...extra, ...parameters, ...files].join(" ");
}

// A latch is a cell if the RTL allows one, but a loop of logic if it comes from an `always_comb`.
const REFUSE_LATCHES = [
  "select -assert-none t:*latch* t:*LATCH* t:LD?E t:$sr t:$_SR_*",
  "check -assert",
];

/** Down to generic gates, which is quick and enough to show that the RTL is hardware. */
export function checkCommands(circuit: Circuit): string[] {
  return [readCommand(circuit), "synth -noabc", ...REFUSE_LATCHES];
}

export function estimateCommands(circuit: Circuit, report: string): string[] {
  const { top, apart } = circuit;
  return [
    readCommand(circuit, hierarchyOptions(apart)),
    ...estimateSteps({ top, apart, report, checks: REFUSE_LATCHES }),
  ];
}

/** Changes whenever the estimate would: with the sources, a parameter, a part, the flow or Yosys. */
export function estimateHash(circuit: Circuit): string {
  const recipe = {
    files: circuit.sources.map((source) => readFileSync(join(RTL_DIR, source), "utf8")),
    commands: estimateCommands(circuit, "report"),
    apart: circuit.apart,
    version: YOSYS_VERSION,
  };
  return createHash("sha256").update(JSON.stringify(recipe)).digest("hex").slice(0, 16);
}
