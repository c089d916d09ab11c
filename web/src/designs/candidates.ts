// The sizes at which the modular designs take a modulus. Each family proposes its own in `FAMILY/sweep.ts`.
import type { ModelInfo } from "../engine/manifest.ts";
import { InputError } from "../input/errors.ts";
import { CATALOG, loadDesign } from "./catalog.ts";
import { resize } from "./sizing.ts";

export interface SweepRequest {
  bits: number;
  m?: bigint;
  wordSizes: readonly number[];
  /** Without any, a ring is tried with the PEs that need no queue, and with fractions of those. */
  peCounts: readonly number[];
}

export interface Proposal {
  /** The model of the catalog that is resized. */
  base: ModelInfo;
  parameters: Record<string, number>;
  /** Proposals with the same `curve` differ only in how many units they have. */
  curve?: string;
  /** For a family with no formula: whether it has the schedule of `base`, and so about its cycles. */
  keepsSchedule?: true;
}

/** What `designs/<family>/sweep.ts` exports as `sweep`. */
export interface FamilySweep {
  /** `models` are those of one design. A proposal that breaks the sizing's rules is dropped. */
  propose(models: readonly ModelInfo[], request: SweepRequest): Proposal[];
  /** Of `compute`, by formula. */
  predictCycles?(info: ModelInfo): number | undefined;
  /** Numbers to which a core's LUTs and DSP blocks are roughly proportional. */
  bulkOf(info: ModelInfo): { luts: number; dsps: number };
  /** A condition that holds at every size, for a design whose own answer takes a search. */
  refuseModulus?(m: bigint): string | undefined;
}

export interface Candidate extends Pick<Proposal, "curve" | "keepsSchedule"> {
  info: ModelInfo;
  /** As `-G` takes them. */
  parameters: Record<string, string>;
}

/** A design that has no candidate, and why. */
export interface Misfit {
  info: ModelInfo;
  reason: string;
}

const SWEEPS = import.meta.glob<FamilySweep>("./*/sweep.ts", { import: "sweep", eager: true });

export function sweepOf({ family }: ModelInfo): FamilySweep | undefined {
  return SWEEPS[`./${family}/sweep.ts`];
}

async function refusalOf(info: ModelInfo, m: bigint): Promise<string | undefined> {
  const design = await loadDesign(info);
  if (design.parameterSets) return sweepOf(info)?.refuseModulus?.(m);
  return design.refuseModulus?.(m)?.message;
}

/** The candidate, or why it is none. */
async function tryProposal(proposal: Proposal, { m }: SweepRequest): Promise<Candidate | string> {
  const settings = Object.entries(proposal.parameters).map(([name, value]) => [name, `${value}`]);
  const parameters = Object.fromEntries(settings);
  try {
    const info = resize(proposal.base, parameters);
    const refusal = m === undefined ? undefined : await refusalOf(info, m);
    const { curve, keepsSchedule } = proposal;
    return refusal ?? { info, parameters, curve, keepsSchedule };
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

export async function findCandidates(
  request: SweepRequest,
): Promise<{ candidates: Candidate[]; misfits: Misfit[] }> {
  const candidates: Candidate[] = [];
  const misfits: Misfit[] = [];
  const modular = CATALOG.filter(({ operation }) => operation === "modular");
  for (const info of new Map(modular.map((model) => [model.design, model])).values()) {
    const models = modular.filter(({ design }) => design === info.design);
    const proposals = sweepOf(info)?.propose(models, request) ?? [];
    const outcomes = await Promise.all(proposals.map((one) => tryProposal(one, request)));
    const fitting = outcomes.filter((outcome) => typeof outcome !== "string");
    candidates.push(...fitting);
    if (fitting.length > 0) continue;
    const reason = outcomes.findLast((outcome) => typeof outcome === "string");
    misfits.push({ info, reason: reason ?? `It has no size that takes ${request.bits} bits.` });
  }
  return { candidates, misfits };
}

/** The first paper-size model, since a toy may have parameters that suit only toys. */
export function plainModel(models: readonly ModelInfo[]): ModelInfo {
  return models.find(({ toy }) => !toy) ?? (models[0] as ModelInfo);
}
