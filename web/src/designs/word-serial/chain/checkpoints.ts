import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at } from "../../../math/arrays.ts";
import { multiplyByWords, type Product } from "../reference.ts";
import { emptyWords, rowPitch, rowsOf, type Words } from "../words.ts";
import type { Chain } from "./chain.ts";

export interface ChainWorking {
  quotients: Uint8Array;
  /** `sums[j][i]` is word j of the sum of iteration i, before it is shifted. */
  sums: Words[];
  /** `carries[j][i]` is the carry out of that word. */
  carries: Words[];
  z: bigint;
}

/** The reference's values in the order in which each PE produces them. */
export function workOutChain(
  product: Product,
  { sizes, iterations, digitBits }: Chain,
): ChainWorking {
  const quotients = new Uint8Array(iterations);
  const pitch = rowPitch(iterations);
  const sums = emptyWords(sizes.e * pitch, sizes.w);
  const carries = new Uint8Array(sizes.e * pitch);
  const z = multiplyByWords(product, sizes, digitBits, (i, quotient, sum) => {
    quotients[i] = quotient;
    for (let j = 0; j < sum.words.length; j++) {
      sums[j * pitch + i] = sum.words[j] ?? 0;
      carries[j * pitch + i] = sum.carries[j] ?? 0;
    }
  });
  return { quotients, sums: rowsOf(sums, iterations), carries: rowsOf(carries, iterations), z };
}

export function chainCheckpoints(chain: Chain, working: ChainWorking): Checkpoint[] {
  const quotients: Checkpoint = {
    id: "quotient",
    label: (i) => `q_{${i}}`,
    strobe: { feed: 1 },
    signals: [`${chain.quotientUnit}.q_o`],
    expected: working.quotients,
  };
  const words = chain.pes.flatMap((pe): Checkpoint[] => [
    {
      id: pe.sums,
      label: (i) => `S^{(${pe.index})}, i = ${i}`,
      strobe: { [pe.fresh]: 1 },
      signals: [pe.signal("word_o")],
      expected: at(working.sums, pe.index),
    },
    {
      id: pe.carries,
      label: (i) => `C^{(${pe.index + 1})}, i = ${i}`,
      strobe: { [pe.fresh]: 1 },
      signals: [pe.signal("carry_o")],
      expected: at(working.carries, pe.index),
    },
  ]);
  // A wrong sum of PE 0 spoils q in the same cycle; listed first, it is named as the cause.
  return [...words, quotients];
}
