// What would take too many word operations is handed to BigInt while the machine runs.
import { modPow } from "../../math/modular.ts";

const CALCULATIONS = {
  mul: (a, b) => a * b,
  div: (a, b) => (b === 0n ? 0n : a / b),
  rem: (a, b) => (b === 0n ? 0n : a % b),
  pow: (a, b, width) => modPow(a, b, 1n << BigInt(width)),
} satisfies Record<string, (a: bigint, b: bigint, width: number) => bigint>;

export type Calculation = keyof typeof CALCULATIONS;

const NAMES = Object.keys(CALCULATIONS) as Calculation[];

export function numberOf(calculation: Calculation): number {
  return NAMES.indexOf(calculation) + 1;
}

function readWords(memory: DataView, address: number, count: number): bigint {
  let hex = "0x0";
  for (let half = 2 * count - 1; half >= 0; half--) {
    const digits = memory.getUint32(address + 4 * half, true).toString(16);
    hex += digits.padStart(8, "0");
  }
  return BigInt(hex);
}

/** Two operands of equal length lie at `address`, and the result replaces the first. */
export function calculate(memory: DataView, number: number, address: number, words: number): void {
  const count = words / 2;
  const a = readWords(memory, address, count);
  const b = readWords(memory, address + 8 * count, count);
  const result = CALCULATIONS[NAMES[number - 1] as Calculation](a, b, 64 * count);
  const hex = result.toString(16).padStart(16 * count, "0");
  for (let half = 0; half < 2 * count; half++) {
    const end = hex.length - 8 * half;
    memory.setUint32(address + 4 * half, Number.parseInt(hex.slice(end - 8, end), 16), true);
  }
}
