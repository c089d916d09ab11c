// `npx tsx tests/benchmark/amns-generator.ts MODULI.json`: the generator's CPU time on each prime
// of a list of `{name, m}` (m in hex), on the smallest model that is wide enough. Then the share
// of random full-width primes that each model takes.
import { readFileSync } from "node:fs";
import { readModelSpecs } from "../../wasm/build/families.ts";
import { generateSet, isPlain } from "../../web/src/designs/amns/generator.ts";
import { brokenCondition } from "../../web/src/designs/amns/parameter-set.ts";
import { shapeOf } from "../../web/src/designs/amns/shape.ts";
import { range } from "../../web/src/math/arrays.ts";
import { bitLength } from "../../web/src/math/bits.ts";
import { isProbablePrime } from "../../web/src/math/prime-field.ts";
import { randomOdd, seededRandom } from "../../web/src/math/random.ts";

const RANDOM_PRIMES = { 128: 1000, 256: 300, 512: 20, 1024: 10 };

const [path] = process.argv.slice(2);
if (!path) throw new Error("Usage: npx tsx tests/benchmark/amns-generator.ts MODULI.json");

const shapes = readModelSpecs(["amns-seq"])
  .filter(({ info }) => !info.toy)
  .map(({ info }) => shapeOf(info))
  .sort((a, b) => a.bits - b.bits);

/** What a user waits for: the primality test and the search. */
function timedSearch(p, shape) {
  const before = process.cpuUsage();
  if (!isProbablePrime(p)) throw new Error(`0x${p.toString(16)} is not prime.`);
  const { set } = generateSet(p, shape);
  const { user, system } = process.cpuUsage(before);
  const broken = set && brokenCondition(set);
  if (broken) throw new Error(broken);
  return { set, ms: Math.round((user + system) / 1000) };
}

function randomPrime(bits, random) {
  for (;;) {
    const candidate = randomOdd(bits, random);
    if (isProbablePrime(candidate)) return candidate;
  }
}

const named = JSON.parse(readFileSync(path, "utf8")).flatMap(({ name, m }) => {
  const p = BigInt(`0x${m}`);
  const shape = shapes.find(({ bits }) => bits >= bitLength(p));
  if (!shape) return [];
  const { set, ms } = timedSearch(p, shape);
  if (!set) process.exitCode = 1;
  return { name, model: shape.bits, λ: set ? Number(set.lambda) : "no set", "CPU ms": ms };
});
console.table(named);

const drawn = shapes.map((shape) => {
  const random = seededRandom(BigInt(shape.bits));
  const searches = range(RANDOM_PRIMES[shape.bits]).map(() =>
    timedSearch(randomPrime(shape.bits, random), shape),
  );
  return {
    model: shape.bits,
    "random primes": searches.length,
    "with a plain set": searches.filter(({ set }) => set && isPlain(set, shape)).length,
    "with a set": searches.filter(({ set }) => set).length,
    "most CPU ms": Math.max(...searches.map(({ ms }) => ms)),
  };
});
console.table(drawn);
