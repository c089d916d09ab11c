// Pieces of Verilog text.
import { formatDigits } from "../math/format-number.ts";
import type { Port } from "./core.ts";

const LIST_ITEMS_PER_LINE = 8;

export function hexDigits(value: number | bigint, bits: number): string {
  return formatDigits(BigInt(value), "hex").padStart(Math.ceil(bits / 4), "0");
}

export function literal(value: number | bigint, bits: number): string {
  return `${bits}'h${hexDigits(value, bits)}`;
}

export function indented(lines: readonly string[], spaces: number, separator = ""): string {
  return lines.map((line) => " ".repeat(spaces) + line).join(`${separator}\n`);
}

export function rangeOf(bits: number): string {
  return bits === 1 ? "" : `[${bits - 1}:0] `;
}

export function portList(ports: readonly Port[]): string {
  const lines = ports.map(
    ({ direction, bits, name }) => `${direction.padEnd(6)} wire ${rangeOf(bits)}${name}`,
  );
  return indented(lines, 4, ",");
}

export function connections(ports: readonly Port[], wireOf = (name: string) => name): string {
  return indented(
    ports.map(({ name }) => `.${name}(${wireOf(name)})`),
    6,
    ",",
  );
}

/** A constant in which item i lies at `[i * bits +: bits]`, so that it is written last to first. */
export function packedList(
  name: string,
  items: readonly (number | bigint)[],
  bits: number,
): string {
  const literals = items.map((item) => literal(item, bits)).reverse();
  const lines: string[] = [];
  for (let start = 0; start < literals.length; start += LIST_ITEMS_PER_LINE) {
    lines.push(literals.slice(start, start + LIST_ITEMS_PER_LINE).join(", "));
  }
  return `localparam [${items.length * bits - 1}:0] ${name} = {\n${indented(lines, 4, ",")}\n  };`;
}

/** Extends `value` with zeros, or cuts its top off. */
export function resized(value: string, from: number, to: number): string {
  if (to > from) return `{${to - from}'d0, ${value}}`;
  return to === from ? value : `${value}[${to - 1}:0]`;
}
