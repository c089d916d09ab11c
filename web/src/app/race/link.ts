// `#/compare?models=&x=&y=&m=&views=&axis=&cycle=`: a race as an address, and back.

import { findModel, unknownModelMessage } from "../../designs/catalog.ts";
import type { Operands } from "../../designs/design.ts";
import { LinkReader, writeLink } from "../../links/link.ts";
import { operandTexts } from "../../links/scene.ts";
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

export function raceLink(setup: RaceSetup): string {
  const { entrants, operands, axis, tick } = setup;
  const views = entrants.map(({ view }) => view);
  return writeLink("compare", {
    models: modelsOf(setup).join(","),
    ...(operands && operandTexts(operands, radixOf(operands))),
    views: views.some(Boolean) ? views.join(",") : undefined,
    axis: axis === "time" ? axis : undefined,
    cycle: tick || undefined,
  });
}

function readEntrants(link: LinkReader): Entrant[] {
  const models = link.text("models");
  const views = link.text("views")?.split(",") ?? [];
  if (!models) return OPENING_SETUP.entrants;
  const known = models.split(",").flatMap((model, index) => {
    if (findModel(model)) return { model, view: views[index] ?? "" };
    link.complain(unknownModelMessage(model));
    return [];
  });

  if (known.length > MOST_RACERS) {
    const extra = modelsOf({ entrants: known.slice(MOST_RACERS) }).join(", ");
    link.complain(`A race takes at most ${MOST_RACERS} models, which leaves out ${extra}.`);
  }
  if (known.length >= LEAST_RACERS) return known.slice(0, MOST_RACERS);
  link.complain(`A race needs ${LEAST_RACERS} models, so it was filled up.`);
  const others = OPENING_SETUP.entrants.filter(({ model }) => model !== known[0]?.model);
  return [...known, ...others].slice(0, LEAST_RACERS);
}

function readOperands(link: LinkReader): Operands | undefined {
  if (!OPERAND_NAMES.some((name) => link.has(name))) return undefined;
  const [x, y, m] = OPERAND_NAMES.map((name) =>
    name === "m" || link.has(name)
      ? link.number(name)
      : link.complain(`The link gives no ${name}.`),
  );
  const lacksModulus = link.has("m") && m === undefined;
  if (x !== undefined && y !== undefined && !lacksModulus) return { x, y, m };
  return link.complain("The race uses operands of its own.");
}

/** Keeps all that can be read, and says in `damage` what could not. It never throws. */
export function readRaceLink(hash: string): { setup: RaceSetup; damage: string[] } {
  const link = new LinkReader(hash);
  const setup: RaceSetup = {
    entrants: readEntrants(link),
    operands: readOperands(link),
    axis: link.oneOf("axis", ["cycles", "time"]) ?? "cycles",
    tick: link.count("cycle") ?? 0,
  };
  return { setup, damage: link.damage() };
}
