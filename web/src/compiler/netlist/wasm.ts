// The little of WebAssembly's binary format that a simulator needs.

export const OP = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  branchIf: 0x0d,
  return: 0x0f,
  call: 0x10,
  select: 0x1b,
  getLocal: 0x20,
  setLocal: 0x21,
  teeLocal: 0x22,
  constant32: 0x41,
  const: 0x42,
  eq: 0x51,
  ne: 0x52,
  lt: 0x54,
  count: 0x7b,
  add: 0x7c,
  sub: 0x7d,
  mul: 0x7e,
  div: 0x80,
  rem: 0x82,
  and: 0x83,
  or: 0x84,
  xor: 0x85,
  shl: 0x86,
  shr: 0x88,
  narrow: 0xa7,
  widen: 0xad,
} as const;

/** By the number of bytes. */
export const LOADS: Record<number, number> = { 1: 0x31, 2: 0x33, 4: 0x35, 8: 0x29 };
export const STORES: Record<number, number> = { 1: 0x3c, 2: 0x3d, 4: 0x3e, 8: 0x37 };
export const NO_RESULT = 0x40;

/** The one import is function 0, and the module's own follow it. */
export const CALCULATE = 0;

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { type: 1, import: 2, function: 3, memory: 5, export: 7, code: 10 };
const TYPE = { function: 0x60, i32: 0x7f, i64: 0x7e };
const KIND = { function: 0, memory: 2 };
const PAGE_BYTES = 65536;

export function unsigned(value: number): number[] {
  const rest = value >>> 7;
  return rest === 0 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(rest)];
}

export function signed(value: bigint): number[] {
  const low = Number(value & 0x7fn);
  return value >= -64n && value < 64n ? [low] : [low | 0x80, ...signed(value >> 7n)];
}

export interface FunctionBody {
  /** All are 64 bits wide. */
  localCount: number;
  code: number[];
}

function sized(bytes: number[]): number[] {
  return unsigned(bytes.length).concat(bytes);
}

function list(items: number[][]): number[] {
  return unsigned(items.length).concat(...items);
}

function text(name: string): number[] {
  return sized([...new TextEncoder().encode(name)]);
}

/** Calls a function by the number that `Functions.add` gave. */
export function call(number: number): number[] {
  return [OP.call, ...unsigned(number)];
}

/** A module's functions. None takes or returns a value. */
export class Functions {
  readonly bodies: FunctionBody[] = [];

  add(body: FunctionBody): number {
    return CALCULATE + this.bodies.push(body);
  }

  /** The code that calls these in turn. */
  sequence(parts: readonly FunctionBody[]): number[] {
    return parts.flatMap((part) => call(this.add(part)));
  }
}

export function assemble(
  { bodies }: Functions,
  exports: Record<string, number>,
  memoryBytes: number,
): Uint8Array<ArrayBuffer> {
  const exported = Object.entries(exports).map(([name, number]) => [
    ...text(name),
    KIND.function,
    ...unsigned(number),
  ]);
  const section = (id: number, items: number[][]): number[] => [id].concat(sized(list(items)));
  const encode = ({ localCount, code }: FunctionBody): number[] =>
    sized([1, ...unsigned(localCount), TYPE.i64].concat(code, OP.end));

  return new Uint8Array(
    HEADER.concat(
      section(SECTION.type, [
        [TYPE.function, 0, 0],
        [TYPE.function, 3, TYPE.i32, TYPE.i32, TYPE.i32, 0],
      ]),
      section(SECTION.import, [[...text("host"), ...text("calculate"), KIND.function, 1]]),
      section(
        SECTION.function,
        bodies.map(() => [0]),
      ),
      section(SECTION.memory, [[0, ...unsigned(Math.ceil(memoryBytes / PAGE_BYTES))]]),
      section(SECTION.export, [[...text("memory"), KIND.memory, 0], ...exported]),
      section(SECTION.code, bodies.map(encode)),
    ),
  );
}
