// One product of two polynomials as the engine runs it: the memory image and the checkpoints.

import type { Checkpoint } from "../../engine/checkpoint.ts";
import type { Job } from "../../engine/host.ts";
import {
  HOST_WORD_BITS,
  type HostImage,
  type HostProgram,
  type HostWrite,
  hostAddress,
  hostWordCount,
  regionWords,
} from "../../engine/host.ts";
import { at, range } from "../../math/arrays.ts";
import { bitLength, joinWords, splitWords } from "../../math/bits.ts";
import { rememberLast } from "../../math/memo.ts";
import { mod } from "../../math/modular.ts";
import { isProbablePrime } from "../../math/prime-field.ts";
import type { Operands } from "../design.ts";
import {
  type Bank,
  coefficientCheckpoint,
  coefficientName,
  type Hardware,
  hasLambdaInFactor,
  MEMORY_ROWS,
  productCheckpoint,
  S,
  type Term,
  termAt,
  termName,
} from "./hardware.ts";
import type { ParameterSet } from "./parameter-set.ts";
import type { AmnsParameterSets } from "./parameter-sets.ts";
import { magnitude, normOf, type Polynomial } from "./polynomial.ts";
import { type AmnsWorking, convertOut, workOutProduct } from "./reference.ts";

// As in `amns_pkg.sv`.
const FIRST_CONSTANT_ROW = 2;
const LAMBDA_REGION = 5;
const CHUNK_BITS = 3;

const MOST_COFACTOR = 20_000;

function chunkAddress(row: number, k: number, chunk: number): number {
  return hostAddress(row, (k << CHUNK_BITS) | chunk);
}

function rowWrites(firstRow: number, rows: Polynomial[], { r }: Hardware): HostWrite[] {
  const count = hostWordCount(r + 1);
  const writes: HostWrite[] = [];
  for (const [row, polynomial] of rows.entries()) {
    for (const [k, value] of polynomial.entries()) {
      splitWords(BigInt.asUintN(r + 1, value), HOST_WORD_BITS, count).forEach((word, chunk) => {
        writes.push({ address: chunkAddress(firstRow + row, k, chunk), data: Number(word) });
      });
    }
  }
  return writes;
}

/** What the host writes after A and B, and what it reads: the same for every product. */
const fixedProgram = rememberLast((set: ParameterSet, hardware: Hardware): HostProgram => {
  const { n, w } = hardware;
  const lambda = Number(BigInt.asUintN(HOST_WORD_BITS, set.lambda));
  const chunks = range(hostWordCount(w));
  return {
    writes: [
      ...rowWrites(FIRST_CONSTANT_ROW, [set.mPrime, set.m], hardware),
      { address: hostAddress(LAMBDA_REGION, 0), data: lambda },
    ],
    reads: range(n).flatMap((k) =>
      chunks.map((chunk) => chunkAddress(MEMORY_ROWS.indexOf(S), k, chunk)),
    ),
  };
});

/** The image has no p. But M is 0 at γ, so p divides M's norm, and leaves little of it. */
export function operandsIn(
  image: HostImage,
  { n, r, bits }: Hardware,
  sets: AmnsParameterSets,
): Operands[] {
  const count = hostWordCount(r + 1);
  if (image.size !== 4 * n * count + 1) return [];
  const [a = [], b = [], , m = []] = range(4).map((row) =>
    range(n).map((k) =>
      BigInt.asIntN(
        r + 1,
        joinWords(regionWords(image, row, k << CHUNK_BITS, count), HOST_WORD_BITS),
      ),
    ),
  );
  const norm = magnitude(
    normOf(m, BigInt.asIntN(HOST_WORD_BITS, regionWords(image, LAMBDA_REGION)[0] ?? 0n)),
  );
  const cofactors = range(MOST_COFACTOR)
    .map((k) => BigInt(k + 1))
    .filter((k) => norm % k === 0n);
  const divisors = [
    ...cofactors.map((k) => norm / k),
    ...sets.moduli.filter((p) => norm % p === 0n),
  ];
  return [...new Set(divisors)]
    .filter((p) => p > 2n && bitLength(p) <= bits && isProbablePrime(p) && !sets.refuseModulus(p))
    .map((p) => {
      const set = sets.setFor({ x: 0n, y: 0n, m: p });
      return { x: convertOut(a, set), y: convertOut(b, set), m: p };
    });
}

