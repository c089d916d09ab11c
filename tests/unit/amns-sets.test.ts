// Finding, storing, refusing and pasting parameter sets.
import { describe, expect, test } from "vitest";
import storedSets from "../../content/amns-sets.json";
import moduli from "../../content/moduli.json";
import { generateSet, isPlain } from "../../web/src/designs/amns/generator.ts";
import { brokenCondition, oneSignedSum } from "../../web/src/designs/amns/parameter-set.ts";
import { magnitude, multiplyModE } from "../../web/src/designs/amns/polynomial.ts";
import { setFromJson } from "../../web/src/designs/amns/set-text.ts";
import { mostRho, phiOf, shapeKey, shapeOf } from "../../web/src/designs/amns/shape.ts";
import { CATALOG, requireModel } from "../../web/src/designs/catalog.ts";
import { findProblems } from "../../web/src/designs/operands.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { range } from "../../web/src/math/arrays.ts";
import { bitLength } from "../../web/src/math/bits.ts";
import { isProbablePrime } from "../../web/src/math/prime-field.ts";
import { load } from "../support/models.ts";

const REGENERATE = "Run `npx tsx scripts/amns-sets.ts`.";

async function problemOf(id, operands) {
  const { model, design } = await load(id);
  return findProblems(model.info, design, { x: 0n, y: 0n, ...operands })[0];
}

describe.each(CATALOG.filter(({ design }) => design === "amns-seq"))("the sets of $id", (info) => {
  const shape = shapeOf(info);
  const sets = storedSets[shapeKey(shape)].map(setFromJson);

  test("are sound and fit the model", () => {
    for (const set of sets) {
      expect(brokenCondition(set)).toBeUndefined();
      expect([set.n, set.phi]).toEqual([shape.n, phiOf(shape)]);
      expect(set.rho).toBeLessThanOrEqual(mostRho(shape));
      expect(Math.abs(Number(set.lambda))).toBeLessThanOrEqual(shape.mostLambda);
    }
  });

  test("are what the generator finds", () => {
    for (const set of [sets[0], sets.at(-1)]) {
      expect(generateSet(set.p, shape).set, REGENERATE).toEqual(set);
    }
  });

  test("hold every standard prime that is narrow enough, for both designs", async () => {
    const primes = moduli.primes.map(({ value }) => BigInt(value));
    for (const id of [info.id, info.id.replace("seq", "semi")]) {
      const { design } = await load(id);
      for (const p of primes.filter((prime) => bitLength(prime) <= info.bits)) {
        expect(design.parameterSets.isKnown(p), REGENERATE).toBe(true);
        expect(design.refuseModulus(p)).toBeUndefined();
      }
    }
  });
});

test("every odd prime of 8 bits has a sound set on the toy", () => {
  const primes = range(256).slice(3).map(BigInt).filter(isProbablePrime);
  expect(primes).toHaveLength(53);
  for (const p of primes) {
    const { set } = generateSet(p, shapeOf(requireModel("amns-seq-toy")));
    expect(brokenCondition(set), String(p)).toBeUndefined();
  }
});

test.for([
  ["amns-seq-128", 275n, 5n, 2n ** 35n],
  ["amns-seq-128", 5003n, 6n, 2n ** 40n / 38n + 1n],
  ["amns-seq-256", 587n, 5n, 2n ** 35n],
])("%s has a tight set where it has no plain one: 2^bits − %s", ([id, less, lambda, rho]) => {
  const shape = shapeOf(requireModel(id));
  const { set } = generateSet(2n ** BigInt(shape.bits) - less, shape);
  expect(set).toMatchObject({ lambda, rho });
  expect([brokenCondition(set), isPlain(set, shape)]).toEqual([undefined, false]);
});

test.for([3n, -2n])("the tight bound is the largest coefficient of Q·M, for λ = %s", (lambda) => {
  const corners = range(16).map((bits) => range(4).map((i) => BigInt((bits >> i) & 1)));
  for (const m of [
    [7n, -5n, 3n, -2n],
    [-9n, -1n, 4n, 0n],
    [1n, 2n, 3n, 4n],
  ]) {
    const sizes = corners.flatMap((q) => multiplyModE(q, m, lambda).map(magnitude));
    expect(Number(oneSignedSum(m, lambda))).toBe(Math.max(...sizes.map(Number)));
  }
});

test("a search reports its progress, and its outcome can come from a Worker", async () => {
  const multiplier = await load("amns-semi-256");
  const sets = multiplier.design.parameterSets;
  const m = 2n ** 224n - 2n ** 96n + 1n;
  const reports = [];
  const outcome = sets.search(m, (progress) => reports.push(progress));
  expect(reports.at(-1).message).toMatch(/^λ = -1: reducing lattice 1 of 4/);
  expect(sets.isKnown(m)).toBe(false);
  sets.remember(m, structuredClone(outcome));
  expect(sets.isKnown(m)).toBe(true);
  expect(runProduct(multiplier, { x: m - 2n, y: 3n, m }).matches).toBe(true);
});

