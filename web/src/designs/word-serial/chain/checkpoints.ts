import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at } from "../../../math/arrays.ts";
import { iterationName } from "../../../scene/task-graph.ts";
import { multiplyByWords, type Product } from "../reference.ts";
import { emptyWords, rowPitch, rowsOf, type Words } from "../words.ts";
import type { Chain } from "./chain.ts";

export interface ChainWorking {
  quotients: Uint8Array;
  /** `sums[j][i]` is word j of the sum of iteration i, before it is shifted. */
  sums: Words[];
  /** `carries[j][i]` is the carry out of that word. */
  carries: Words[];
  /** Of each product. */
  zs: bigint[];
}

/** The reference's values in the order in which each PE produces them, product after product. */
export function workOutChain(products: readonly Product[], chain: Chain): ChainWorking {
  const { sizes, digitBits } = chain;
  const iterations = products.length * chain.iterations;
  const quotients = new Uint8Array(iterations);
  const pitch = rowPitch(iterations);
  const sums = emptyWords(sizes.e * pitch, sizes.w);
  const carries = new Uint8Array(sizes.e * pitch);
  const zs = products.map((product, earlier) =>
    multiplyByWords(product, sizes, digitBits, (iteration, quotient, sum) => {
      const i = earlier * chain.iterations + iteration;
      quotients[i] = quotient;
      for (let j = 0; j < sum.words.length; j++) {
        sums[j * pitch + i] = sum.words[j] ?? 0;
        carries[j * pitch + i] = sum.carries[j] ?? 0;
      }
    }),
  );
  return { quotients, sums: rowsOf(sums, iterations), carries: rowsOf(carries, iterations), zs };
}

export function chainCheckpoints(chain: Chain, working: ChainWorking): Checkpoint[] {
  const name = (iteration: number): string => iterationName(iteration, chain.iterations);
  const quotients: Checkpoint = {
    id: "quotient",
    label: (i) => `q_{${name(i)}}`,
    strobe: { feed: 1 },
    signals: [`${chain.quotientUnit}.q_o`],
    expected: working.quotients,
  };
  const words = chain.pes.flatMap((pe): Checkpoint[] => [
    {
      id: pe.sums,
      label: (i) => `S^{(${pe.index})}, i = ${name(i)}`,
      strobe: { [pe.fresh]: 1 },
      signals: [pe.signal("word_o")],
      expected: at(working.sums, pe.index),
    },
    {
      id: pe.carries,
      label: (i) => `C^{(${pe.index + 1})}, i = ${name(i)}`,
      strobe: { [pe.fresh]: 1 },
      signals: [pe.signal("carry_o")],
      expected: at(working.carries, pe.index),
    },
  ]);
  // A wrong sum of PE 0 spoils q in the same cycle; listed first, it is named as the cause.
  return [...words, quotients];
}
