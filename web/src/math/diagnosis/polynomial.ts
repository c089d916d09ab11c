// Names the mistake behind a wrong product of polynomials.
import { at, range } from "../arrays.ts";
import { bitLength, reverseBits } from "../bits.ts";
import { mod, modInverse, modPow } from "../modular.ts";
import { polynomialProduct, type TransformRing } from "../polynomial.ts";
import type { Diagnosis } from "./diagnose.ts";

type Coefficients = readonly bigint[];

interface Suspect extends Diagnosis {
  gives: Coefficients;
}

const MONTGOMERY_BITS = [16, 32, 64];

/** `blocks` of neighbouring coefficients, in the order of their numbers with the bits reversed. */
function bitReversed(values: Coefficients, blocks: number): Coefficients {
  const [size, bits] = [values.length / blocks, Math.log2(blocks)];
  return values.map((_, place) =>
    at(values, reverseBits(Math.floor(place / size), bits) * size + (place % size)),
  );
}

/** What comes of transforming with one root and back with another: X^k for X, block by block. */
function withRootChanged(
  values: Coefficients,
  k: number,
  { n, q, layers }: TransformRing,
): Coefficients {
  const blocks = 2 ** layers;
  const size = n / blocks;
  const moved = range(n).map(() => 0n);
  for (const [place, value] of values.entries()) {
    const degree = (Math.floor(place / size) * k) % (2 * blocks);
    moved[(degree % blocks) * size + (place % size)] = degree < blocks ? value : mod(-value, q);
  }
  return moved;
}

function* scalings(right: Coefficients, { n, q, layers }: TransformRing): Generator<Suspect> {
  const times = (factor: bigint): Coefficients => right.map((value) => (value * factor) % q);
  const blocks = 2n ** BigInt(layers);
  const text = `Every coefficient is ${blocks} times too large: the inverse transform lacks its factor 1/${blocks}.`;
  yield { kind: "missing-scale", text, gives: times(blocks) };
  if (Number(blocks) < n) {
    const halved = `Every coefficient is halved: this transform has ${layers} layers, so its inverse divides by ${blocks}, not by ${n}.`;
    yield { kind: "missing-scale", text: halved, gives: times(modInverse(2n, q)) };
  }
  // A Montgomery factor is wider than q.
  for (const bits of MONTGOMERY_BITS.filter((width) => width >= bitLength(q))) {
    const r = modPow(2n, BigInt(bits), q);
    for (const [sign, factor] of [
      ["", r],
      ["−", modInverse(r, q)],
    ] as const) {
      const left = `Every coefficient has the factor 2^{${sign}${bits}} mod q, which a Montgomery multiplication has left.`;
      yield { kind: "montgomery-factor", text: left, gives: times(factor) };
    }
  }
}

function* suspects(
  x: Coefficients,
  y: Coefficients,
  right: Coefficients,
  ring: TransformRing,
): Generator<Suspect> {
  const { n, q, layers, root } = ring;
  const cyclic = `It is the cyclic product, modulo X^{${n}} − 1. What passes degree ${n - 1} must come back negated, which takes a root of twice the order.`;
  yield { kind: "cyclic-product", text: cyclic, gives: polynomialProduct(x, y, ring, 1n) };
  for (const blocks of new Set([n, 2 ** layers])) {
    const reverse = (values: Coefficients): Coefficients => bitReversed(values, blocks);
    const text = "The coefficients are right, but in bit-reversed order.";
    yield { kind: "bit-reversed", text, gives: reverse(right) };
    const misread = polynomialProduct(reverse(x), reverse(y), ring);
    const inputs = "It is the product of x and y with their coefficients in bit-reversed order.";
    yield { kind: "bit-reversed", text: inputs, gives: misread };
    yield { kind: "bit-reversed", text: inputs, gives: reverse(misread) };
  }
  yield* scalings(right, ring);
  for (let k = 3; k < 2 ** (layers + 1); k += 2) {
    const other = modPow(root, BigInt(k), q);
    const text = `The coefficients are right but moved, as when the transform and its inverse use different roots, such as ${other} and ${root}.`;
    yield { kind: "other-root", text, gives: withRootChanged(right, k, ring) };
  }
}

/** `actual` may be signed, and may leave out the zeros at its top. */
export function diagnosePolynomial(
  x: Coefficients,
  y: Coefficients,
  actual: Coefficients,
  ring: TransformRing,
): Diagnosis {
  const { n, q } = ring;
  if (actual.length > n) {
    return {
      kind: "unknown",
      text: `It has ${actual.length} coefficients, but the ring has ${n}.`,
    };
  }
  const right = polynomialProduct(x, y, ring);
  const reduced = range(n).map((degree) => mod(actual[degree] ?? 0n, q));
  const differing = (values: Coefficients): number[] =>
    range(n).filter((degree) => values[degree] !== reduced[degree]);
  const [first, ...others] = differing(right);
  if (first === undefined) {
    const large = actual.findIndex((value) => value >= q || value <= -q);
    if (large < 0) return { kind: "correct", text: "It is right." };
    const text = `It is right modulo q, but coefficient ${large} is ${actual[large]}, and not reduced.`;
    return { kind: "no-final-subtraction", text };
  }
  for (const { gives, ...diagnosis } of suspects(x, y, right, ring)) {
    if (differing(gives).length === 0) return diagnosis;
  }
  const more = others.length > 0 ? `, and ${others.length} more differ` : "";
  const text = `Coefficient ${first} is ${reduced[first]}, not ${right[first]}${more}. No usual mistake gives that.`;
  return { kind: "unknown", text };
}
