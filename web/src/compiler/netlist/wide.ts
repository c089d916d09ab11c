// Unsigned arithmetic of any width, in operations on words.
import { range } from "../../math/arrays.ts";
import { type Calculation, numberOf } from "./calculations.ts";
import type { MemoryImage } from "./image.ts";
import { isZero, type Node, type Operator, WORD_BITS, Words } from "./words.ts";

/** Lowest word first. Two operands have equally many, and so has their result. */
export type Vector = readonly Node[];

const HALF = 32;
/** Beyond this many products of half words, BigInt is quicker, and far less code. */
const MOST_PRODUCTS = 300;
/** Up to this many entries, comparing with each index beats a table in memory. */
const MOST_COMPARED = 4;

export function wordCount(width: number): number {
  return Math.ceil(width / WORD_BITS);
}

/** The distance between words that already lie in memory at even steps. */
function strideOf(entries: Vector): number | undefined {
  const [first, second] = entries as [Node, Node];
  const stride = second.address - first.address;
  const isInPlace = ({ op, args, bytes, address }: Node, index: number): boolean =>
    op === "load" &&
    args.length === 0 &&
    bytes === first.bytes &&
    address === first.address + index * stride;
  return entries.every(isInPlace) ? stride : undefined;
}

export class WideWords extends Words {
  private readonly image: MemoryImage;

  constructor(image: MemoryImage) {
    super();
    this.image = image;
  }

  /** Clears what lies above `width`, and adds or drops words to fit it. */
  fit(a: Vector, width: number): Vector {
    return range(wordCount(width)).map((index) =>
      this.field(a[index] ?? this.zero, 0, Math.min(WORD_BITS, width - index * WORD_BITS)),
    );
  }

  bitwise(op: Operator, a: Vector, b: Vector): Vector {
    return a.map((word, index) => this.apply(op, word, b[index] ?? this.zero));
  }

  invert(a: Vector): Vector {
    return a.map((word) => this.apply("xor", word, this.allOnes));
  }

  not(bit: Node): Node {
    return this.apply("xor", bit, 1);
  }

  reduce(op: Operator, a: Vector): Node {
    return a.reduce((sum, word) => this.apply(op, sum, word), this.zero);
  }

  isNonZero(a: Vector): Node {
    return this.apply("ne", this.reduce("or", a), 0);
  }

  isEqual(a: Vector, b: Vector): Node {
    if (a.length === 1) return this.apply("eq", a[0] as Node, b[0] as Node);
    return this.apply("eq", this.reduce("or", this.bitwise("xor", a, b)), 0);
  }

  isLess(a: Vector, b: Vector): Node {
    return a.reduce((below, word, index) => {
      const other = b[index] as Node;
      const isTied = this.apply("and", this.apply("eq", word, other), below);
      return this.apply("or", this.apply("lt", word, other), isTied);
    }, this.zero);
  }

  sum(a: Vector, b: Vector): Vector {
    let carry = this.zero;
    return a.map((word, index) => {
      const [partial, first] = this.addWithCarry(word, b[index] as Node);
      const [total, second] = this.addWithCarry(partial, carry);
      carry = this.apply("or", first, second);
      return total;
    });
  }

  difference(a: Vector, b: Vector): Vector {
    let borrow = this.zero;
    return a.map((word, index) => {
      const other = b[index] as Node;
      const partial = this.apply("sub", word, other);
      const total = this.apply("sub", partial, borrow);
      borrow = this.apply("or", this.apply("lt", word, other), this.apply("lt", partial, borrow));
      return total;
    });
  }

  negate(a: Vector): Vector {
    return this.difference(this.fit([], a.length * WORD_BITS), a);
  }

  product(a: Vector, b: Vector): Vector {
    if (a.length === 1) return this.bitwise("mul", a, b);
    const [rows, columns] = [this.halvesOf(a), this.halvesOf(b)];
    if (rows.length * columns.length > MOST_PRODUCTS) return this.calculate("mul", a, b);

    const halves = range(2 * a.length).map(() => this.zero);
    for (const [row, x] of rows.entries()) {
      let carry = this.zero;
      for (let at = row; at < halves.length && at <= row + columns.length; at++) {
        const term = this.apply("mul", x, columns[at - row] ?? this.zero);
        const total = this.reduce("add", [term, halves[at] as Node, carry]);
        halves[at] = this.field(total, 0, HALF);
        carry = this.apply("shr", total, HALF);
      }
    }
    return a.map((_, index) => {
      const high = this.apply("shl", halves[2 * index + 1] as Node, HALF);
      return this.apply("or", halves[2 * index] as Node, high);
    });
  }

