// The wrapper's self-checking testbench, in Verilog-2005. `data-files.ts` writes what it reads.
import { resultBits } from "../designs/product.ts";
import { HOST_WORD_BITS } from "../engine/host.ts";
import { allOnes } from "../math/bits.ts";
import {
  type Core,
  jobOf,
  operandPortBits,
  TABLE_ROW_BITS,
  tableRows,
  wrapperPorts,
} from "./core.ts";
import { operandPorts } from "./loading.ts";
import type { WeightedForm } from "./result-form.ts";
import { connections, indented, packedList, rangeOf, resized } from "./verilog.ts";
import { wrapperCycles } from "./wrapper.ts";

/** Verilator prints no wider value. */
const MOST_SHOWN_BITS = 8192;

/** A core with so few cases is a large one, whose test must not seem to hang. */
const MOST_CASES_REPORTED = 8;
const REPORT_CASE = `
      $display("Case %0d of %0d is right.", index + 1, CASES);
      $fflush;`;

const FIRST_VALUES: Record<string, string> = { clk_i: " = 0", rst_i: " = 1", start_i: " = 0" };

function tableMemory(core: Core): string {
  if (tableRows(core) === 0) return "";
  return `
  // Each case has a table of its own.
  localparam ROWS = ${tableRows(core)};
  reg [${TABLE_ROW_BITS - 1}:0] tables[0:CASES*ROWS-1];

  initial $readmemh("tables.hex", tables);

  always @(posedge clk_i) table_data_i <= tables[index*ROWS+table_addr_o];
`;
}

function weightedSum({ fields }: WeightedForm): string {
  const counted = fields.map(({ bits }) => allOnes(bits));
  const signs = fields.map(({ bits, isSigned }) => (isSigned ? 1n << BigInt(bits - 1) : 0n));
  return `
  // The result is the sum of its words, each times a weight, modulo m. A sign bit counts negatively.
  localparam WORDS = ${fields.length};
  ${packedList("COUNTED", counted, HOST_WORD_BITS)}
  ${packedList("SIGNS", signs, HOST_WORD_BITS)}
  reg [BITS-1:0] weights[0:CASES*WORDS-1];

  initial $readmemh("weights.hex", weights);

  function [BITS-1:0] add(input [BITS:0] a, input [BITS:0] b);
    add = a + b >= m ? a + b - m : a + b;
  endfunction

  function [BITS-1:0] value_of(input [WORDS*32-1:0] words);
    integer i;
    reg [BITS-1:0] weight;
    begin
      value_of = 0;
      for (i = 0; i < WORDS * 32; i = i + 1) begin
        weight = i % 32 == 0 ? weights[index*WORDS+i/32] : add(weight, weight);
        if (COUNTED[i]) value_of = add(value_of, !words[i] ? 0 : SIGNS[i] ? m - weight : weight);
      end
    end
  endfunction
`;
}

function showing(bits: number): string[] {
  const shown = Math.min(bits, MOST_SHOWN_BITS);
  const lead = shown < bits ? "..." : "";
  return ["expected", "actual"].map(
    (value) => `$display("${value.padEnd(8)} ${lead}%h", ${value}[${shown - 1}:0]);`,
  );
}

export function testbench(core: Core): string {
  const { name, multiplier, cases, result } = core;
  const numberBits = resultBits(multiplier);
  const ports = wrapperPorts(core);
  const declarations = ports.map(({ direction, bits, name: port }) => {
    const kind = direction === "input" ? "reg" : "wire";
    return `${kind} ${rangeOf(bits)}${port}${FIRST_VALUES[port] ?? ""};`;
  });
  const columns =
    multiplier.model.info.operation === "modular"
      ? ["x", "y", "m", "expected"]
      : ["x", "y", "expected"];
  const fetches = columns.map((column, place) => `${column} = vectors[index*COLUMNS+${place}];`);
  const drives = operandPorts(core.sections).map(
    (operand) => `${operand}_i = ${resized(operand, numberBits, operandPortBits(core, operand))};`,
  );
  return `// Has ${name} compute the products of vectors.hex, with no reset between them. It prints
// PASS, or else FAIL with a status other than 0. Run it in the folder of the .hex files.
module ${name}_tb;
  localparam CASES = ${cases.length};
  localparam COLUMNS = ${columns.length};
  localparam BITS = ${numberBits};
  localparam MOST_CYCLES = ${jobOf(core).cycleLimit + wrapperCycles(core)};

${indented(declarations, 2)}

  ${name} dut (
${connections(ports)}
  );

  always #5 clk_i = !clk_i;

  reg [BITS-1:0] vectors[0:CASES*COLUMNS-1];
  reg [BITS-1:0] ${columns.join(", ")}, actual;
  integer index, cycles, least, most;
${tableMemory(core)}${result.kind === "weighted" ? weightedSum(result) : ""}
  task fail(input [8*40-1:0] reason);
    begin
      $display("FAIL: case %0d of %0d: %0s", index + 1, CASES, reason);
      $fatal(1);
    end
  endtask

  // Inputs change at the falling edge, so that they never race the clock.
  initial begin
    // No result is all ones, so this shows a file that is absent or cut short.
    for (index = 0; index < CASES * COLUMNS; index = index + 1) vectors[index] = ~0;
    $readmemh("vectors.hex", vectors);
    least = MOST_CYCLES;
    most  = 0;
    @(posedge clk_i);
    @(negedge clk_i) rst_i = 0;

    for (index = 0; index < CASES; index = index + 1) begin
${indented(fetches, 6)}
      if (&expected) fail("vectors.hex does not have it");
${indented([...drives, "start_i = 1;"], 6)}
      @(negedge clk_i) start_i = 0;
      for (cycles = 1; done_o !== 1'b1; cycles = cycles + 1) begin
        if (cycles == MOST_CYCLES) fail("done_o did not rise");
        @(negedge clk_i);
      end
      actual = ${result.kind === "weighted" ? "value_of(result_o)" : "result_o"};
      if (actual !== expected) begin
${indented(showing(numberBits), 8)}
        fail("the result is wrong");
      end
      if (cycles < least) least = cycles;
      if (cycles > most) most = cycles;${cases.length <= MOST_CASES_REPORTED ? REPORT_CASE : ""}
    end

    if (least == most) $display("PASS: %0d products, each in %0d cycles", CASES, most);
    else $display("PASS: %0d products, each in %0d to %0d cycles", CASES, least, most);
    $finish;
  end
endmodule
`;
}
