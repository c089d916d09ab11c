import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exponentiate } from "../../web/src/designs/exponentiation.ts";
import { TRANSFORMS, vectorsOf } from "../../web/src/designs/lattice/lattice/hardware.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { range } from "../../web/src/math/arrays.ts";
import { reverseBits } from "../../web/src/math/bits.ts";
import { diagnosePolynomial } from "../../web/src/math/diagnosis/polynomial.ts";
import { mod, modInverse, modPow } from "../../web/src/math/modular.ts";
import { parseList, parsePolynomial } from "../../web/src/math/parse-coefficients.ts";
import { formatList, pack, polynomialProduct } from "../../web/src/math/polynomial.ts";
import { load, randomCases } from "../support/models.ts";

const KEM = { n: 256, q: 3329n, layers: 7, root: 17n };
const TOY = { n: 8, q: 17n, layers: 3, root: 3n };

/** By the standards' definition: the remainders modulo X^size − root^(2·BitRev(i) + 1). */
function spectrumOf(f, { n, q, layers, root }) {
  const size = n >> layers;
  return range(2 ** layers).flatMap((i) => {
    const point = modPow(root, BigInt(2 * reverseBits(i, layers) + 1), q);
    const parts = range(size).map((offset) => f.filter((_, degree) => degree % size === offset));
    return parts.map((part) => part.reduceRight((value, next) => (value * point + next) % q, 0n));
  });
}

/** The reverse of that, with any root. */
function polynomialOf(spectrum, { n, q, layers, root }) {
  const [blocks, size] = [2 ** layers, n >> layers];
  const [back, scale] = [modInverse(root, q), modInverse(BigInt(blocks), q)];
  return range(n).map((degree) => {
    const terms = range(blocks).map((i) => {
      const exponent = (2 * reverseBits(i, layers) + 1) * Math.floor(degree / size);
      return spectrum[i * size + (degree % size)] * modPow(back, BigInt(exponent), q);
    });
    return (terms.reduce((sum, term) => sum + term) * scale) % q;
  });
}

test("the schoolbook product negates what wraps round", () => {
  const product = polynomialProduct([1n, 2n, 3n, 4n], [5n, 6n, 7n, 8n], { n: 4, q: 101n });
  expect(product).toEqual([-56n, -36n, 2n, 60n].map((value) => mod(value, 101n)));
});

test.for(["lattice-toy-pairs", "mlkem-bf4", "mldsa-bf1"])(
  "%s: the spectrum is the standards', in their order",
  async (id) => {
    const multiplier = await load(id);
    const { polynomials } = multiplier.design;
    const [operands] = randomCases(multiplier, 1);
    const { ring } = polynomials;
    const units = multiplier.model.info.rtl.B;
    const machine = { ...ring, units, steps: ring.n / (2 * units) };
    const start = runProduct(multiplier, operands).frame(0);
    const spectrum = vectorsOf(machine, TRANSFORMS[0]).at(-1);
    expect(range(ring.n).map((position) => spectrum(start, position).actual)).toEqual(
      spectrumOf(polynomials.coefficients(operands.x), ring),
    );
  },
);

describe("a list of coefficients", () => {
  test.for([
    "[1, 2, 0, -3]",
    "1 2 0 −3",
    "1,2,0,-3,\r\n",
    "1\n2\n0\n-3\n",
    "1;2;0;-3",
    "(1, +2, 0, -0x3)",
    "const int16_t a[4] = {\n  1, 2, /* zero */ 0, -3 // top\n};",
    "array([ 1,  2,  0, -3], dtype=int16)",
    "x = np.array([1, 2, 0, -3])",
    "'{12'd1, 12'h2, 0, -3}",
  ])("%j", (text) => {
    expect(parsePolynomial(text, TOY)).toEqual({ value: pack([1n, 2n, 0n, 14n]) });
  });

  test.for([
    ["", /Coefficient 0 is missing/],
    ["[1, , 2]", /Coefficient 1 is missing/],
    ["[1, 17]", /Coefficient 1 is 17, but must lie between −17 and 17/],
    ["1 2 3 4 5 6 7 8 9", /9 coefficients, but room for 8/],
    ["[1, 2, ..., 8]", /shortened/],
    ["1 + 2*x", /Coefficient 1 is "\+"/],
    ["[1.5]", /Coefficient 0 is "1.5"/],
    ["0010 0003", /Coefficient 0: .*leading zero/i],
    ["[[1, 2], [3]]", /Coefficient 0/],
  ])("%j is refused", ([text, message]) => {
    expect(parsePolynomial(text, TOY).error).toMatch(message);
  });

  test("reads back as it is written", () => {
    const lists = fc.array(fc.bigInt(0n, 8380416n), { minLength: 1 });
    const property = fc.property(lists, fc.constantFrom("dec", "hex", "bin"), (list, radix) => {
      expect(parseList(formatList(list, radix))).toEqual({ value: list });
    });
    fc.assert(property, { seed: 22, numRuns: 50 });
  });
});

describe("the diagnosis", () => {
  const { n, q } = KEM;
  const x = range(n).map((i) => BigInt(i * i + 7) % q);
  const y = range(n).map((i) => BigInt(i ** 3 + 11 * i + 1) % q);
  const right = polynomialProduct(x, y, KEM);
  const times = (factor) => right.map((value) => (value * factor) % q);

  test.for([
    ["correct", () => right.map((value) => (value > q / 2n ? value - q : value))],
    ["no-final-subtraction", () => right.with(5, right[5] + q)],
    ["cyclic-product", () => polynomialProduct(x, y, KEM, 1n)],
    ["bit-reversed", () => range(n).map((i) => right[reverseBits(i, 8)])],
    ["bit-reversed", () => range(n).map((i) => right[2 * reverseBits(i >> 1, 7) + (i % 2)])],
    ["missing-scale", () => times(128n)],
    ["missing-scale", () => times(1665n)],
    ["montgomery-factor", () => times(2285n)],
    ["montgomery-factor", () => times(169n)],
    [
      "other-root",
      () => polynomialOf(spectrumOf(right, { ...KEM, root: modPow(17n, 5n, q) }), KEM),
    ],
    ["unknown", () => right.with(9, (right[9] + 1n) % q)],
  ])("%s", ([kind, actual]) => {
    expect(diagnosePolynomial(x, y, actual(), KEM).kind).toBe(kind);
  });
});

test("a polynomial model takes no modulus, and no exponent", async () => {
  const multiplier = await load("lattice-toy");
  expect(() => runProduct(multiplier, { x: 1n, y: 1n, m: 17n })).toThrow("has q = 17 built in");
  expect(() => exponentiate(multiplier, { x: 1n, e: 3n, m: 17n })).toThrow(
    "multiplies polynomials",
  );
});