  /** Division by 0 gives 0, as in Verilator. */
  divide(op: "div" | "rem", a: Vector, b: Vector): Vector {
    if (a.length > 1) return this.calculate(op, a, b);
    const isValid = this.isNonZero(b);
    const divisor = this.choose(isValid, b, [this.one]);
    return this.choose(isValid, this.bitwise(op, a, divisor), [this.zero]);
  }

  calculate(calculation: Calculation, a: Vector, b: Vector): Vector {
    const address = this.image.allocate(16 * a.length);
    const after = [this.zero, this.spill(address, [...a, ...b], numberOf(calculation))];
    return a.map((_, index) =>
      this.load({ address: address + 8 * index, bytes: 8 }, WORD_BITS, after),
    );
  }

  /** An amount or an index as one word. Anything too large for that is out of every range. */
  saturate([low = this.zero, ...high]: Vector): Node {
    return this.select(this.isNonZero(high), this.allOnes, low);
  }

  shift(op: "shl" | "shr", a: Vector, amount: Node, count: number): Vector {
    if (a.length === 1 && count === 1) {
      const isInside = this.apply("lt", amount, WORD_BITS);
      return this.choose(isInside, this.bitwise(op, a, [amount]), [this.zero]);
    }
    const wordAt = this.table(a);
    const whole = this.apply("shr", amount, 6);
    const rest = this.field(amount, 0, 6);
    const [back, towards] = op === "shl" ? (["shr", "sub"] as const) : (["shl", "add"] as const);
    const start = op === "shl" ? -1 : 0;
    const moved = range(count + 1).map((index) =>
      wordAt(this.apply(towards, this.constant(start + index), whole)),
    );
    return range(count).map((index) => {
      const [near, far] = [moved[index - start] as Node, moved[index + 1 + start] as Node];
      // In two steps, since a shift by 64 is a shift by 0.
      const spilled = this.apply(back, this.apply(back, far, 1), this.apply("xor", rest, 63));
      return this.apply("or", this.apply(op, near, rest), spilled);
    });
  }

  /** Reads a list of words by an index that is known only at run time. Outside it lies 0. */
  table(words: Vector): (index: Node) => Node {
    const first = words.findIndex((word) => !isZero(word));
    const entries = words.slice(first, words.findLastIndex((word) => !isZero(word)) + 1);
    if (entries.length <= MOST_COMPARED) {
      return (index) =>
        entries.reduce(
          (other, entry, at) => this.select(this.apply("eq", index, first + at), entry, other),
          this.zero,
        );
    }
    const bits = entries.reduce((most, entry) => Math.max(most, entry.bits), 0);
    const { address, bytes, stride, after } = this.layOut(entries);
    return (index) => {
      const at = this.apply("sub", index, first);
      const isInside = this.apply("lt", at, entries.length);
      const steps = this.apply("mul", this.select(isInside, at, this.zero), stride);
      const entry = this.load({ address: 0, bytes }, bits, [
        this.apply("add", steps, address),
        ...after,
      ]);
      return this.select(isInside, entry, this.zero);
    };
  }

  private layOut(entries: Vector): {
    address: number;
    bytes: number;
    stride: number;
    after: Vector;
  } {
    const stride = strideOf(entries);
    if (stride !== undefined) return { ...(entries[0] as Node), stride, after: [] };
    const address = this.image.allocate(8 * entries.length);
    const row = { address, bytes: 8, stride: 8 };
    if (entries.some(({ op }) => op !== "const")) {
      return { ...row, after: [this.spill(address, entries)] };
    }
    for (const [index, { value }] of entries.entries()) {
      this.image.preset({ address: address + 8 * index, bytes: 8 }, value);
    }
    return { ...row, after: [] };
  }

  private addWithCarry(a: Node, b: Node): [Node, Node] {
    const sum = this.apply("add", a, b);
    const cannotCarry = isZero(a) || isZero(b) || Math.max(a.bits, b.bits) < WORD_BITS;
    return [sum, cannotCarry ? this.zero : this.apply("lt", sum, a)];
  }

  private halvesOf(a: Vector): Vector {
    const halves = a.flatMap((word) => [this.field(word, 0, HALF), this.apply("shr", word, HALF)]);
    return halves.slice(0, halves.findLastIndex((half) => !isZero(half)) + 1);
  }
}
