import { allOnes } from "../../math/bits.ts";
import type { MemoryImage } from "./image.ts";
import { type Bits, FIRST_NET, ONE } from "./rtlil.ts";
import { type Vector, WideWords } from "./wide.ts";
import { type Node, WORD_BITS } from "./words.ts";

/** Knows which bit of which word each net is. What is unknown reads as 0, as in Verilator. */
export class NetValues extends WideWords {
  private readonly wordIds: Int32Array;
  private readonly positions: Uint8Array;

  constructor(image: MemoryImage, netCount: number) {
    super(image);
    this.wordIds = new Int32Array(netCount).fill(this.zero.id);
    this.positions = new Uint8Array(netCount);
  }

  /** A constant among `bits` is passed over. */
  define(bits: Bits, value: Vector): void {
    const words = this.fit(value, bits.length);
    for (let index = 0; index < bits.length; index++) {
      const bit = bits[index] as number;
      if (bit < FIRST_NET) continue;
      this.wordIds[bit] = (words[index >> 6] as Node).id;
      this.positions[bit] = index & 63;
    }
  }

  read(bits: Bits): Vector {
    const words: Node[] = [];
    for (let low = 0; low < bits.length; low += WORD_BITS) {
      words.push(this.gather(bits, low, Math.min(bits.length, low + WORD_BITS)));
    }
    return words;
  }

  /** The lowest word, which for a single bit is all of it. */
  readWord(bits: Bits): Node {
    return this.read(bits)[0] ?? this.zero;
  }

  private gather(bits: Bits, low: number, high: number): Node {
    let word = this.zero;
    let ones = 0n;
    for (let at = low; at < high; ) {
      const bit = bits[at] as number;
      const copies = this.runLength(bits, at, high, 0);
      const length = copies > 1 || bit < FIRST_NET ? copies : this.runLength(bits, at, high, 1);
      if (bit === ONE) ones |= allOnes(length) << BigInt(at - low);
      if (bit >= FIRST_NET) {
        const source = this.nodes[this.wordIds[bit] as number] as Node;
        const field = this.field(source, this.positions[bit] as number, copies > 1 ? 1 : length);
        const run = copies > 1 ? this.field(this.apply("sub", this.zero, field), 0, copies) : field;
        word = this.apply("or", word, this.apply("shl", run, at - low));
      }
      at += length;
    }
    return this.apply("or", word, ones);
  }

  /** How many bits from `start` on are copies of one net (step 0), or neighbours in one word. */
  private runLength(bits: Bits, start: number, end: number, step: 0 | 1): number {
    const { wordIds, positions } = this;
    const first = bits[start] as number;
    let length = 1;
    for (; start + length < end; length++) {
      const bit = bits[start + length] as number;
      const isNext = bit >= FIRST_NET && positions[bit] === (positions[first] as number) + length;
      if (step === 0 ? bit !== first : !isNext || wordIds[bit] !== wordIds[first]) break;
    }
    return length;
  }
}
