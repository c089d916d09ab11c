import { at } from "../math/arrays.ts";
import { type RandomBits, randomBelow, seededRandom } from "../math/random.ts";

const MOST_DRAWS = 2000;

/** FNV-1a, 64 bits. */
function hashText(text: string): bigint {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  }
  return hash;
}

/** The random choices of one exercise. The same text gives the same ones, in the page and the CLI. */
export class Dice {
  readonly bits: RandomBits;

  constructor(text: string) {
    this.bits = seededRandom(hashText(text));
  }

  /** Both ends are included, as in the other methods. */
  between(least: bigint, most: bigint): bigint {
    return least + randomBelow(most - least + 1n, this.bits);
  }

  /** Both ends must be odd. */
  odd(least: bigint, most: bigint): bigint {
    return least + 2n * this.between(0n, (most - least) / 2n);
  }

  integer(least: number, most: number): number {
    return Number(this.between(BigInt(least), BigInt(most)));
  }

  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.integer(0, items.length - 1));
  }

  /** Two residues, neither of them 0 or 1, with their modulus. */
  residues(m: bigint): { x: bigint; y: bigint; m: bigint } {
    return { x: this.between(2n, m - 1n), y: this.between(2n, m - 1n), m };
  }

  /** Draws until there is a case worth asking about. `draw` rejects one by returning false. */
  until<Case>(draw: () => Case | false): Case {
    for (let count = 0; count < MOST_DRAWS; count++) {
      const drawn = draw();
      if (drawn !== false) return drawn;
    }
    throw new Error(`No suitable case came up in ${MOST_DRAWS} draws.`);
  }
}
