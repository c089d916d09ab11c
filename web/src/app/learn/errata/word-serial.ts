import { bitLength } from "../../../math/bits.ts";
import { mod, montgomeryProduct } from "../../../math/modular.ts";
import { demandResidues, type Values } from "../../../worksheets/worksheet.ts";
import type { Counterexample } from "./counterexample.ts";

type Name = "x" | "y" | "m";

const WORD_BITS = 2;
const MOST = 65_535n;

interface Variation {
  /** The bit of the stored sum that q is taken from. */
  parityBit?: bigint;
  /** What reaches the next iteration of a sum. */
  store?(sum: bigint): bigint;
}

/** Z of the radix-2 loop. Like the paper's PEs, it stores each sum before halving it. */
function radix2(operands: Values<Name>, variation: Variation = {}): bigint {
  demandResidues(operands);
  const { x, y, m } = operands;
  const { parityBit = 1n, store = (sum) => sum } = variation;
  let stored = 0n;
  for (let i = 0n; i < bitLength(m); i++) {
    const row = ((x >> i) & 1n) * y;
    const q = (row ^ (stored >> parityBit)) & 1n;
    stored = store((stored >> 1n) + row + q * m);
  }
  return stored >> 1n;
}

/** Z of the radix-4 loop, whose counter runs 0, 2, 4, …. */
function radix4(operands: Values<Name>, digitIndex: (counter: bigint) => bigint): bigint {
  demandResidues(operands);
  const { x, y, m } = operands;
  let s = 0n;
  for (let i = 0n; i < bitLength(m); i += 2n) {
    const t = s + ((x >> (2n * digitIndex(i))) & 3n) * y;
    s = (t + mod(-t * m, 4n) * m) / 4n;
  }
  return s;
}

/** The bits in all e words. */
function wordBits(m: bigint): number {
  return WORD_BITS * Math.ceil((bitLength(m) + 1) / WORD_BITS);
}

const PRODUCT = {
  asks: "What is x·y·2^{−n} mod m, where n is the bit length of m?",
  fields: { x: [0n, MOST], y: [0n, MOST], m: [3n, MOST] },
  truth: ({ x, y, m }: Values<Name>): bigint =>
    montgomeryProduct(x, y, 1n << BigInt(bitLength(m)), m),
} as const;

export const WORD_SERIAL: Record<string, Counterexample<Name>> = {
  "final-subtraction": {
    ...PRODUCT,
    work(operands, asPrinted) {
      const z = radix2(operands);
      const subtracts = asPrinted ? z > operands.m : z >= operands.m;
      return subtracts ? z - operands.m : z;
    },
  },
  "quotient-bit": {
    ...PRODUCT,
    work: (operands, asPrinted) =>
      radix2(operands, { parityBit: asPrinted ? 0n : 1n }) % operands.m,
  },
  "top-word": {
    ...PRODUCT,
    work(operands, asPrinted) {
      const lowBits = wordBits(operands.m) - WORD_BITS;
      const oneBitUp = (sum: bigint): bigint => 2n * sum - BigInt.asUintN(lowBits, sum);
      return radix2(operands, asPrinted ? { store: oneBitUp } : {}) % operands.m;
    },
  },
  "top-carry": {
    ...PRODUCT,
    work(operands, asPrinted) {
      const kept = wordBits(operands.m) + (asPrinted ? 0 : 1);
      return radix2(operands, { store: (sum) => BigInt.asUintN(kept, sum) }) % operands.m;
    },
  },
  "digit-index": {
    ...PRODUCT,
    asks: "What is x·y·4^{−⌈n/2⌉} mod m, where n is the bit length of m?",
    work: (operands, asPrinted) => radix4(operands, (i) => (asPrinted ? i : i / 2n)) % operands.m,
    truth: ({ x, y, m }) => montgomeryProduct(x, y, 4n ** BigInt(Math.ceil(bitLength(m) / 2)), m),
  },
  "odd-width": {
    ...PRODUCT,
    asks: "Multiply the radix-4 result by the stated factor. Is that x·y mod m?",
    work(operands, asPrinted) {
      const n = bitLength(operands.m);
      const shift = asPrinted ? n : 2 * Math.ceil(n / 2);
      return (radix4(operands, (i) => i / 2n) << BigInt(shift)) % operands.m;
    },
    truth: ({ x, y, m }) => (x * y) % m,
  },
};

export const QUEUE_PASSES: Counterexample = {
  asks: "How many cycles does Architecture 1 take for n = 1024, w = 16 and p = 16?",
  fields: {},
  work(_, asPrinted) {
    const [n, e, p] = [1024, 65, 16];
    const k = Math.floor((asPrinted ? n : n - 1) / p);
    return n + k * (e - p) + e - 1;
  },
  model: "arch1-1024-p16",
  count: "compute",
};
