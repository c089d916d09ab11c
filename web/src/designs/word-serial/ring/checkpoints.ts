import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at } from "../../../math/arrays.ts";
import type { IterationVisitor } from "../reference.ts";
import { emptyWords, NARROW_BITS, type Words } from "../words.ts";
import type { Ring, RingPe } from "./ring.ts";

const CARRY_BITS = 2;

export interface RingWorking {
  checkpoints: Checkpoint[];
  z: bigint;
}

/** Room for one value of every task, PE by PE. */
export function taskTables({ pes, sizes: { n, p }, words }: Ring, bits: number): Words[] {
  return pes.map(({ index }) => emptyWords(Math.ceil((n - index) / p) * words, bits));
}

export function peCheckpoint(
  pe: RingPe,
  { id, signal, name }: { id: string; signal: string; name(word: number): string },
  expected: Words,
): Checkpoint {
  return {
    id,
    label: (turn) => {
      const { iteration, word } = pe.taskAfter(turn);
      return `${name(word)}, i = ${iteration}`;
    },
    strobe: { [pe.fresh]: 1 },
    signals: [pe.own(signal)],
    expected,
  };
}

/** Checks every task's carry and word as one number, which the PE holds in `signal`. */
export function workOutRing(
  ring: Ring,
  signal: string,
  multiply: (visit: IterationVisitor) => bigint,
): RingWorking {
  const { w } = ring.sizes;
  const bits = w + CARRY_BITS;
  const tables = taskTables(ring, bits);
  const z = multiply((iteration, _, { words, carries }) => {
    const { pe, turn } = ring.place({ iteration, word: 0 });
    const table = at(tables, pe.index);
    for (let j = 0; j < words.length; j++) {
      const word = words[j] ?? 0;
      const carry = carries[j] ?? 0;
      table[turn + j] =
        bits <= NARROW_BITS
          ? (word as number) | (carry << w)
          : BigInt(word) | (BigInt(carry) << BigInt(w));
    }
  });
  const name = (word: number): string => `(C, S^{(${word})})`;
  const checkpoints = ring.pes.map((pe) =>
    peCheckpoint(pe, { id: pe.sums, signal, name }, at(tables, pe.index)),
  );
  return { checkpoints, z };
}
