// What is known of a core, from which each of its files is written.
import { sum } from "d3-array";
import type { OperandName } from "../designs/design.ts";
import { type Multiplier, resultBits } from "../designs/product.ts";
import { HOST_WORD_BITS } from "../engine/host.ts";
import { at } from "../math/arrays.ts";
import { bitLength } from "../math/bits.ts";
import type { Case } from "./cases.ts";
import { operandPorts, type Section, tableSections } from "./loading.ts";
import type { Measurement } from "./measure.ts";
import type { ResultForm } from "./result-form.ts";

export interface Core {
  /** Of the wrapper's module. The others' names begin with it. */
  name: string;
  multiplier: Multiplier;
  /** The paths of the SystemVerilog in the core's folder, packages first. */
  sources: string[];
  sections: Section[];
  result: ResultForm;
  cases: Case[];
  measurement: Measurement;
}

export interface Port {
  name: string;
  direction: "input" | "output";
  bits: number;
  meaning: string;
}

export const ADDRESS_BITS = 16;
export const TABLE_ROW_BITS = ADDRESS_BITS + HOST_WORD_BITS;

export function pathsOf(name: string) {
  return {
    core: `rtl/${name}_core.sv`,
    wrapper: `rtl/${name}.v`,
    flat: `flat/${name}_flat.v`,
    checksums: "flat/sources.sha256",
    testbench: `tb/${name}_tb.v`,
    vectors: "tb/vectors.hex",
    tables: "tb/tables.hex",
    weights: "tb/weights.hex",
    constants: "constants.hex",
  };
}

export function isHeader(path: string): boolean {
  return path.endsWith(".svh");
}

/** The addresses and the limit are the same for every product. */
export function jobOf({ cases }: Core): Case["job"] {
  return at(cases, 0).job;
}

/** For a counter that must reach `last`. */
export function counterBits(last: number): number {
  return Math.max(1, bitLength(BigInt(last)));
}

export function tableRows({ sections }: Core): number {
  return sum(tableSections(sections), ({ count }) => count);
}

export function resultPortBits(core: Core): number {
  if (core.result.kind === "weighted") return jobOf(core).reads.length * HOST_WORD_BITS;
  return resultBits(core.multiplier);
}

/** Where results are polynomials or not reduced, each can be an operand as it is. */
export function operandPortBits({ multiplier }: Core, operand: OperandName): number {
  const { model, design } = multiplier;
  const isLikeResult = design.polynomials || (design.isUnreduced && operand !== "m");
  return isLikeResult ? resultBits(multiplier) : model.info.bits;
}

export function input(name: string, bits: number, meaning: string): Port {
  return { name, direction: "input", bits, meaning };
}

export function output(name: string, bits: number, meaning: string): Port {
  return { name, direction: "output", bits, meaning };
}

const CLOCK_AND_RESET = [
  input("clk_i", 1, "The clock; all happens at its rising edge"),
  input("rst_i", 1, "A synchronous reset, active high; once is enough"),
];

export const CORE_PORTS = [
  ...CLOCK_AND_RESET,
  input("host_we_i", 1, "Writes one word"),
  input("host_addr_i", ADDRESS_BITS, "A region in the top 4 bits, and a word in the other 12"),
  input("host_wdata_i", HOST_WORD_BITS, "The word to write"),
  input("start_i", 1, "High for one cycle, after the last write"),
  output("done_o", 1, "High from the end of the work until the next write"),
  output("host_rdata_o", HOST_WORD_BITS, "The addressed word of the result, one cycle later"),
];

export function wrapperPorts(core: Core): Port[] {
  const rows = tableRows(core);
  const table = [
    output("table_addr_o", counterBits(rows - 1), "The row of the table that it wants next"),
    input("table_data_i", TABLE_ROW_BITS, "That row, one cycle later"),
  ];
  return [
    ...CLOCK_AND_RESET,
    input("start_i", 1, "High for one cycle; it is ignored during a product"),
    ...operandPorts(core.sections).map((name) =>
      input(`${name}_i`, operandPortBits(core, name), `${name}, held steady from start until done`),
    ),
    ...(rows > 0 ? table : []),
    output("done_o", 1, "High from the end of a product until the cycle after the next start"),
    output("result_o", resultPortBits(core), "The result, while done is high"),
  ];
}
