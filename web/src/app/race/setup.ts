// What a race is made of, and the ready ones.

import readyRaces from "../../../../content/races.json";
import type { Operands } from "../../designs/design.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { at } from "../../math/arrays.ts";
import { bestFit, type SizeRule } from "../controls/design-menu.ts";

export const LEAST_RACERS = 2;
export const MOST_RACERS = 4;

export type Axis = "cycles" | "time";

export interface Entrant {
  model: string;
  /** A figure's id; empty for the design's first. */
  view: string;
}

export interface RaceSetup {
  entrants: Entrant[];
  /** Undefined leaves the choice to the race, which always picks the same for the same models. */
  operands: Operands | undefined;
  axis: Axis;
  /** Cycles since the start; on the time axis, those of the fastest clock. */
  tick: number;
}

export interface ReadyRace {
  group: string;
  title: string;
  story: string;
  models: string[];
  views?: string[];
  operands?: { x: string; y: string; m: string };
  axis?: string;
}

export const READY_RACES: readonly ReadyRace[] = readyRaces;

export function setupOf({ models, views, operands, axis }: ReadyRace): RaceSetup {
  return {
    entrants: models.map((model, index) => ({ model, view: views?.[index] ?? "" })),
    operands: operands && { x: BigInt(operands.x), y: BigInt(operands.y), m: BigInt(operands.m) },
    axis: axis === "time" ? "time" : "cycles",
    tick: 0,
  };
}

export const OPENING_SETUP = setupOf(at(READY_RACES, 0));

export function modelsOf({ entrants }: Pick<RaceSetup, "entrants">): string[] {
  return entrants.map(({ model }) => model);
}

export function readyRaceOf(setup: RaceSetup): ReadyRace | undefined {
  return READY_RACES.find(({ models }) => models.join() === modelsOf(setup).join());
}

/** A fair rival is as wide as `info`, and a toy only for a toy. */
export function rivalOf(info: ModelInfo): SizeRule {
  return (models) => {
    const alike = models.filter(({ toy }) => toy === info.toy);
    return bestFit(alike.length > 0 ? alike : models, info.bits);
  };
}
