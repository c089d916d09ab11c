// The write-it-yourself exercises. Each has its solution, and so its ports, in the file of its module.
import type { Rung, Values } from "../../../web/src/exercises/ladder/rung.ts";
import { range } from "../../../web/src/math/arrays.ts";
import { splitWords } from "../../../web/src/math/bits.ts";
import { cornerCases, type Factors, randomCases } from "../../../web/src/math/hard-cases.ts";
import { mod } from "../../../web/src/math/modular.ts";
import { randomBelow, seededRandom } from "../../../web/src/math/random.ts";

const Q = 3329n;
const RANDOM_CASES = 3000;
const WORD_BITS = 8;
const WORDS = 4;

const cut = BigInt.asUintN;

function hardCases(bits: number, moduli?: bigint[]): Required<Factors>[] {
  const space = { bits, r: 1n, moduli };
  const random = randomCases(space, seededRandom(1n));
  return [...cornerCases(space), ...range(RANDOM_CASES).map(() => random.next().value)];
}

/** With sums that land on m and beside it, and operands that are equal. */
function pairs(): Values[] {
  return hardCases(16).flatMap(({ x, y, m }) =>
    [y, mod(-x, m), mod(-x - 1n, m), x].map((other) => ({ a_i: x, b_i: other, m_i: m })),
  );
}

/** The inputs of one step of Montgomery's algorithm. */
function steps(bits: number): Values[] {
  const random = seededRandom(2n);
  return hardCases(bits).flatMap(({ x, y, m }) =>
    [0n, 1n].map((bit) => ({ s_i: x + random(1) * m, x_i: bit, y_i: y, m_i: m })),
  );
}

function step(
  { s_i = 0n, x_i = 0n, y_i = 0n, m_i = 0n }: Values,
  { bits = 64, q = (s_i + x_i * y_i) & 1n } = {},
): bigint {
  return cut(bits, s_i + x_i * y_i + q * m_i);
}

function wordsOfSteps(): Values[] {
  return steps(WORD_BITS * WORDS).flatMap(({ x_i = 0n, ...numbers }) =>
    range(WORDS).map((index) => {
      const words = Object.entries(numbers).map(([name, value]) => [
        name,
        splitWords(cut(WORD_BITS * WORDS, value), WORD_BITS, WORDS)[index],
      ]);
      return { first_i: BigInt(index === 0), x_i, ...Object.fromEntries(words) };
    }),
  );
}

function wordPe({ carryBits = 2, clearsCarry = true, holdsQ = true } = {}) {
  return (cycles: readonly Values[]): Values[] => {
    let [q, carry] = [0n, 0n];
    return cycles.map((inputs) => {
      const { first_i, s_i = 0n, x_i = 0n, y_i = 0n } = inputs;
      if (first_i || !holdsQ) q = (s_i + x_i * y_i) & 1n;
      const total = step(inputs, { q }) + (first_i && clearsCarry ? 0n : carry);
      carry = cut(carryBits, total >> BigInt(WORD_BITS));
      return { t_o: cut(WORD_BITS, total) };
    });
  };
}

function each(compute: (inputs: Values) => Values): (cycles: readonly Values[]) => Values[] {
  return (cycles) => cycles.map(compute);
}

function butterfly({ a_i = 0n, b_i = 0n, w_i = 0n }: Values, a = a_i): Values {
  return { plus_o: mod(a + w_i * b_i, Q), minus_o: mod(a - w_i * b_i, Q) };
}

function butterflies(): Values[] {
  const random = seededRandom(3n);
  return hardCases(12, [Q]).flatMap(({ x, y }) =>
    [randomBelow(Q, random), mod(x * y, Q), mod(-x * y, Q)].map((a) => ({
      a_i: a,
      b_i: x,
      w_i: y,
    })),
  );
}

function adder(bits: number): (cycles: readonly Values[]) => Values[] {
  return each(({ a_i = 0n, b_i = 0n, m_i = 1n }) => ({ sum_o: cut(bits, a_i + b_i) % m_i }));
}

function subtracter(
  addsM: (a: bigint, b: bigint) => boolean,
): (cycles: readonly Values[]) => Values[] {
  return each(({ a_i = 0n, b_i = 0n, m_i = 1n }) => ({
    difference_o: cut(16, a_i - b_i + (addsM(a_i, b_i) ? m_i : 0n)),
  }));
}

