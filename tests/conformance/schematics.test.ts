// What a stored picture cannot tell: that a schematic is joined up, and tied to the RTL.
import { describe, expect, test } from "vitest";
import { hierarchyOf } from "../../web/src/engine/hierarchy.ts";
import { around, center, contains, grown } from "../../web/src/scene/geometry.ts";
import { exampleRun, load, TOYS } from "../support/models.ts";

const NEAR = 0.5;
/** A wire that leaves the figure ends at its name. */
const NEAR_A_NAME = 14;

/** These must be drawn with the kit. Any other figure is held to its rules once it uses it. */
const ALWAYS_SCHEMATIC = ["datapath", "pe"];

async function schematicsOf(info) {
  const multiplier = await load(info.id);
  const start = exampleRun(multiplier).frame(0);
  return multiplier.design.figures.flatMap((figure) =>
    (figure.parts?.choices ?? [{ id: "" }]).flatMap(({ id }) => {
      const diagram = figure.draw(id, start);
      const marks = diagram.marks(diagram.bounds);
      const usesKit = marks.some(({ instance }) => instance !== undefined);
      const isSchematic = usesKit || ALWAYS_SCHEMATIC.includes(figure.id);
      return isSchematic ? { name: `${figure.id} ${id}`, marks } : [];
    }),
  );
}

function isOn(point, mark) {
  if (mark.kind === "text") return contains(grown(around([mark.at]), NEAR_A_NAME), point);
  if (mark.kind === "wire") {
    const legs = mark.points.slice(1).map((to, index) => around([mark.points[index], to]));
    return legs.some((leg) => contains(grown(leg, NEAR), point));
  }
  if (mark.symbol === "region" || mark.symbol === "junction") return false;
  const isDeepInside = mark.symbol === "unit" && contains(grown(mark.box, -NEAR), point);
  return contains(grown(mark.box, NEAR), point) && !isDeepInside;
}

function looseEnds(marks) {
  const isLoose = (end, wire) => !marks.some((other) => other !== wire && isOn(end, other));
  return marks
    .filter(({ kind }) => kind === "wire")
    .flatMap((wire) => [wire.points[0], wire.points.at(-1)].filter((end) => isLoose(end, wire)));
}

/** An outline that shows nothing but signals of other instances names the wrong one. */
function isMisnamed({ box, instance }, marks) {
  const inside = marks.filter((mark) => mark.kind === "readout" && contains(box, center(mark.box)));
  const prefix = instance && `${instance}.`;
  const isForeign = ({ source }) => typeof source === "string" && !source.startsWith(prefix);
  return inside.length > 0 && inside.every(isForeign);
}

describe.each(TOYS)("$id", (info) => {
  test("every symbol of a schematic stands for an instance of the RTL", async () => {
    const { byPath } = hierarchyOf((await load(info.id)).model);
    for (const { name, marks } of await schematicsOf(info)) {
      const symbols = marks.filter(({ kind }) => kind === "symbol");
      const unknown = symbols.map(({ instance }) => instance).filter((path) => !byPath.has(path));
      expect(unknown, name).toEqual([]);
    }
  });

  test("no outline shows only signals of other instances", async () => {
    for (const { name, marks } of await schematicsOf(info)) {
      const outlines = marks.filter(({ symbol }) => symbol === "unit");
      const misnamed = outlines.filter((outline) => isMisnamed(outline, marks));
      expect(misnamed, name).toEqual([]);
    }
  });

  test("every wire of a schematic begins and ends on something", async () => {
    for (const { name, marks } of await schematicsOf(info)) {
      expect(looseEnds(marks), name).toEqual([]);
    }
  });
});
