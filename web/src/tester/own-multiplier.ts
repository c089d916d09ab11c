// A tested design as a multiplier, so that the workbench and its debugger take it like one of ours.
import type { Build } from "../compiler/compile.ts";
import type { Design, Preset } from "../designs/design.ts";
import { areSameOperands, refuseEvenModulus } from "../designs/operands.ts";
import type { Multiplier } from "../designs/product.ts";
import { MOST_TOY_BITS } from "../designs/sizing.ts";
import { type ModelInfo, OWN_FAMILY } from "../engine/manifest.ts";
import { bitLength } from "../math/bits.ts";
import { mention } from "../math/format-number.ts";
import { Driver } from "./driver.ts";
import { startOwn, type Verdict, wholeRun } from "./examine.ts";
import { dueSums, firstWrongStep } from "./first-wrong.ts";
import { schematicFigure } from "./schematic-figure.ts";
import type { ModuleLayout } from "./schematic-layout.ts";

export interface OwnSource {
  kind: "own";
  build: Build;
  verdict: Verdict;
  layouts: readonly (ModuleLayout | undefined)[];
}

function refuseModulus(
  { computes, space }: Verdict,
  m: bigint,
): ReturnType<NonNullable<Design["refuseModulus"]>> {
  const fixed = computes.m;
  if (fixed && m !== fixed) {
    return {
      message: `This design works modulo ${mention(fixed)}.`,
      offer: { label: "Use that", operands: { m: fixed } },
    };
  }
  if (space.isFullWidth && bitLength(m) !== space.bits)
    return { message: `m must have exactly ${space.bits} bits.` };
  return fixed || space.takesEven ? undefined : refuseEvenModulus(m);
}

export async function startOwnMultiplier(source: OwnSource): Promise<Multiplier> {
  const { build, verdict, layouts } = source;
  const { computes, space, wiring, failure, follower, telling, streamLatency } = verdict;
  const hardware = await startOwn(build);
  const bits = Math.max(computes.bits, space.yBits ?? 0);
  const operation = computes.op === "mul" ? "integer" : "modular";
  const names = { id: hardware.top, design: hardware.top, family: OWN_FAMILY };
  const info: ModelInfo = {
    ...names,
    operation,
    toy: bits <= MOST_TOY_BITS,
    bits,
    params: {},
    rtl: {},
  };
  const failing = failure && { x: failure.x, y: failure.y, m: failure.m };
  const examples: Preset[] = [
    ...(failing ? [{ label: "The simplest failing case", operands: failing }] : []),
    ...telling.slice(0, 1).map((operands) => ({ label: "One of the cases tried", operands })),
  ];

  const design: Design = {
    factor: {
      value: space.r,
      label: computes.rbits ? `2^{${computes.rbits}}` : "1",
      origin: "It divides by",
    },
    examples,
    moduli: space.moduli,
    refuseModulus: (m) => refuseModulus(verdict, m),
    plan(operands) {
      const isFailure = failure && areSameOperands(operands, failing);
      const scenario = isFailure ? failure.scenario : { cases: [operands], index: 0 };
      return {
        protocol: new Driver(hardware, wiring).protocolOf(scenario, streamLatency),
        checkpoints: [],
        locate: follower && ((run) => firstWrongStep(follower, wholeRun(run, operands), space)),
        due:
          follower && ((run, signal) => dueSums(follower, wholeRun(run, operands), space, signal)),
      };
    },
    states: {},
    algorithm: [],
    step: (frame) => frame.state || frame.phase,
    narrate(frame) {
      const cycle = frame.cycle - frame.firstCycleOf("compute") + 1;
      return `Cycle ${cycle} of the product${frame.state && `, in state ${frame.state}`}.`;
    },
    figures: build.graphs
      ? [schematicFigure(hardware.signals, build.graphs, layouts, wiring.ports)]
      : [],
  };
  return { model: { ...hardware, info }, design, source };
}
