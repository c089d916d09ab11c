// What each combinational cell of Yosys computes.
import { range } from "../../math/arrays.ts";
import { type Bits, type Cell, FLOATING, isSet, ONE, portOf, UNKNOWN, ZERO } from "./rtlil.ts";
import type { NetValues } from "./values.ts";
import { type Vector, wordCount } from "./wide.ts";
import type { Node, Operator } from "./words.ts";

interface Ports {
  a: Bits;
  b: Bits;
  s: Bits;
  /** Of the output. */
  width: number;
  isASigned: boolean;
  isBSigned: boolean;
  /** Verilog computes with signs only if both operands have one. */
  isSigned: boolean;
}

/** The result may have stray bits above the output's width, or too few words. */
type Meaning = (w: NetValues, ports: Ports) => Vector;

function resize(bits: Bits, width: number, isSigned: boolean): Bits {
  if (width <= bits.length) return bits.slice(0, width);
  const fill = isSigned ? (bits.at(-1) ?? ZERO) : ZERO;
  return bits.concat(new Array(width - bits.length).fill(fill));
}

function signOf(w: NetValues, bits: Bits, isSigned: boolean): Node {
  return isSigned ? w.readWord(bits.slice(-1)) : w.zero;
}

function operands(w: NetValues, { a, b, isSigned }: Ports, width: number): [Vector, Vector] {
  return [w.read(resize(a, width, isSigned)), w.read(resize(b, width, isSigned))];
}

function negateIf(w: NetValues, condition: Node, value: Vector, width: number): Vector {
  return w.choose(condition, w.fit(w.negate(value), width), value);
}

const bitwise =
  (op: Operator): Meaning =>
  (w, ports) =>
    w.bitwise(op, ...operands(w, ports, ports.width));

const inverted =
  (meaning: Meaning): Meaning =>
  (w, ports) =>
    w.invert(meaning(w, ports));

const denied =
  (meaning: Meaning): Meaning =>
  (w, ports) =>
    meaning(w, ports).map((bit) => w.not(bit));

const swapped =
  (meaning: Meaning): Meaning =>
  (w, ports) =>
    meaning(w, { ...ports, a: ports.b, b: ports.a });

const logical =
  (op: Operator): Meaning =>
  (w, { a, b }) => [w.apply(op, w.isNonZero(w.read(a)), w.isNonZero(w.read(b)))];

const extended: Meaning = (w, { a, width, isASigned }) => w.read(resize(a, width, isASigned));

const anySet: Meaning = (w, { a }) => [w.isNonZero(w.read(a))];

const parity: Meaning = (w, { a }) => [w.field(w.countOnes(w.reduce("xor", w.read(a))), 0, 1)];

const equal: Meaning = (w, ports) => [
  w.isEqual(...operands(w, ports, Math.max(ports.a.length, ports.b.length))),
];

/** No signal here is ever x or z, so none is identical to a constant that is. */
const identical: Meaning = (w, ports) => {
  const hasUnknown = [...ports.a, ...ports.b].some((bit) => bit === UNKNOWN || bit === FLOATING);
  return hasUnknown ? [w.zero] : equal(w, ports);
};

/** Exchanging the sign bits of the two makes a signed comparison an unsigned one. */
const less: Meaning = (w, { a, b, isSigned }) => {
  const width = Math.max(a.length, b.length);
  const [x, y] = [resize(a, width, isSigned), resize(b, width, isSigned)];
  if (!isSigned) return [w.isLess(w.read(x), w.read(y))];
  const withSignOf = (bits: Bits, other: Bits): Vector =>
    w.read(bits.with(-1, other.at(-1) ?? ZERO));
  return [w.isLess(withSignOf(x, y), withSignOf(y, x))];
};

const division =
  (op: "div" | "rem"): Meaning =>
  (w, ports) => {
    const { a, b, isSigned } = ports;
    const width = Math.max(a.length, b.length, ports.width);
    const [x, y] = operands(w, ports, width);
    const [xSign, ySign] = [signOf(w, a, isSigned), signOf(w, b, isSigned)];
    const size = w.divide(op, negateIf(w, xSign, x, width), negateIf(w, ySign, y, width));
    return negateIf(w, op === "div" ? w.apply("xor", xSign, ySign) : xSign, size, width);
  };

/** A negative power is 0, except of 1 and of −1. */
const power: Meaning = (w, { a, b, width, isASigned, isBSigned }) => {
  const widest = Math.max(a.length, b.length, width) + 1;
  const base = w.read(resize(a, widest, isASigned));
  const result = w.calculate("pow", base, w.read(resize(b, widest, false)));
  const size = negateIf(w, signOf(w, a, isASigned), base, widest);
  const isFraction = w.not(w.isEqual(size, w.fit([w.one], widest)));
  const vanishes = w.apply("and", signOf(w, b, isBSigned), isFraction);
  return w.choose(vanishes, w.fit([], widest), result);
};

