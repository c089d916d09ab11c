// The small formats that users type or keep: faults, AMNS sets and files for $readmemh.
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatSet, parseSet } from "../../web/src/designs/amns/set-text.ts";
import { cornerVectors } from "../../web/src/designs/corner-vectors.ts";
import { formatFault, parseFault } from "../../web/src/engine/faults.ts";
import { InputError } from "../../web/src/input/errors.ts";
import { load } from "../support/models.ts";

const faults = fc.record({
  signal: fc.stringMatching(/^[a-z][\w.[\]]{0,20}$/),
  bit: fc.nat(999_999_999),
  cycle: fc.nat(999_999_999),
  value: fc.constantFrom(undefined, 0, 1),
});

const integer = fc.bigInt({ min: -(2n ** 300n), max: 2n ** 300n });
const polynomial = fc.array(integer, { maxLength: 4 });
const sets = fc.record({
  p: integer,
  n: fc.nat(20),
  gamma: integer,
  lambda: fc.bigInt({ min: -99n, max: 99n }),
  rho: integer,
  phi: integer,
  m: polynomial,
  mPrime: polynomial,
});

const FORMATS = [
  { name: "a fault", values: faults, format: formatFault, parse: parseFault },
  { name: "a parameter set", values: sets, format: formatSet, parse: parseSet },
];

test.for(FORMATS)("$name reads back as it was written", ({ values, format, parse }) => {
  const property = fc.property(values, (value) => {
    expect(parse(format(value))).toEqual(value);
  });
  fc.assert(property, { seed: 1 });
});

test.for(FORMATS)("$name that is scribbled on is read or refused", ({ values, format, parse }) => {
  const scribble = fc.string({ unit: fc.constantFrom(...'":@=,[]{}-.e9 x'), maxLength: 3 });
  const property = fc.property(values, fc.nat(), scribble, (value, place, text) => {
    const written = format(value);
    const at = place % written.length;
    let read = value;
    try {
      read = parse(written.slice(0, at) + text + written.slice(at + 1));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return;
    }
    expect(parse(format(read))).toEqual(read);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a file for $readmemh holds the words that it declares, and true products", async () => {
  const multiplier = await load("arch2-toy-16");
  const r = multiplier.design.factor.value;
  const property = fc.property(fc.bigInt(0n, 2n ** 49n), fc.nat(9), (seed, count) => {
    const text = cornerVectors(multiplier, { seed, count });
    const lines = text.match(/^[^/\n].*/gm);
    expect(text).toContain(`logic [15:0] vectors[0:${4 * lines.length - 1}];`);
    for (const line of lines) {
      expect(line).toMatch(/^([\da-f]{4} ){3}[\da-f]{4}$/);
      const [x, y, m, result] = line.split(" ").map((word) => BigInt(`0x${word}`));
      expect((result * r) % m).toBe((x * y) % m);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
