import { Ring } from "../../../designs/fmlm3/ring.ts";
import { at, range } from "../../../math/arrays.ts";
import { allOnes, splitWords } from "../../../math/bits.ts";
import { mod, modInverse, montgomeryProduct } from "../../../math/modular.ts";
import type { Values } from "../../../worksheets/worksheet.ts";
import type { Counterexample } from "./counterexample.ts";

// The sizes and the modulus of fmlm3-toy.
const TOY = {
  algorithm: 2,
  points: 8,
  digitBits: 2,
  ringBits: 8,
  butterflies: 1,
  coreBits: 4,
} as const;
const N = 65_521n;
const R = allOnes(16);
const Q = R + 2n;
const N_PRIME = R - modInverse(N, R);
const RING = new Ring(TOY);

function digitsOf(value: bigint): bigint[] {
  return splitWords(value, TOY.digitBits, TOY.points);
}

function joinSigned(coefficients: bigint[]): bigint {
  return coefficients.reduceRight((sum, value) => (sum << BigInt(TOY.digitBits)) + value, 0n);
}

/** Steps 12 and 13. */
function invertNegacyclic(spectrum: bigint[]): bigint {
  const residues = RING.scale("NCT_INVERSE", RING.transform("NCT_INVERSE", spectrum));
  const boundStep = 2n * allOnes(TOY.digitBits) ** 2n;
  return joinSigned(
    residues.map((value, n) => (value > boundStep * BigInt(n + 1) ? value - RING.size : value)),
  );
}

/** Algorithm 2, with `sumOf` for its steps 8 to 14. */
function product({ x, y }: Values<"x" | "y">, sumOf: (m: bigint) => bigint): bigint {
  const m = (x * y * N_PRIME) % R;
  const s = mod(-sumOf(m) * modInverse(2n, Q), Q);
  const t = s % 2n === (x * y + m * N) % 2n ? s : s + Q;
  return t >= N ? t - N : t;
}

const PRODUCT = {
  asks: `What is x·y·R^{−1} mod N, for N = ${N} and R = 2^{16} − 1?`,
  fields: { x: [0n, N - 1n], y: [0n, N - 1n] },
  truth: ({ x, y }: Values<"x" | "y">): bigint => montgomeryProduct(x, y, R, N),
} as const;

const wrongSpectrum: Counterexample<"x" | "y"> = {
  ...PRODUCT,
  work({ x, y }, asPrinted) {
    const spectrumOf = (kind: "CT" | "NCT", a: bigint, b: bigint, plus?: bigint[]): bigint[] =>
      RING.multiplyAdd(RING.transform(kind, digitsOf(a)), RING.transform(kind, digitsOf(b)), plus);
    return product({ x, y }, (m) => {
      const z1 = spectrumOf("CT", y, (x * N_PRIME) % R);
      const z4 = spectrumOf("NCT", m, N, spectrumOf("NCT", x, y));
      return invertNegacyclic(asPrinted ? z1 : z4);
    });
  },
};

const secondModulus: Counterexample<"x" | "y"> = {
  ...PRODUCT,
  work: ({ x, y }, asPrinted) => product({ x, y }, (m) => (x * y + m * N) % (asPrinted ? R : Q)),
};

const wrappedIndex: Counterexample<"x" | "y"> = {
  ...PRODUCT,
  asks: "What is x·y mod 2^{16} + 1, from eight base-4 digits each?",
  work({ x, y }, asPrinted) {
    const [xs, ys] = [digitsOf(x), digitsOf(y)];
    const term = (n: number, i: number): bigint => {
      if (i <= n) return at(xs, i) * at(ys, n - i);
      return -at(xs, i) * (ys[n + TOY.points - (asPrinted ? 1 : i)] ?? 0n);
    };
    const coefficient = (n: number): bigint => xs.reduce((sum, _, i) => sum + term(n, i), 0n);
    return mod(joinSigned(range(TOY.points).map(coefficient)), Q);
  },
  truth: ({ x, y }) => (x * y) % Q,
};

const squareRoot: Counterexample<"v"> = {
  asks: "What is A²? It should be 2.",
  fields: { v: [3n, 7n] },
  work({ v }, asPrinted) {
    const a = 2n ** (2n ** (v - 3n)) * (2n ** (2n ** (v - 2n)) - 1n);
    return (a * a) % (2n ** (2n ** (asPrinted ? v : v - 1n)) + 1n);
  },
  truth: () => 2n,
};

type Shape = Values<"v" | "u">;

const SHAPE_FIELDS = { v: [3n, 8n], u: [1n, 128n] } as const;

/** Whether the largest coefficient of a product of two or three numbers survives a ring. */
function survives({ v, u }: Shape, factors: bigint, c: number): string {
  const largest = 2n ** (v * (factors - 1n)) * allOnes(Number(u)) ** factors;
  return largest <= 2n ** BigInt(c * 2 ** Number(v)) ? "it fits" : "it overflows";
}

function leastC(bits: bigint, v: bigint, round: (value: number) => number = Math.ceil): number {
  const ratio = Number(bits) / 2 ** Number(v);
  return ratio <= 0.5 ? 0.5 : round(ratio);
}

const RING_QUESTION = {
  asks: "Does the largest coefficient fit the ring that the rule chooses, for P = 2^{v} digits of u bits?",
  fields: SHAPE_FIELDS,
  truth: (): string => "it fits",
};

const floorForCeiling: Counterexample<"v" | "u"> = {
  ...RING_QUESTION,
  work: ({ v, u }, asPrinted) =>
    survives({ v, u }, 3n, leastC(2n * v + 3n * u, v, asPrinted ? Math.floor : Math.ceil)),
};

const algorithmChoice: Counterexample<"v" | "u"> = {
  ...RING_QUESTION,
  work({ v, u }, asPrinted) {
    const points = 2 ** Number(v);
    const [forTwo, forThree] = [v + 2n * u + 1n, 2n * v + 3n * u];
    const c = leastC(forTwo, v);
    const ceilingsAgree =
      Math.ceil(Number(forThree) / points) === Math.ceil(Number(forTwo) / points);
    const takesThree = asPrinted ? ceilingsAgree : forThree <= c * points;
    return survives({ v, u }, takesThree ? 3n : 2n, c);
  },
};

export const FMLM3: Record<string, Counterexample> = {
  "wrong-spectrum": wrongSpectrum,
  "second-modulus": secondModulus,
  "wrapped-index": wrappedIndex,
  "square-root": squareRoot,
  "floor-for-ceiling": floorForCeiling,
  "algorithm-choice": algorithmChoice,
};