describe("a modulus is refused", () => {
  test.for([
    ["amns-seq-toy", 1n, "needs an odd prime m, but m is 1", 3n],
    ["amns-seq-toy", 2n, "needs an odd prime m, but m is 2", 3n],
    ["amns-seq-toy", 221n, "221 is composite: 13 divides it", 223n],
    ["amns-seq-toy", 254n, "254 is composite: 2 divides it", 251n],
    ["amns-semi-128", 43n * 47n, "2021 is composite: it fails the Miller–Rabin test", 2027n],
    ["amns-semi-512", 2n ** 400n, "is composite", 2n ** 512n - 569n],
  ])("on %s if it is %s, and a prime is offered", async ([id, m, cause, prime]) => {
    const { message, offer } = await problemOf(id, { m });
    expect(message).toContain(cause);
    expect(offer.operands).toEqual({ m: prime });
  });

  test("if it is too large, and a wider model is offered", async () => {
    const { message, offer } = await problemOf("amns-semi-512", { m: 2n ** 521n - 1n });
    expect(message).toContain("521 bits, too wide");
    expect(offer.model).toBe("amns-semi-1024");
  });

  test.for(["seq", "semi"])("if no set fits amns-%s-128, with what was tried", async (design) => {
    const m = 2n ** 128n - 6299n;
    const { message, offer } = await problemOf(`amns-${design}-128`, { m });
    expect(message).toContain("Tried every |λ| ≤ 15");
    expect(message).toContain("λ = -4, 6, -9, 10, 14, -15, 1, but none of their 14 lattices");
    expect(offer.model).toBe(`amns-${design}-256`);
    expect(await problemOf(offer.model, { m })).toBeUndefined();
  });
});

describe("a pasted set", () => {
  // Written out, since sets in this form are kept in files and links.
  const VERSION_1 =
    '{"version":1,"p":"251","n":4,"gamma":"51","lambda":-2,"rho":"16","phi":"512",' +
    '"M":["-5","0","0","-2"],"Mprime":["77","480","344","174"]}';
  const changed = (fields) => JSON.stringify({ ...JSON.parse(VERSION_1), ...fields });

  test("reads back as it was exported", async () => {
    const { parameterSets } = (await load("amns-seq-toy")).design;
    expect(parameterSets.describe({ m: 251n }).text).toBe(VERSION_1);
    expect(parameterSets.describe({ m: 251n, set: VERSION_1 }).text).toBe(VERSION_1);
  });

  test("is what runs, and one without a version and for another φ is refitted", async () => {
    const multiplier = await load("amns-semi-toy");
    const polynomials = { M: [1, 0, 0, 2], Mprime: [15, 8, 68, 98] };
    const fields = { name: "by hand", p: 17, n: 4, gamma: 2, lambda: -1, rho: 16, phi: "0x80" };
    const set = JSON.stringify({ ...fields, ...polynomials });
    const run = runProduct(multiplier, { x: 5n, y: 7n, m: 17n, set });
    expect(run.divergence).toBeUndefined();
    const last = run.frame(run.lastCycle);
    const m = range(4).map((k) => last.read(`operands.memory.column[${k}].words_q[3]`));
    expect(m).toEqual([1n, 0n, 0n, 2n]);
    expect(last.given("phi")).toBe(512n);
  });

  test.for([
    ["{", "A set must be JSON"],
    ["[1]", "A set must be a JSON object"],
    [changed({ version: 2 }), "version must be 1"],
    [changed({ gamma: undefined }), "gamma is missing"],
    [changed({ rho: "sixteen" }), "rho must be a whole number"],
    [changed({ phi: 2 ** 64 }), "phi must be a whole number"],
    [changed({ M: [1, 2.5] }), "M[1] must be a whole number"],
    [changed({ M: "1,2" }), "M must be a list"],
    [changed({ p: 241 }), "is for p = 241, but m is 251"],
    [changed({ n: 8 }), "n = 8 coefficients, but this model has 4"],
    [changed({ lambda: 249 }), "this model holds |λ| ≤ 7"],
    [changed({ M: [-5, 0, 0] }), "must have n = 4 coefficients"],
    [changed({ gamma: 302 }), "γ must lie between 0 and p"],
    [changed({ gamma: 52 }), "γ^n ≡ λ (mod p) fails"],
    [changed({ M: [-5, 1, 0, -2] }), "M(γ) ≡ 0 (mod p) fails"],
    [changed({ phi: 500 }), "φ must be a power of two"],
    [changed({ Mprime: [589, 480, 344, 174] }), "M′ must lie from 0 to φ − 1"],
    [changed({ Mprime: [78, 480, 344, 174] }), "M·M′ ≡ −1 (mod E, φ) fails"],
    [changed({ rho: 4 }), "A product could reach ρ = 4"],
    [changed({ rho: 128 }), "A product could reach ρ = 128"],
  ])("%s is refused: %s", async ([set, cause]) => {
    const problem = await problemOf("amns-seq-toy", { m: 251n, set });
    expect(problem).toMatchObject({ operand: "set", message: expect.stringContaining(cause) });
  });

  test("is refused for a composite, even if that is m", async () => {
    const problem = await problemOf("amns-seq-toy", { m: 221n, set: changed({ p: 221 }) });
    expect(problem.message).toContain("p must be an odd prime");
  });

  test("is refused if it is sound, but made for wider coefficients", async () => {
    const m = 2n ** 64n - 2n ** 32n + 1n;
    const { text } = (await load("amns-seq-128")).design.parameterSets.describe({ m });
    const refusal = (await load("amns-seq-toy")).design.parameterSets.refuseSet(text, m);
    expect(refusal).toContain("its M is too large for this model");
  });
});
