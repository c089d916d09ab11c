// `#/compare?models=&x=&y=&m=&views=&axis=&cycle=`: a race as an address, and back.
import { findModel, unknownModelMessage } from "../../../designs/catalog.ts";
import type { Operands } from "../../../designs/design.ts";
import { formatNumber, quoted } from "../../../math/format-number.ts";
import { parseNumber } from "../../../math/parse-number.ts";
import { radixOf } from "./operands.ts";
import {
  type Entrant,
  LEAST_RACERS,
  MOST_RACERS,
  modelsOf,
  OPENING_SETUP,
  type RaceSetup,
} from "./setup.ts";

const OPERAND_NAMES = ["x", "y", "m"] as const;
const FIELDS = ["models", ...OPERAND_NAMES, "views", "axis", "cycle"];

export function raceLink(setup: RaceSetup): string {
  const { entrants, operands, axis, tick } = setup;
  const numbers = OPERAND_NAMES.map((name) => {
    const value = operands?.[name];
    return [name, operands && value !== undefined && formatNumber(value, radixOf(operands))];
  });
  const views = entrants.map(({ view }) => encodeURIComponent(view));
  const fields = [
    ["models", modelsOf(setup).join(",")],
    ...numbers,
    ["views", views.some(Boolean) && views.join(",")],
    ["axis", axis === "time" && axis],
    ["cycle", tick],
  ];
  return `#/compare?${fields.flatMap(([name, value]) => (value ? `${name}=${value}` : [])).join("&")}`;
}

function readEntrants(query: URLSearchParams, damage: string[]): Entrant[] {
  const models = query.get("models");
  if (!models) return OPENING_SETUP.entrants;
  const views = query.get("views")?.split(",") ?? [];
  const known = models.split(",").flatMap((model, index) => {
    if (findModel(model)) return { model, view: views[index] ?? "" };
    damage.push(unknownModelMessage(model));
    return [];
  });

  if (known.length > MOST_RACERS) {
    const extra = modelsOf({ entrants: known.slice(MOST_RACERS) }).join(", ");
    damage.push(`A race takes at most ${MOST_RACERS} models, which leaves out ${extra}.`);
  }
  if (known.length >= LEAST_RACERS) return known.slice(0, MOST_RACERS);
  damage.push(`A race needs ${LEAST_RACERS} models, so it was filled up.`);
  const others = OPENING_SETUP.entrants.filter(({ model }) => model !== known[0]?.model);
  return [...known, ...others].slice(0, LEAST_RACERS);
}

function readOperands(query: URLSearchParams, damage: string[]): Operands | undefined {
  if (!OPERAND_NAMES.some((name) => query.has(name))) return undefined;
  const faults: string[] = [];
  const [x, y, m] = OPERAND_NAMES.map((name) => {
    const text = query.get(name);
    if (text === null) {
      if (name !== "m") faults.push(`The link gives no ${name}.`);
      return undefined;
    }
    const parsed = parseNumber(text);
    if (parsed.error === undefined) return parsed.value;
    faults.push(`The link's ${name} is not a number. ${parsed.error}`);
    return undefined;
  });
  if (faults.length === 0 && x !== undefined && y !== undefined) return { x, y, m };
  damage.push(...faults, "The race uses operands of its own.");
  return undefined;
}

/** Keeps all that can be read, and says in `damage` what could not. It never throws. */
export function readRaceLink(query: URLSearchParams): { setup: RaceSetup; damage: string[] } {
  const damage: string[] = [];
  for (const name of new Set(query.keys())) {
    if (!FIELDS.includes(name)) damage.push(`The link has an unknown field ${quoted(name)}.`);
    else if (query.getAll(name).length > 1) {
      damage.push(`The link gives ${name} more than once; the first is used.`);
    }
  }
  const entrants = readEntrants(query, damage);
  const operands = readOperands(query, damage);

  const axis = query.get("axis") || "cycles";
  if (axis !== "cycles" && axis !== "time") {
    damage.push(`The link's axis ${quoted(axis)} is neither cycles nor time.`);
  }
  const cycle = query.get("cycle") || "0";
  const isWhole = /^\d{1,15}$/.test(cycle);
  if (!isWhole) damage.push(`The link's cycle ${quoted(cycle)} is not a whole number.`);

  const tick = isWhole ? Number(cycle) : 0;
  return { setup: { entrants, operands, axis: axis === "time" ? axis : "cycles", tick }, damage };
}