/** The polynomial S, from the words that the host read. */
function resultOf(words: bigint[], { n, w }: Hardware): Polynomial {
  const count = hostWordCount(w);
  return range(n).map((k) =>
    BigInt.asIntN(w, joinWords(words.slice(k * count, (k + 1) * count), HOST_WORD_BITS)),
  );
}

/** An event gives one value, so every unit has a checkpoint of its own for its products. */
function bankCheckpoints(
  bank: Bank,
  working: AmnsWorking,
  set: ParameterSet,
  { w, r }: Hardware,
): Checkpoint[] {
  const u = { c: working.a, q: working.c, r: working.q }[bank.id];
  const v = { c: working.b, q: set.mPrime, r: set.m }[bank.id];
  const decode = ([bits = 0n]: bigint[]): bigint => BigInt.asIntN(w + r, bits);
  const productOf = (term: Term): bigint => {
    const factor = at(v, term.j) * (hasLambdaInFactor(bank, term) ? set.lambda : 1n);
    const product = at(u, term.i) * factor;
    return bank.id === "q" ? mod(product, set.phi) : product;
  };
  const [multiply, add, index] = [
    bank.signal("multiply"),
    bank.signal("add"),
    bank.signal("index"),
  ];

  const products = range(bank.n).map(
    (unit): Checkpoint => ({
      id: productCheckpoint(bank, unit),
      label: (step) => termName(bank, termAt(bank, step, unit)),
      strobe: { [multiply]: 1 },
      index: { signals: [index] },
      signals: [bank.unit(unit, "multiplier.product")],
      decode: ([bits = 0n]) => bank.productOf(bits),
      expected: range(bank.n).map((step) => productOf(termAt(bank, step, unit))),
    }),
  );
  const coefficients = working[bank.id].map(
    (value, k): Checkpoint => ({
      id: coefficientCheckpoint(bank.id, k),
      label: () => coefficientName(bank.result, k),
      strobe: { [add]: 1, [index]: bank.kind === "mac" ? bank.n - 1 : k },
      signals: [bank.kind === "mac" ? bank.unit(k, "sum") : bank.signal("sum")],
      decode,
      expected: [value],
    }),
  );
  return [...products, ...coefficients];
}

function resultCheckpoints(s: Polynomial, { w }: Hardware): Checkpoint[] {
  return s.map((value, k) => ({
    id: coefficientCheckpoint("s", k),
    label: () => coefficientName(S, k),
    strobe: { [`store[${k}]`]: 1 },
    signals: [`add_shift.unit[${k}].s`],
    decode: ([bits = 0n]) => BigInt.asIntN(w, bits),
    expected: [value],
  }));
}

/** The coefficients of a and b must be below ρ. */
export function planProduct(
  a: Polynomial,
  b: Polynomial,
  set: ParameterSet,
  hardware: Hardware,
): Job {
  const { n, banks } = hardware;
  const { p, gamma, rho, phi } = set;
  const { writes, reads } = fixedProgram(set, hardware);

  return {
    writes: rowWrites(0, [a, b], hardware).concat(writes),
    reads,
    decode: (words) => convertOut(resultOf(words, hardware), set),
    given: { p, gamma, rho, phi },
    get checkpoints() {
      const working = workOutProduct(a, b, set);
      return [
        ...banks.flatMap((bank) => bankCheckpoints(bank, working, set, hardware)),
        ...resultCheckpoints(working.s, hardware),
      ];
    },
    finishStates: [],
    cycleLimit: 16 * n,
  };
}
