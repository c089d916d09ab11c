import { describe, expect, test } from "vitest";
import { RaceClock } from "../../web/src/app/race/clock.ts";
import { raceLink, readRaceLink } from "../../web/src/app/race/link.ts";
import { problemsOf, sharedOperands } from "../../web/src/app/race/operands.ts";
import { goalOf, racerOf, utilisation } from "../../web/src/app/race/racer.ts";
import { modelsOf, READY_RACES, setupOf } from "../../web/src/app/race/setup.ts";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import { estimatedMhz } from "../../web/src/designs/estimate.ts";
import { figuresOf } from "../../web/src/designs/figures.ts";
import { needsSearch } from "../../web/src/links/read-operands.ts";
import { seededRandom } from "../../web/src/math/random.ts";
import { load } from "../support/models.ts";

const TOYS = CATALOG.filter(({ id, design }) => id === `${design}-toy`).map(({ id }) => id);

async function race(ids, given) {
  const multipliers = await Promise.all(ids.map(load));
  const operands = given ?? sharedOperands(multipliers, seededRandom(1n));
  const racers = multipliers.map((multiplier) => racerOf(multiplier, operands));
  const models = multipliers.map(({ model }) => model.info);
  return { racers, operands, models };
}

function read(query) {
  return readRaceLink(`#/compare?${query}`);
}

test.for(READY_RACES)("the ready race $title ends in one product", async (ready) => {
  const setup = setupOf(ready);
  const { racers, operands, models } = await race(ready.models, setup.operands);
  expect(new RaceClock(models, setup.axis).axis).toBe(setup.axis);
  for (const [index, { product, run, multiplier }] of racers.entries()) {
    expect(run.divergence).toBeUndefined();
    expect(product).toBe(goalOf(operands, racers[0]).value);
    expect(["", ...figuresOf(multiplier).map(({ id }) => id)]).toContain(
      setup.entrants[index].view,
    );
  }
  expect(read(raceLink(setup).split("?")[1])).toEqual({ setup, damage: [] });
});

test("any two toys for numbers find operands, and reach the same product", async () => {
  const all = await Promise.all(TOYS.map(load));
  const multipliers = all.filter(({ design }) => !design.polynomials);
  for (const [index, first] of multipliers.entries()) {
    for (const second of multipliers.slice(0, index)) {
      const operands = sharedOperands([first, second], seededRandom(BigInt(index)));
      const products = [first, second].map((multiplier) => racerOf(multiplier, operands).product);
      expect(products).toEqual([goalOf(operands).value, goalOf(operands).value]);
    }
  }
});

test.for([
  ["amns-seq-1024", "fmlm3-1024-p64-alg3-bf2"],
  ["amns-semi-256", "ntt16-radix4-192"],
  ["amns-seq-128", "amns-semi-512"],
  ["amns-semi-1024", "arch2-toy"],
  ["amns-semi-1024", "fmlm3-toy-tight"],
  ["amns-semi-1024", "ntt16-radix4-192"],
  ["amns-semi-128", "strassen-toy"],
  ["amns-seq-128", "fmlm3-toy-five"],
])("%s and %s find operands", async (ids) => {
  const multipliers = await Promise.all(ids.map(load));
  const operands = sharedOperands(multipliers, seededRandom(1n));
  // A problem is looked for after the search, which here runs in place.
  for (const multiplier of multipliers) expect(problemsOf(multiplier, operands)).toEqual([]);
});

test("only a modulus that fits is searched for", async () => {
  const amns = await load("amns-seq-128");
  const searches = (m) => needsSearch(amns, { x: 0n, y: 0n, m });
  expect([2n ** 61n - 1n, 2n ** 200n + 1n, 0n, 239n].map(searches)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

describe("utilisation", () => {
  // Blakley's one adder works in every cycle of the product.
  test.for(TOYS.filter((id) => id !== "blakley-toy"))(
    "of %s is read from signals that rise and fall",
    async (id) => {
      const [racer] = (await race([id])).racers;
      expect(utilisation(racer, 0, racer.length)).toBeGreaterThan(0.1);
      expect(utilisation(racer, 0, racer.length)).toBeLessThan(1);
    },
  );

  test.for([
    ["arch2-toy", 5 * 3, "iterations × words"],
    ["tenca-koc-toy", 5 * 4, "iterations × words"],
    ["mcivor-toy", 5, "iterations"],
    ["blakley-toy", 8, "iterations"],
    ["ntt16-ctfnt-toy", 3 * 8, "transforms × butterflies"],
    ["amns-seq-toy", 3 * 4 * 2, "banks × states × clocks"],
  ])("of %s adds up to %d %s", async ([id, work]) => {
    const [racer] = (await race([id])).racers;
    expect(racer.busy.reduce((sum, count) => sum + count)).toBe(work);
  });
});

describe("the clock", () => {
  test("changes the winner with the axis", async () => {
    const { racers, models } = await race(["blakley-256", "serial-256"]);
    const places = (clock) => racers.map((racer) => clock.placeOf(racer, racers));
    expect(places(new RaceClock(models, "cycles"))).toEqual([1, 2]);

    const clock = new RaceClock(models, "time");
    const [slower, faster] = models.map(estimatedMhz);
    expect(places(clock)).toEqual([2, 1]);
    expect(clock.reading(clock.ticksFor(racers[0], 200))).toBeCloseTo(200 / slower, 3);
    expect(racers.map((racer) => clock.cyclesBy(racer, 100))).toEqual([
      Math.floor((100 * slower) / faster),
      100,
    ]);
    const lastTick = clock.lastTick(racers);
    expect(clock.cyclesBy(racers[0], lastTick - 1)).toBe(racers[0].length - 1);
    expect(clock.cyclesBy(racers[0], lastTick)).toBe(racers[0].length);
  });

  test("stays in cycles without an estimated rate, and shares a tied place", async () => {
    const { racers, models } = await race(["arch2-toy", "arch2-toy"]);
    const clock = new RaceClock(models, "time");
    expect(clock.axis).toBe("cycles");
    expect(racers.map((racer) => clock.placeOf(racer, racers))).toEqual([1, 1]);
  });
});

test.for([
  ["models=arch2-toy,nope,harris-toy", 'no model named "nope"', 2],
  ["models=arch2-toy", "needs 2 models", 2],
  [`models=${TOYS.slice(0, 5)}`, `leaves out ${TOYS[4]}`, 4],
  ["x=3&m=7", "gives no y", 3],
  ["x=3&y=2.5&m=7", "y is not a number", 3],
  ["axis=space", "not one of cycles, time", 3],
  ["cycle=-1", "not a whole number", 3],
  ["cycle=1&cycle=2", "more than once", 3],
  ["constructor=1", "unknown field", 3],
])("the link %s says what is wrong with it", ([query, complaint, count]) => {
  const { setup, damage } = read(query);
  expect(damage.join(" ")).toContain(complaint);
  expect(modelsOf(setup)).toHaveLength(count);
});
