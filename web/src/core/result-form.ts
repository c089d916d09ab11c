// How the words that the host reads make the result, found by trying the design's decoder.
import { modulusOf } from "../designs/design.ts";
import { HOST_WORD_BITS } from "../engine/host.ts";
import { at, range } from "../math/arrays.ts";
import { mod } from "../math/modular.ts";
import { seededRandom } from "../math/random.ts";
import type { Case } from "./cases.ts";

/** The result's digits, lowest first, each in `parts` words. */
export interface NumberForm {
  kind: "number";
  digitBits: number;
  parts: number;
}

/** The bits of a word that count. The top one of a signed field counts negatively. */
export interface Field {
  bits: number;
  isSigned: boolean;
}

/** The result is the sum of each word's field times a weight, modulo m. */
export interface WeightedForm {
  kind: "weighted";
  fields: Field[];
}

export type ResultForm = NumberForm | WeightedForm;

const TRIALS = 4;

function decodeAlone({ job }: Case, index: number, word: bigint): bigint {
  return job.decode(job.reads.map((_, other) => (other === index ? word : 0n)));
}

export function weightsOf(sample: Case): bigint[] {
  return sample.job.reads.map((_, index) => decodeAlone(sample, index, 1n));
}

function* numberLayouts(count: number): Generator<Pick<NumberForm, "digitBits" | "parts">> {
  for (let parts = 1; parts <= count; parts++) {
    if (count % parts !== 0) continue;
    for (const less of range(HOST_WORD_BITS)) {
      yield { parts, digitBits: parts * HOST_WORD_BITS - less };
    }
  }
}

function numberForm({ job }: Case, trials: bigint[][]): NumberForm | undefined {
  const decoded = trials.map((words) => job.decode(words));
  for (const { digitBits, parts } of numberLayouts(job.reads.length)) {
    const offsetOf = (index: number): bigint =>
      BigInt(Math.floor(index / parts) * digitBits + (index % parts) * HOST_WORD_BITS);
    const numberOf = (words: bigint[]): bigint =>
      words.reduce((sum, word, index) => sum + (word << offsetOf(index)), 0n);
    if (trials.every((words, trial) => numberOf(words) === decoded[trial])) {
      return { kind: "number", digitBits, parts };
    }
  }
  return undefined;
}

function weightedForm(sample: Case, trials: bigint[][]): WeightedForm {
  const m = modulusOf(sample.operands);
  const weights = weightsOf(sample);
  const fields = weights.map((weight, index): Field => {
    const valueOfBit = (bit: number): bigint => decodeAlone(sample, index, 1n << BigInt(bit));
    const bits = range(HOST_WORD_BITS).findLastIndex((bit) => valueOfBit(bit) !== 0n) + 1;
    return {
      bits,
      isSigned: bits > 0 && valueOfBit(bits - 1) !== (weight << BigInt(bits - 1)) % m,
    };
  });
  const sumOf = (words: bigint[]): bigint =>
    fields.reduce((sum, { bits, isSigned }, index) => {
      const word = at(words, index);
      const field = isSigned ? BigInt.asIntN(bits, word) : BigInt.asUintN(bits, word);
      return sum + field * at(weights, index);
    }, 0n);
  if (trials.some((words) => mod(sumOf(words), m) !== sample.job.decode(words))) {
    throw new Error("A testbench cannot check a result that is not linear in the words read.");
  }
  return { kind: "weighted", fields };
}

export function findResultForm(sample: Case): ResultForm {
  const random = seededRandom(1n);
  const trials = range(TRIALS).map(() => sample.job.reads.map(() => random(HOST_WORD_BITS)));
  return numberForm(sample, trials) ?? weightedForm(sample, trials);
}
