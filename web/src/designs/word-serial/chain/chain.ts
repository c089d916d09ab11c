// Where things are in the three tops of Architecture 2: a chain with one PE for each word.

import { at, range } from "../../../math/arrays.ts";
import { rememberAll } from "../../../math/memo.ts";
import {
  binaryTaskValues,
  carryEdge,
  type Mapping,
  recorded,
  shiftEdge,
  sumEdge,
} from "../mapping.ts";
import type { Pe } from "../pe.ts";
import type { Sizes } from "../words.ts";

export interface ChainPe extends Pe {
  type: "D" | "E" | "F";
}

/** What tells the tops apart. */
export interface ChainKind {
  /** The bits of X that an iteration takes. */
  digitBits: 1 | 2;
  /** The paths of PE 0, of its adder, and of the instance that makes the quotient. */
  headUnit: string;
  head: string;
  quotientUnit: string;
  /** The name that the adders give the known bits of S. */
  knownBits: string;
  /** Whether it has no final subtraction, and overlaps its products. */
  isStreaming?: boolean;
}

export const RADIX_2: ChainKind = {
  digitBits: 1,
  headUnit: "pe_d",
  head: "pe_d.core",
  quotientUnit: "pe_d",
  knownBits: "s_i",
};

export interface Chain extends ChainKind {
  sizes: Sizes;
  iterations: number;
  pes: ChainPe[];
}

function peAt(index: number, count: number, kind: ChainKind): ChainPe {
  const type = index === 0 ? "D" : index === count - 1 ? "F" : "E";
  const path = { D: kind.head, E: `pe[${index}].core`, F: "pe_f" }[type];
  const sumInput = type === "F" ? "shifted" : kind.knownBits;
  return {
    index,
    type,
    path: type === "D" ? kind.headUnit : path,
    adderPath: path,
    signal: rememberAll((name) => `${path}.${name.replace(/^s_i/, sumInput)}`),
    fresh: `active_q[${index + 1}]`,
    sums: `sum ${index}`,
    carries: `carry ${index}`,
    taskAfter: (iteration) => ({ iteration, word: index }),
  };
}

export function chainOf(sizes: Sizes, kind: ChainKind): Chain {
  const iterations = Math.ceil(sizes.n / kind.digitBits);
  const pes = range(sizes.e).map((index) => ({
    ...peAt(index, sizes.e, kind),
    iterationsEach: iterations,
  }));
  return { ...kind, sizes, pes, iterations };
}

export function chainMapping({ pes, sizes, iterations, digitBits }: Chain, products = 1): Mapping {
  const place: Mapping["place"] = ({ iteration, word }) => ({ pe: at(pes, word), turn: iteration });
  const words = recorded(place, "sums");
  return {
    pes,
    iterations: products * iterations,
    iterationsEach: iterations,
    words: sizes.e,
    cut: "word",
    place,
    letter: ({ word }) => at(pes, word).type,
    edges: [
      sumEdge(words, sizes.w),
      carryEdge(recorded(place, "carries"), digitBits + 1),
      shiftEdge(words, digitBits, true),
    ],
    values: binaryTaskValues(({ index }) => index < sizes.e - 1),
  };
}
