// `npx tsx scripts/amns-sets.ts` writes content/amns-sets.json: the sets that open at once.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readModelSpecs } from "../wasm/build/families.ts";
import { ROOT } from "../wasm/build/paths.ts";
import { generateSet, isPlain } from "../web/src/designs/amns/generator.ts";
import type { ParameterSet } from "../web/src/designs/amns/parameter-set.ts";
import { setToJson } from "../web/src/designs/amns/set-text.ts";
import { type Shape, shapeKey, shapeOf } from "../web/src/designs/amns/shape.ts";
import { allOnes, bitLength } from "../web/src/math/bits.ts";
import { isProbablePrime } from "../web/src/math/prime-field.ts";
import { randomOdd, seededRandom } from "../web/src/math/random.ts";

const DRAWN_PRIMES = 3;

const named: { primes: { value: string }[] } = JSON.parse(
  readFileSync(join(ROOT, "content", "moduli.json"), "utf8"),
);

/** The set of the first prime that has a plain one, going from `start` in steps of `step`. */
function firstSet(start: bigint, step: bigint, shape: Shape): ParameterSet {
  for (let p = start; ; p += step) {
    const set = isProbablePrime(p) && generateSet(p, shape).set;
    if (set && isPlain(set, shape)) return set;
  }
}

/** The named primes, both ends of the model's width and a few between them; the largest first. */
function setsOf(shape: Shape): ParameterSet[] {
  const { bits } = shape;
  const random = seededRandom(BigInt(bits));
  const sets = [
    ...named.primes
      .map(({ value }) => BigInt(value))
      .filter((p) => bitLength(p) <= bits)
      .flatMap((p) => generateSet(p, shape).set ?? []),
    firstSet(allOnes(bits), -2n, shape),
    firstSet(allOnes(bits - 1) + 2n, 2n, shape),
    ...Array.from({ length: DRAWN_PRIMES }, () => firstSet(randomOdd(bits, random), -2n, shape)),
  ];
  return [...new Map(sets.map((set) => [set.p, set])).values()].sort((a, b) => Number(b.p - a.p));
}

const shapes = readModelSpecs(["amns-seq"]).map(({ info }) => shapeOf(info));
const stored = shapes.map((shape) => [shapeKey(shape), setsOf(shape).map(setToJson)]);
const path = join(ROOT, "content", "amns-sets.json");
writeFileSync(path, `${JSON.stringify(Object.fromEntries(stored), null, 2)}\n`);
console.log(`Wrote ${path}. Run \`npm run format\` before committing it.`);
