// The loops round a simulator's logic. In JavaScript they would take longer than a small design.
import { call, type Functions, LOADS, NO_RESULT, OP, STORES, signed, unsigned } from "./wasm.ts";

/** The 32-bit words through which `idle` is told what to do, by their offsets. */
export const IDLE = { cyclesLeft: 0, stopAddress: 4, stopMask: 8, stopValue: 12, bytes: 16 };

export interface Clocking {
  /** Of a byte that says whether `followLevels` or `takeEdges` did anything. */
  flagAddress: number;
  idleAddress: number;
  /** Undefined if there is no clock. */
  clockAddress: number | undefined;
  /** Then `takeEdges` is the clock's rising edge, and the clock itself need not move. */
  hasOneEdge: boolean;
  /** Latches, asynchronous resets or loops. */
  hasLevels: boolean;
  mostPasses: number;
}

type Code = number[];

const constant = (value: number): Code => [OP.const, ...signed(BigInt(value))];
const access = (op: number | undefined, address: number): Code => [
  op as number,
  0,
  ...unsigned(address),
];
const load = (address: number, bytes: number): Code => [
  OP.constant32,
  0,
  ...access(LOADS[bytes], address),
];
const block = (kind: number, ...parts: Code[]): Code => [kind, NO_RESULT, ...parts.flat(), OP.end];

function store(address: number, bytes: number, value: Code): Code {
  return [OP.constant32, 0, ...value, ...access(STORES[bytes], address)];
}

/** The code that calls a simulator's logic. */
export type Logic = Record<"computeWires" | "followLevels" | "takeEdges", Code>;

function settling(
  { flagAddress, hasLevels, hasOneEdge, mostPasses }: Clocking,
  logic: Logic,
): Code {
  const againIfFlagged = [...load(flagAddress, 1), OP.narrow, OP.branchIf, 0];
  const pass = block(
    OP.block,
    logic.computeWires,
    hasLevels ? [...logic.followLevels, ...againIfFlagged] : [],
    hasOneEdge ? [] : [...logic.takeEdges, ...againIfFlagged],
    [OP.return],
  );
  const countPass = [OP.getLocal, 0, ...constant(1), OP.add, OP.teeLocal, 0];
  return block(OP.loop, pass, countPass, constant(mostPasses), [OP.lt, OP.branchIf, 0]);
}

/** What the edge sets off must happen while the old inputs still hold. */
function rising(
  { clockAddress, hasLevels, hasOneEdge }: Clocking,
  logic: Logic,
  settle: Code,
): Code {
  if (hasOneEdge) return [...logic.takeEdges, ...(hasLevels ? settle : [])];
  if (clockAddress === undefined) return [];
  return [
    ...store(clockAddress, 1, constant(1)),
    ...settle,
    ...store(clockAddress, 1, constant(0)),
  ];
}

function idling(
  { flagAddress, idleAddress, hasLevels, hasOneEdge }: Clocking,
  rise: Code,
  settle: Code,
): Code {
  const word = (offset: number): Code => load(idleAddress + offset, 4);
  const returnIf = (condition: Code): Code => [...condition, ...block(OP.if, [OP.return])];
  const returnIfFlagged = returnIf([...load(flagAddress, 1), OP.narrow]);
  const stopByte = [...word(IDLE.stopAddress), OP.narrow, ...access(LOADS[1], 0)];
  return block(
    OP.loop,
    rise,
    returnIfFlagged,
    hasOneEdge && hasLevels ? [] : [...settle, ...returnIfFlagged],
    store(idleAddress + IDLE.cyclesLeft, 4, [...word(IDLE.cyclesLeft), ...constant(1), OP.sub]),
    returnIf([...stopByte, ...word(IDLE.stopMask), OP.and, ...word(IDLE.stopValue), OP.eq]),
    [...word(IDLE.cyclesLeft), OP.narrow, OP.branchIf, 0],
  );
}

/** The simulator's exports. Each returns with the flag set if the logic does not settle. */
export function addClocking(
  functions: Functions,
  clocking: Clocking,
  logic: Logic,
): Record<string, number> {
  const settle = functions.add({ localCount: 1, code: settling(clocking, logic) });
  const rise = functions.add({ localCount: 0, code: rising(clocking, logic, call(settle)) });
  const idle = functions.add({ localCount: 0, code: idling(clocking, call(rise), call(settle)) });
  return { settle, rise, idle };
}