const shiftLeft: Meaning = (w, ports) =>
  w.shift("shl", extended(w, ports), w.saturate(w.read(ports.b)), wordCount(ports.width));

const shiftRight: Meaning = (w, { a, b, width, isASigned }) => {
  const value = w.read(resize(a, Math.max(a.length, width), isASigned));
  return w.shift("shr", value, w.saturate(w.read(b)), wordCount(width));
};

/** A negative number is inverted before and after, so that ones come in. */
const shiftRightSigned: Meaning = (w, ports) => {
  const { a, b, width, isASigned } = ports;
  if (!isASigned) return shiftRight(w, ports);
  const signs = (count: number): Vector => w.read(resize(a.slice(-1), count, true));
  const value = w.bitwise("xor", w.read(a), signs(a.length));
  const shifted = w.shift("shr", value, w.saturate(w.read(b)), wordCount(width));
  return w.bitwise("xor", shifted, signs(width));
};

const shiftEitherWay: Meaning = (w, ports) => {
  const { b, width, isBSigned } = ports;
  const isLeft = signOf(w, b, isBSigned);
  if (isLeft === w.zero) return shiftRight(w, ports);
  const amount = w.saturate(w.fit(w.negate(w.read(b)), b.length));
  const left = w.shift("shl", extended(w, ports), amount, wordCount(width));
  return w.choose(isLeft, left, shiftRight(w, ports));
};

function partOf(w: NetValues, bits: Bits, index: number, width: number): Vector {
  return w.read(bits.slice(index * width, (index + 1) * width));
}

/** Where several cases hold, the first in the source wins, and that is the highest. */
const firstCase: Meaning = (w, { a, b, s, width }) =>
  s.reduce<Vector>(
    (other, bit, index) => w.choose(w.readWord([bit]), partOf(w, b, index, width), other),
    w.read(a),
  );

const indexed: Meaning = (w, { a, s, width }) => {
  const entries = range(a.length / width).map((index) => partOf(w, a, index, width));
  return range(wordCount(width)).map((word) =>
    w.table(entries.map((entry) => entry[word] as Node))(w.readWord(s)),
  );
};

const bitByBit: Meaning = (w, { a, b, s }) => {
  const changes = w.bitwise("and", w.bitwise("xor", w.read(a), w.read(b)), w.read(s));
  return w.bitwise("xor", w.read(a), changes);
};

const MEANINGS: Record<string, Meaning> = {
  $pos: extended,
  $not: inverted(extended),
  $neg: (w, ports) => w.negate(extended(w, ports)),
  $and: bitwise("and"),
  $or: bitwise("or"),
  $xor: bitwise("xor"),
  $xnor: inverted(bitwise("xor")),
  $reduce_and: (w, { a }) => [w.isEqual(w.read(a), w.read(a.map(() => ONE)))],
  $reduce_or: anySet,
  $reduce_bool: anySet,
  $reduce_xor: parity,
  $reduce_xnor: denied(parity),
  $logic_not: denied(anySet),
  $logic_and: logical("and"),
  $logic_or: logical("or"),
  $eq: equal,
  $ne: denied(equal),
  $eqx: identical,
  $nex: denied(identical),
  $lt: less,
  $gt: swapped(less),
  $ge: denied(less),
  $le: denied(swapped(less)),
  $add: (w, ports) => w.sum(...operands(w, ports, ports.width)),
  $sub: (w, ports) => w.difference(...operands(w, ports, ports.width)),
  $mul: (w, ports) => w.product(...operands(w, ports, ports.width)),
  $div: division("div"),
  $mod: division("rem"),
  $pow: power,
  $shl: shiftLeft,
  $sshl: shiftLeft,
  $shr: shiftRight,
  $sshr: shiftRightSigned,
  $shift: shiftEitherWay,
  $shiftx: (w, ports) => shiftEitherWay(w, { ...ports, isASigned: false }),
  $mux: firstCase,
  $pmux: firstCase,
  $bmux: indexed,
  $bwmux: bitByBit,
  $demux: (w, { a, s, width }) =>
    w.shift("shl", w.read(a), w.apply("mul", w.readWord(s), a.length), wordCount(width)),
};

export const COMBINATIONAL_TYPES = Object.keys(MEANINGS);

export function computeCell(w: NetValues, cell: Cell): Vector {
  const [isASigned, isBSigned] = [isSet(cell, "A_SIGNED"), isSet(cell, "B_SIGNED")];
  return (MEANINGS[cell.type] as Meaning)(w, {
    a: portOf(cell, "A"),
    b: portOf(cell, "B"),
    s: portOf(cell, "S"),
    width: portOf(cell, "Y").length,
    isASigned,
    isBSigned,
    isSigned: isASigned && isBSigned,
  });
}
