// One point of a sweep: a model at some size, compiled, checked and synthesized. Import it on use.
import { estimateArea } from "../compiler/area.ts";
import { compile } from "../compiler/compile.ts";
import type { Resources } from "../compiler/resources.ts";
import { HOST_PORTS } from "../engine/host.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import { randomBelow, seededRandom } from "../math/random.ts";
import { startCompiled } from "./compiled.ts";
import type { Operands } from "./design.ts";
import { defaultOperands, worstCases } from "./presets.ts";
import { cycleCounts, type Multiplier, runProduct } from "./product.ts";
import { apartOf, stockRtl } from "./stock-rtl.ts";

export const STAGES = ["Compiling", "Checking", "Synthesizing"] as const;
export type Stage = (typeof STAGES)[number];

export interface SweepTools {
  yosys: WebAssembly.Module;
  library: Record<string, string>;
}

export interface Measured {
  cycles: Record<string, number>;
  resources: Resources;
}

/** The RTL gave a wrong result, or none. */
export class WrongProduct extends Error {}

/** One product of random operands, and one with the longest carries. */
function casesFor({ model, design }: Multiplier, m: bigint | undefined): Operands[] {
  if (m === undefined) {
    const worst = worstCases(model.info, design).slice(0, 1);
    return [defaultOperands(model.info, design), ...worst.map(({ operands }) => operands)];
  }
  const random = seededRandom(m);
  return [
    { x: randomBelow(m, random), y: randomBelow(m, random), m },
    { x: m - 1n, y: m - 1n, m },
  ];
}

/** The cycles, which no design's operands change. */
export function checkedCycles(multiplier: Multiplier, m?: bigint): Measured["cycles"] {
  let cycles = {};
  for (const operands of casesFor(multiplier, m)) {
    const run = runProduct(multiplier, operands);
    if (!run.matches || run.divergence) {
      throw new WrongProduct(`It goes wrong in cycle ${run.divergence?.cycle ?? run.lastCycle}.`);
    }
    cycles = cycleCounts(multiplier.design, run);
  }
  return cycles;
}

/** `info` is a model of the catalog, or what `resize` has made of one. */
export async function measurePoint(
  { yosys, library }: SweepTools,
  info: ModelInfo,
  m: bigint | undefined,
  onStage: (stage: Stage) => void,
): Promise<Measured> {
  const project = { ...stockRtl(info), parameters: info.rtl };
  onStage("Compiling");
  const build = compile(yosys, project, HOST_PORTS.clock);
  onStage("Checking");
  const edit = { parameters: {}, files: {}, patch: "" };
  const cycles = checkedCycles(await startCompiled({ kind: "compiled", info, edit, build }), m);
  onStage("Synthesizing");
  return { cycles, resources: estimateArea(yosys, library, project, apartOf(info)) };
}
