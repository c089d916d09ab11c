// Loads a race's models, and runs each that can take the operands.

import { useMemo, useReducer } from "react";
import { requireModel } from "../../designs/catalog.ts";
import type { Operands, Problem } from "../../designs/design.ts";
import { areSameOperands } from "../../designs/operands.ts";
import type { Multiplier } from "../../designs/product.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { needsSearch } from "../../links/read-operands.ts";
import { seededRandom } from "../../math/random.ts";
import { retryAfter, sharedMultiplier } from "../fetch-multiplier.ts";
import { useLoaded } from "../use-loaded.ts";
import { fellowsOf, isModular, mismatchOf, problemsOf, sharedOperands } from "./operands.ts";
import { type Racer, racerOf } from "./racer.ts";
import { modelsOf, type RaceSetup } from "./setup.ts";

export type Standing =
  | { kind: "loading" }
  | { kind: "failed"; error: Error; retry(): void }
  | { kind: "searching"; multiplier: Multiplier; m: bigint; onFound(): void }
  | { kind: "refused"; problems: Problem[] }
  | { kind: "ready"; racer: Racer };

export interface Lane {
  info: ModelInfo;
  standing: Standing;
}

export interface Lineup {
  lanes: Lane[];
  /** Those that have loaded and suit the race, once all have loaded or failed. */
  multipliers: Multiplier[];
  operands: Operands | undefined;
}

type Loads = Record<string, Multiplier | Error | undefined>;

/** A model that fails leaves the others in the race. */
async function loadAll(ids: string[]): Promise<Loads> {
  const outcomes = ids.map(async (id) => [id, await sharedMultiplier(id).catch((error) => error)]);
  return Object.fromEntries(await Promise.all(outcomes));
}

const NONE_LOADED: Loads = {};

// A change of one racer must not simulate the others again.
const latestRuns = new WeakMap<Multiplier, { operands: Operands; standing: Standing }>();

function runOrRefuse(multiplier: Multiplier, operands: Operands): Standing {
  const latest = latestRuns.get(multiplier);
  if (latest && areSameOperands(latest.operands, operands)) return latest.standing;
  const problems = problemsOf(multiplier, operands);
  const standing: Standing =
    problems.length > 0
      ? { kind: "refused", problems }
      : { kind: "ready", racer: racerOf(multiplier, operands) };
  latestRuns.set(multiplier, { operands, standing });
  return standing;
}

export function useLineup(setup: RaceSetup): Lineup {
  const ids = modelsOf(setup);
  const [, onFound] = useReducer((count: number) => count + 1, 0);
  const models = ids.join();
  const { latest: loads = NONE_LOADED, retry } = useLoaded(models, () => loadAll(ids));
  const given = setup.operands;

  const multipliers = useMemo(() => {
    const outcomes = models.split(",").map((id) => loads[id]);
    if (outcomes.includes(undefined)) return [];
    return fellowsOf(
      outcomes.filter((outcome): outcome is Multiplier => !(outcome instanceof Error)),
    );
  }, [loads, models]);

  const operands = useMemo(() => {
    if (!given) {
      return multipliers.length > 0 ? sharedOperands(multipliers, seededRandom(1n)) : undefined;
    }
    const [first, ...others] = models.split(",").map(requireModel);
    const hasModulus =
      first?.operation !== "polynomial" &&
      [first, ...others].some((info) => info && isModular(info));
    return hasModulus || given.m === undefined ? given : { x: given.x, y: given.y };
  }, [given, multipliers, models]);

  const standingOf = (id: string): Standing => {
    const loaded = loads[id];
    if (loaded instanceof Error) {
      return { kind: "failed", error: loaded, retry: () => retryAfter(loaded, retry) };
    }
    if (!loaded || !operands) return { kind: "loading" };
    const mismatch = multipliers[0] && mismatchOf(loaded.model.info, multipliers[0].model.info);
    if (mismatch) return { kind: "refused", problems: [mismatch] };
    if (operands.m && needsSearch(loaded, operands)) {
      return { kind: "searching", multiplier: loaded, m: operands.m, onFound };
    }
    return runOrRefuse(loaded, operands);
  };

  const lanes = ids.map((id) => ({ info: requireModel(id), standing: standingOf(id) }));
  return { lanes, multipliers, operands };
}

export function racersOf(lanes: readonly Lane[]): Racer[] {
  return lanes.flatMap(({ standing }) => (standing.kind === "ready" ? standing.racer : []));
}
