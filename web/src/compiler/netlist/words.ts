// A graph of operations on 64-bit words. It folds constants, and makes no operation twice.
import { allOnes, bitLength } from "../../math/bits.ts";

export const WORD_BITS = 64;

const FOLDS = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  rem: (a, b) => a % b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a << (b & 63n),
  shr: (a, b) => a >> (b & 63n),
  eq: (a, b) => BigInt(a === b),
  ne: (a, b) => BigInt(a !== b),
  lt: (a, b) => BigInt(a < b),
} satisfies Record<string, (a: bigint, b: bigint) => bigint>;

export type Operator = keyof typeof FOLDS;

const COMMUTES = new Set<Operator>(["add", "mul", "and", "or", "xor", "eq", "ne"]);

/** Where a word lies in the machine's memory. */
export interface Location {
  address: number;
  bytes: number;
}

/**
 * | `op`     | `args`                                         |
 * | -------- | ---------------------------------------------- |
 * | `load`   | none; or an offset, and the spill to wait for  |
 * | `select` | a condition of 0 or 1, then and else           |
 * | `spill`  | words to lay out in a row, for `load` to index |
 * | `store`  | a value, an offset and a mask                  |
 * | `when`   | a condition, and the stores to do then         |
 */
export interface Node extends Location {
  id: number;
  op: Operator | "const" | "count" | "load" | "select" | "spill" | "store" | "when";
  args: readonly Node[];
  /** No bit from here up is ever set. */
  bits: number;
  /** A constant's value. For a spill, the number of the calculation to run on it, or 0. */
  value: bigint;
  /** Nodes run in the order of their ranks. Selects of one rank share one branch. */
  rank: number;
}

export function isZero({ bits }: Node): boolean {
  return bits === 0;
}

function bitsOfResult(op: Operator, a: Node, b: Node): number {
  const shift = b.op === "const" ? Number(b.value & 63n) : undefined;
  switch (op) {
    case "add":
      return Math.max(a.bits, b.bits) + 1;
    case "sub":
      return WORD_BITS;
    case "mul":
      return isZero(a) || isZero(b) ? 0 : a.bits + b.bits;
    case "div":
      return a.bits;
    case "rem":
    case "and":
      return Math.min(a.bits, b.bits);
    case "or":
    case "xor":
      return Math.max(a.bits, b.bits);
    case "shl":
      return isZero(a) ? 0 : a.bits + (shift ?? WORD_BITS);
    case "shr":
      return Math.max(0, a.bits - (shift ?? 0));
    default:
      return 1;
  }
}

export class Words {
  readonly nodes: Node[] = [];
  private readonly known = new Map<string | bigint, Node>();
  readonly zero = this.constant(0);
  readonly one = this.constant(1);
  readonly allOnes = this.constant(-1);

  constant(number: number | bigint): Node {
    const value = BigInt.asUintN(WORD_BITS, BigInt(number));
    return this.once(value, () => this.add("const", [], { value, bits: bitLength(value) }));
  }

  load({ address, bytes }: Location, bits: number, args: readonly Node[] = []): Node {
    const key = `load ${address} ${bytes} ${args.map(({ id }) => id)}`;
    return this.once(key, () => this.add("load", args, { address, bytes, bits }));
  }

  apply(op: Operator, a: Node, right: Node | number | bigint): Node {
    const b = typeof right === "object" ? right : this.constant(right);
    if (a.op === "const" && b.op === "const") return this.constant(FOLDS[op](a.value, b.value));
    if (a.op === "const" && COMMUTES.has(op)) return this.apply(op, b, a);
    const bits = Math.min(WORD_BITS, bitsOfResult(op, a, b));
    if (bits === 0) return this.zero;
    const simpler = b.op === "const" ? this.simplify(op, a, b.value) : undefined;
    return simpler ?? this.once(`${op} ${a.id} ${b.id}`, () => this.add(op, [a, b], { bits }));
  }

  /** `width` bits of a word, from `low` up. */
  field(word: Node, low: number, width: number): Node {
    return this.apply("and", this.apply("shr", word, low), allOnes(width));
  }

  countOnes(word: Node): Node {
    return this.add("count", [word], { bits: 7 });
  }

  /** Word by word, and behind one branch if there is enough to skip. */
  choose(condition: Node, ifSet: readonly Node[], ifClear: readonly Node[]): Node[] {
    if (condition.op === "const") return [...(isZero(condition) ? ifClear : ifSet)];
    const rank = this.nodes.length;
    return ifSet.map((a, index) => {
      const b = ifClear[index] ?? this.zero;
      if (a === b) return a;
      if (a === this.one && isZero(b)) return condition;
      return this.add("select", [condition, a, b], { bits: Math.max(a.bits, b.bits), rank });
    });
  }

  select(condition: Node, ifSet: Node, ifClear: Node): Node {
    return this.choose(condition, [ifSet], [ifClear])[0] as Node;
  }

  spill(address: number, words: readonly Node[], calculation = 0): Node {
    return this.add("spill", words, { address, value: BigInt(calculation) });
  }

  /** It runs in its turn. `mask` says which bits to write. */
  store(to: Location, value: Node, offset = this.zero, mask = this.allOnes): Node {
    return this.add("store", [value, offset, mask], { address: to.address, bytes: to.bytes });
  }

  /** It runs as soon as its value is there, which frees the processor's register. */
  storeEarly(to: Location, value: Node, mask = this.allOnes): Node {
    const store = this.store(to, value, this.zero, mask);
    store.rank = Math.max(value.rank, mask.rank);
    return store;
  }

  when(condition: Node, stores: readonly Node[]): readonly Node[] {
    if (isZero(condition) || stores.length === 0) return [];
    return condition === this.one ? stores : [this.add("when", [condition, ...stores], {})];
  }

  private simplify(op: Operator, a: Node, b: bigint): Node | undefined {
    const most = allOnes(a.bits);
    switch (op) {
      case "and":
        return (b & most) === most ? a : undefined;
      case "mul":
      case "div":
        return b === 1n ? a : undefined;
      case "rem":
        return undefined;
      case "lt":
        if (b === 0n) return this.zero;
        return b > most ? this.one : undefined;
      case "eq":
      case "ne":
        if (b > most) return op === "eq" ? this.zero : this.one;
        return a.bits === 1 && (b === 1n) === (op === "eq") ? a : undefined;
      default:
        return b === 0n ? a : undefined;
    }
  }

  private once(key: string | bigint, make: () => Node): Node {
    const node = this.known.get(key) ?? make();
    this.known.set(key, node);
    return node;
  }

  private add(op: Node["op"], args: readonly Node[], fields: Partial<Node>): Node {
    const id = this.nodes.length;
    const { bits = WORD_BITS, value = 0n, rank = id, address = 0, bytes = 0 } = fields;
    const node = { id, op, args, bits, value, rank, address, bytes };
    this.nodes.push(node);
    return node;
  }
}
