import type { Build } from "../compiler/compile.ts";
import { type Job, protocolOf } from "../engine/host.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import type { Model } from "../engine/model.ts";
import { Run } from "../engine/run.ts";
import { SimulatedRecording, Simulation, type SimulationOptions } from "../engine/simulation.ts";
import { PHASES } from "../engine/timeline.ts";
import { mod, modInverse } from "../math/modular.ts";
import type { OwnSource } from "../tester/own-multiplier.ts";
import type { Design, Operands } from "./design.ts";
import { findProblems, throwProblem } from "./operands.ts";

/** What the user has changed of a model in the catalog. */
export interface Edit {
  /** Of the top module, as they were typed. */
  parameters: Readonly<Record<string, string>>;
  /** Whole texts by their paths below `rtl/`: only those that differ from the stock ones. */
  files: Readonly<Record<string, string>>;
  /** The same changes of text as a unified diff, for links. */
  patch: string;
}

export interface CompiledSource {
  kind: "compiled";
  info: ModelInfo;
  edit: Edit;
  build: Build;
}

/** Where hardware comes from, as plain data. A Worker is handed this, and loads the same again. */
export type Source = { kind: "catalog"; id: string } | CompiledSource | OwnSource;

/** A loaded model with the design that drives it. */
export interface Multiplier {
  model: Model;
  design: Design;
  /** A bug hunt's model has none: its id is that of the sound one. */
  source?: Source;
}

/** Undefined for hardware as it is built. */
export function editOf({ source }: Multiplier): Edit | undefined {
  return source?.kind === "compiled" ? source.edit : undefined;
}

/** The one-line formula for one modulus. The inverse in it is worked out once. */
export function formulaModulo(design: Design, m: bigint): (factors: Operands) => bigint {
  const r = design.factor.value;
  if (design.isUnreduced) {
    const mInverse = modInverse(m, r);
    return ({ x, y }) => (x * y + mod(-x * y * mInverse, r) * m) / r;
  }
  const rInverse = modInverse(r, m);
  return ({ x, y }) => (x * y * rInverse) % m;
}

export function expectedResult(design: Design, operands: Operands): bigint {
  const { x, y, m } = operands;
  if (design.polynomials) return design.polynomials.product(operands);
  return m === undefined ? x * y : formulaModulo(design, m)(operands);
}

export function resultBits({ model, design }: Multiplier): number {
  const { operation, bits } = model.info;
  if (design.polynomials) return design.polynomials.packedBits;
  return operation === "modular" ? bits + Number(design.isUnreduced ?? false) : 2 * bits;
}

/** Throws the first condition that the operands break. */
function requireOperands({ model, design }: Multiplier, operands: Operands): void {
  throwProblem(findProblems(model.info, design, operands)[0]);
}

export function runJob(
  model: Model,
  job: Job & { expected: bigint },
  options: SimulationOptions = {},
): Run {
  const protocol = protocolOf(job);
  const sound = options.faults?.length
    ? () => runJob(model, job, { ...options, faults: [] })
    : undefined;
  return new Run(new SimulatedRecording(model, protocol, options), { ...job, protocol, sound });
}

/** Runs one product on the RTL, against the design's reference and the one-line formula. */
export function runProduct(
  { model, design }: Multiplier,
  operands: Operands,
  options?: SimulationOptions,
): Run {
  requireOperands({ model, design }, operands);
  const expected = expectedResult(design, operands);
  return runJob(model, { ...design.plan(operands), expected }, options);
}

/** One product on the RTL, with no state kept and nothing compared. No result is a time-out. */
export function multiply(
  multiplier: Multiplier,
  operands: Operands,
): { result: bigint | undefined; cycles: number } {
  requireOperands(multiplier, operands);
  const job = multiplier.design.plan(operands);
  const simulation = new Simulation(multiplier.model, protocolOf(job));
  return { result: simulation.runToEnd(), cycles: simulation.cycle };
}

/** Takes the design's factor r out of a result, which leaves x·y mod m. */
export function ordinaryProduct(design: Design, result: bigint, { m }: Operands): bigint {
  return m === undefined ? result : (result * design.factor.value) % m;
}

export function cycleCounts(design: Design, { timeline }: Run): Record<string, number> {
  const phases = PHASES.map((phase) => [phase, timeline.cyclesIn(phase)]);
  return { ...Object.fromEntries(phases), ...design.extraCycles?.(timeline) };
}

/** For a reader: the counts that go by their keys, and those of the named steps that the run took. */
export function readableCounts(
  design: Design,
  run: Run,
): Record<"phases" | "steps", [name: string, count: number][]> {
  const { countNames = {} } = design;
  const counts = Object.entries(cycleCounts(design, run));
  return {
    phases: counts.filter(([key]) => !countNames[key]),
    steps: counts.flatMap(([key, count]) =>
      countNames[key] && count > 0 ? [[countNames[key], count]] : [],
    ),
  };
}