const rungs: Omit<Rung, "kind" | "solution" | "starter">[] = [
  {
    id: "write-mod-add",
    module: "mod_add",
    title: "A modular adder",
    text: "Add two residues modulo m, with no clock. The modulus may use all 16 bits.",
    explanation: "The sum is below 2m, so it needs 17 bits, and one subtraction is enough.",
    bench: {
      cycles: pairs,
      reference: adder(17),
      observe: ({ m_i }) => ({ m: m_i }),
      slips: [
        [
          adder(16),
          "The carry of a + b is lost: the sum needs 17 bits before it is compared with m.",
        ],
      ],
    },
  },
  {
    id: "write-mod-subtract",
    module: "mod_subtract",
    title: "A modular subtracter",
    text: "Subtract one residue from another modulo m, with no clock.",
    explanation:
      "The borrow says whether the difference is below 0, and so whether m must be added.",
    bench: {
      cycles: pairs,
      reference: subtracter((a, b) => a < b),
      observe: ({ m_i }) => ({ m: m_i }),
      slips: [
        [
          subtracter(() => false),
          "m is never added. An unsigned difference is never below 0: look at its borrow.",
        ],
        [
          subtracter((a, b) => cut(16, a - b) >= 1n << 15n),
          "Bit 15 of the difference is taken for its sign, but the borrow is bit 16.",
        ],
      ],
    },
  },
  {
    id: "write-montgomery-step",
    module: "montgomery_step",
    title: "One Montgomery step",
    text: "Add x_{i}·y to the sum, add m if that makes it even, and halve it. There is no clock.",
    explanation:
      "Before it is halved the sum can reach almost 4m, which takes 18 bits. After it, it is below 2m again.",
    bench: {
      cycles: () => steps(16),
      reference: each((inputs) => ({ s_o: step(inputs) >> 1n })),
      slips: [
        [
          each((inputs) => ({ s_o: step(inputs, { bits: 17 }) >> 1n })),
          "The sum is cut to 17 bits before it is halved, and it needs 18.",
        ],
        [
          each((inputs) => ({ s_o: step(inputs, { q: (inputs.s_i ?? 0n) & 1n }) >> 1n })),
          "q is taken from s alone. It must make s + x·y even.",
        ],
        [
          each((inputs) => ({ s_o: step(inputs, { bits: 17 }) })),
          "The sum is right, but it is not halved.",
        ],
      ],
    },
  },
  {
    id: "write-bit-serial",
    module: "bit_serial",
    title: "A bit-serial Montgomery multiplier",
    text: "Do one step in each cycle, for the 16 bits of x from the lowest, and then reduce the sum below m. Products follow each other without a reset.",
    explanation:
      "Start clears the sum and the counter. The sum ends below 2m, and may be m itself, so the comparison is >=.",
    budget: 20,
  },
  {
    id: "write-radix-4",
    module: "radix_4",
    title: "Twice as fast, in radix 4",
    text: "Compute the same product from two bits of x in each cycle. Now q is a digit from 0 to 3, which makes the sum a multiple of 4.",
    explanation:
      "q is −s/m mod 4, which depends on the two lowest bits alone. Before its shift the sum can reach almost 8m.",
    budget: 12,
  },
  {
    id: "write-word-pe",
    module: "word_pe",
    title: "A word-serial PE",
    text: "Form s + x_{i}·y + q·m a word at a time, from the lowest. Find q from the first words so that the sum is even, and keep it and the carry in registers. The shift is left to the next PE.",
    explanation:
      "Three words and a carry add up to less than 3·2^{8}, so the carry can be 2, and needs two bits.",
    bench: {
      cycles: wordsOfSteps,
      reference: wordPe(),
      slips: [
        [wordPe({ carryBits: 1 }), "The carry has one bit, but three words can carry 2."],
        [wordPe({ carryBits: 0 }), "The carry does not reach the next word."],
        [
          wordPe({ clearsCarry: false }),
          "The carry of the last word gets into the next number's first.",
        ],
        [
          wordPe({ holdsQ: false }),
          "q is worked out anew for each word. It belongs to the whole number: keep the first word's.",
        ],
      ],
    },
  },
  {
    id: "write-barrett",
    module: "barrett_reduce",
    title: "Barrett reduction",
    text: "Reduce a product modulo 3329, the prime of ML-KEM, with no clock. Estimate the quotient as z·μ/2^{k}, where μ = ⌊2^{k}/3329⌋ is a constant, and correct what is left.",
    explanation:
      "With k = 24 the estimate is at most 1 too small. So the remainder is below 2·3329, its lowest 13 bits are enough, and one subtraction ends it.",
    bench: {
      cycles: () => hardCases(12, [Q]).flatMap(({ x, y }) => [{ z_i: x * y }, { z_i: x * Q }]),
      reference: each(({ z_i = 0n }) => ({ r_o: z_i % Q })),
      observe: ({ z_i }) => ({ x: z_i, y: 1n, m: Q }),
    },
  },
  {
    id: "write-butterfly",
    module: "butterfly",
    title: "A pipelined butterfly",
    text: "Put it all together in the butterfly of an NTT modulo 3329. It takes new inputs in every cycle.",
    explanation:
      "While the product is on its way, a must wait in a register too. Adding 3329 before the subtraction keeps the difference from going below 0.",
    budget: 2,
    bench: {
      cycles: butterflies,
      reference: each((inputs) => butterfly(inputs)),
      observe: () => ({ m: Q }),
      slips: [
        [
          (cycles) => cycles.map((inputs, at) => butterfly(inputs, cycles[at + 1]?.a_i)),
          "a is a cycle ahead of w·b: it needs a register of its own.",
        ],
      ],
    },
  },
];

export default rungs;
