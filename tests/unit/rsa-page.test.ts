import { createPublicKey, verify } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import signed from "../../content/rsa-signature.json";
import { stretchAt } from "../../web/src/app/rsa/chain/stretch.ts";
import { EXAMPLES } from "../../web/src/app/rsa/examples.ts";
import { formatLink, openingExperiment, parseLink } from "../../web/src/app/rsa/link.ts";
import { compareBlock } from "../../web/src/app/rsa/signature.ts";
import {
  METHODS,
  productCount,
  productsBefore,
} from "../../web/src/designs/exponentiation-steps.ts";
import { modPow } from "../../web/src/math/modular.ts";

describe("links", () => {
  test.for(EXAMPLES)("restore a changed experiment of $slug", (example) => {
    const experiment = {
      ...openingExperiment(example),
      model: "mcivor-4096",
      method: "ladder",
      values: { ...example.values, m: 2n ** 99n + 1n },
      message: example.message && "a & b = 100% ü\n<i>#?",
      stage: example.stages.length,
      bit: 0,
      totals: "load",
    };
    const published = expect.arrayContaining(experiment.published);
    expect(parseLink(formatLink(experiment))).toEqual({
      experiment: { ...experiment, published },
      damage: [],
    });
  });

  test("keep an emptied message empty", () => {
    const { experiment } = parseLink("#/rsa/signature");
    expect(parseLink(formatLink({ ...experiment, message: "" })).experiment.message).toBe("");
  });

  const exponents = EXAMPLES.flatMap((example) =>
    example.stages.map(({ exponent }) => [example.slug, exponent]),
  );
  test.for(exponents)("of %s withhold a long %s, unless it came in one", ([slug, name]) => {
    const secret = 2n ** 32n + 0xabcdefn;
    const { experiment } = parseLink(`#/rsa/${slug}`);
    const link = formatLink({ ...experiment, values: { ...experiment.values, [name]: secret } });
    expect(link).toContain(`&${name}=withheld`);
    const { [name]: _, ...others } = experiment.values;
    expect(parseLink(link)).toEqual({ experiment: { ...experiment, values: others }, damage: [] });
    expect(formatLink(parseLink(link).experiment)).toContain(`&${name}=withheld`);

    const given = parseLink(link.replace("withheld", String(secret))).experiment;
    expect(formatLink(given)).toContain(`&${name}=${secret}`);
  });

  test("never hold the exponent of the game, but may set it", () => {
    const { experiment } = parseLink("#/rsa/activity?exponent=hidden&e=693");
    expect(experiment.values.e).toBe(693n);
    expect(formatLink(experiment)).not.toMatch(/[?&]e=/);
    expect(parseLink(formatLink(experiment)).experiment.values.e.toString(2)).toHaveLength(10);
  });

  test("a bare address opens the toy, and one with an exponent takes its numbers", () => {
    expect(parseLink("#/rsa").experiment.example.slug).toBe("toy");
    expect(parseLink("#/rsa?x=2&e=0x10&m=29").experiment.values).toEqual({ x: 2n, e: 16n, m: 29n });
  });

  test.for([
    ["#/rsa/nothing", /no example named "nothing"/],
    ["#/rsa/toy?model=arch9", /no model named "arch9"/],
    ["#/rsa/toy?e=eleven", /e is not a number/],
    ["#/rsa/toy?e=11&e=3", /more than once/],
    ["#/rsa/toy?method=guess", /not one of square-and-multiply, ladder/],
    ["#/rsa/toy?stage=3", /no stage 3/],
    ["#/rsa/toy?bit=-1", /not a whole number/],
    ["#/rsa/toy?constructor=%", /unknown field "constructor"/],
  ])("%s names its damage, and opens", ([hash, message]) => {
    const { experiment, damage } = parseLink(hash);
    expect(damage).toEqual([expect.stringMatching(message)]);
    expect(experiment).toEqual(parseLink("#/rsa").experiment);
  });
});

describe("the signature", () => {
  const [s, e, m] = [signed.s, signed.e, signed.m].map(BigInt);
  const agreement = (opened, message) =>
    compareBlock(opened, m, message).map(({ found, wanted }) => found === wanted);

  test("is one that OpenSSL accepts", () => {
    const bytes = (value) => Buffer.from(value.toString(16).padStart(512, "0"), "hex");
    const jwk = { kty: "RSA", n: bytes(m).toString("base64url"), e: "AQAB" };
    const key = createPublicKey({ key: jwk, format: "jwk" });
    expect(verify("sha256", Buffer.from(signed.message), key, bytes(s))).toBe(true);
  });

  test("holds for its message alone, and every bit of the block counts", () => {
    const opened = modPow(s, e, m);
    expect(agreement(opened, signed.message)).toEqual([true, true, true]);
    expect(agreement(opened, `${signed.message} `)).toEqual([true, true, false]);
    for (let bit = 0n; bit < 2048n; bit++) {
      expect(agreement(opened ^ (1n << bit), signed.message)).toContain(false);
    }
  });

  test("needs a modulus with room for eight bytes of ff", () => {
    expect(compareBlock(0n, 2n ** 488n - 1n, "")).toBeUndefined();
    expect(compareBlock(0n, 2n ** 488n + 1n, "")[0].wanted).toBe(`0001${"ff".repeat(8)}00`);
  });
});

test("paging through a chain, either way, shows every product", () => {
  const exponents = fc.oneof(fc.bigInt(0n, 3n), fc.bigInt(0n, 2n ** 70n));
  const settings = [exponents, fc.constantFrom(...METHODS), fc.integer({ min: 5, max: 20 })];
  const pages = fc.property(...settings, (e, method, slots) => {
    const seen = { later: new Set(), earlier: new Set() };
    const show = (bit, way) => {
      const stretch = stretchAt(e, method, slots, bit);
      expect(stretch.count).toBeLessThanOrEqual(slots);
      const first = productsBefore(e, method, stretch.from);
      for (let slot = 0; slot < stretch.count; slot++) seen[way].add(first + slot);
      return stretch;
    };
    let stretch = show(undefined, "later");
    while (stretch.to > 0) stretch = show(stretch.to - 1, "later");
    stretch = show(0, "earlier");
    while (stretch.earlier !== undefined) stretch = show(stretch.earlier, "earlier");
    const count = productCount(e, method);
    expect([seen.later.size, seen.earlier.size]).toEqual([count, count]);
  });
  fc.assert(pages, { seed: 9, numRuns: 200 });
});
