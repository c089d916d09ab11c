// The two papers that transform modulo 2^64 − 2^32 + 1.
import { at, range } from "../../../math/arrays.ts";
import { allOnes, bitLength, joinWords, reverseBits, splitWords } from "../../../math/bits.ts";
import { mod, modInverse, modPow, montgomeryProduct } from "../../../math/modular.ts";
import { directTransform, solinasPrime } from "../../../math/ntt.ts";
import { demandResidues } from "../../../worksheets/worksheet.ts";
import type { Counterexample } from "./counterexample.ts";

const P = solinasPrime(32);

const reduction: Counterexample<"x"> = {
  asks: "What is x mod p?",
  fields: { x: [0n, allOnes(128)] },
  work({ x }, asPrinted) {
    const [d = 0n, c = 0n, b = 0n, a = 0n] = splitWords(x, 32, 4);
    const shifted = (b + c) << 32n;
    return mod((asPrinted ? shifted * a : shifted - a) - b + d, P);
  },
  truth: ({ x }) => x % P,
};

const DIGIT_BITS = 24;
const POINTS = 256;

const operandWidth: Counterexample = {
  asks: "Square the top bit of the widest operand. Is that bit of the product in its place?",
  fields: {},
  work(_, asPrinted) {
    const topBit = DIGIT_BITS * (asPrinted ? POINTS : POINTS / 2) - 1;
    // A transform of 256 points multiplies modulo 2^(24·256) − 1.
    const place = bitLength(modPow(1n << BigInt(topBit), 2n, allOnes(DIGIT_BITS * POINTS))) - 1;
    return place === 2 * topBit ? "in place" : `bit ${place}, not ${2 * topBit}`;
  },
  truth: () => "in place",
};

const SMALL = { p: 17n, root: 2n, stages: 3, digitBits: 2 };

function smallDigits(x: bigint): bigint[] {
  return splitWords(x, SMALL.digitBits, 2 ** SMALL.stages);
}

const twiddleOrder: Counterexample<"x"> = {
  asks: "What is the spectrum of x's eight base-4 digits, modulo 17 with ω = 2, in bit-reversed order?",
  fields: { x: [0n, 65_535n] },
  work({ x }, asPrinted) {
    const { p, root, stages } = SMALL;
    const a = smallDigits(x);
    for (let span = a.length / 2; span >= 1; span /= 2) {
      for (const j of range(a.length).filter((index) => (index & span) === 0)) {
        const group = Math.floor(j / (2 * span));
        const exponent = asPrinted ? group : reverseBits(group, stages - 1);
        const product = modPow(root, BigInt(exponent), p) * at(a, j + span);
        [a[j], a[j + span]] = [mod(at(a, j) + product, p), mod(at(a, j) - product, p)];
      }
    }
    return a.join(" ");
  },
  truth({ x }) {
    const spectrum = directTransform(smallDigits(x), SMALL.root, SMALL.p);
    return spectrum.map((_, k) => at(spectrum, reverseBits(k, SMALL.stages))).join(" ");
  },
};

const prime: Counterexample<"a"> = {
  asks: "What is a^{p−1} mod p? For a prime, Fermat says 1.",
  fields: { a: [1n, 65_535n] },
  work({ a }, asPrinted) {
    const p = asPrinted ? 0xf_ffff_ffff_0000_0001n : 0xffff_ffff_0000_0001n;
    return modPow(a, p - 1n, p);
  },
  truth: () => 1n,
};

const root: Counterexample<"k"> = {
  asks: "What is ω^{32k} mod p? The 32-point butterfly takes it to be 64^{k}.",
  fields: { k: [0n, 31n] },
  work({ k }, asPrinted) {
    const omega = asPrinted ? modPow(7n, (P - 1n) / 1024n, P) : 0x05fe_eae6_4f2b_9c26n;
    return modPow(omega, 32n * k, P);
  },
  truth: ({ k }) => modPow(64n, k, P),
};

const WIDTH = 16;
const R = 1n << BigInt(WIDTH);

const sumWidth: Counterexample<"x" | "y" | "m"> = {
  asks: "What is x·y·2^{−16} mod m?",
  fields: { x: [0n, R - 1n], y: [0n, R - 1n], m: [3n, R - 1n] },
  work({ x, y, m }, asPrinted) {
    demandResidues({ x, y, m });
    const u = mod(-x * y * modInverse(m, R), R);
    const halves = splitWords(x * y + u * m, WIDTH, 3);
    const c = joinWords(halves.slice(1, asPrinted ? 2 : 3), WIDTH);
    return c >= m ? c - m : c;
  },
  truth: ({ x, y, m }) => montgomeryProduct(x, y, R, m),
};

export const TRANSFORMS: Record<string, Counterexample> = {
  "solinas-reduction": reduction,
  "operand-width": operandWidth,
  "twiddle-order": twiddleOrder,
  "nine-fs": prime,
  "root-of-unity": root,
  "sum-width": sumWidth,
};
