// Other people's parameter sets and primes, from the folder that VECTORS names.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { brokenCondition } from "../../web/src/designs/amns/parameter-set.ts";
import { magnitude } from "../../web/src/designs/amns/polynomial.ts";
import { convertIn, convertOut, workOutProduct } from "../../web/src/designs/amns/reference.ts";
import { parseSet } from "../../web/src/designs/amns/set-text.ts";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { range } from "../../web/src/math/arrays.ts";
import { randomBelow, seededRandom } from "../../web/src/math/random.ts";
import { load } from "../support/models.ts";

function readVectors(file) {
  if (!process.env.VECTORS) throw new Error("Set VECTORS to the folder of known answers.");
  return JSON.parse(readFileSync(join(process.env.VECTORS, file), "utf8"));
}

const published = readVectors("amns-published.json").sets;
const primes = readVectors("moduli.json").filter(
  ({ kind, bits }) => kind === "curve-prime" || bits === 1024,
);

test("there are sets and primes to check", () => {
  expect(published).toHaveLength(12);
  expect(primes.length).toBeGreaterThan(0);
});

describe.each(published)("the published set $name", (entry) => {
  const set = parseSet(JSON.stringify(entry));
  const { p, n, rho, phi } = set;

  test("meets every condition", () => {
    expect(brokenCondition(set)).toBeUndefined();
  });

  test("multiplies in the reference, and stays below ρ", () => {
    const random = seededRandom(p);
    let chain = range(n).map(() => rho - 1n);
    for (const y of range(50).map(() => randomBelow(p, random))) {
      const x = convertOut(chain, set);
      chain = workOutProduct(chain, convertIn(y, set), set).s;
      expect((convertOut(chain, set) * phi) % p).toBe((x * y) % p);
      expect(chain.filter((value) => magnitude(value) >= rho)).toEqual([]);
    }
  });
});

test.for(["amns-seq-512", "amns-semi-512"])("%s runs the published set with n = 8", async (id) => {
  const entry = published.find(({ n }) => n === 8);
  const m = BigInt(entry.p);
  const run = runProduct(await load(id), { x: m - 1n, y: m / 3n, m, set: JSON.stringify(entry) });
  expect(run.divergence).toBeUndefined();
  expect(run.frame(0).given("gamma")).toBe(BigInt(entry.gamma));
});

test.for(primes)("$name runs on the smallest model that is wide enough", async (prime) => {
  const [{ id }] = CATALOG.filter(
    ({ design, bits }) => design === "amns-semi" && bits >= prime.bits,
  ).sort((a, b) => a.bits - b.bits);
  const m = BigInt(`0x${prime.m}`);
  expect(runProduct(await load(id), { x: m - 1n, y: m / 3n, m }).divergence).toBeUndefined();
});
