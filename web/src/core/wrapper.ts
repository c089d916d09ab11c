// The two modules round a design: one fixes its parameters, and one works its host port.
import { HOST_WORD_BITS } from "../engine/host.ts";
import type { ModelInfo } from "../engine/manifest.ts";
import { at } from "../math/arrays.ts";
import {
  ADDRESS_BITS,
  CORE_PORTS,
  type Core,
  counterBits,
  jobOf,
  operandPortBits,
  resultPortBits,
  tableRows,
  wrapperPorts,
} from "./core.ts";
import type { Section } from "./loading.ts";
import { connections, indented, literal, packedList, portList, resized } from "./verilog.ts";

/** START, the cycle in which WAIT sees done, and the one that the last word takes to arrive. */
const OWN_CYCLES = 3;

/** What the wrapper adds to the core's cycles from start to done. */
export function wrapperCycles(core: Core): number {
  const { writes, reads } = jobOf(core);
  return writes.length + reads.length + OWN_CYCLES;
}

export function coreModule(name: string, top: string, parameters: ModelInfo["rtl"]): string {
  const settings = Object.entries(parameters).map(([key, value]) => `.${key}(${value})`);
  const overrides = settings.length > 0 ? `#(\n${indented(settings, 6, ",")}\n  ) ` : "";
  return `// ${top} at the size for which the wrapper and the vectors were made.
module ${name}_core (
${portList(CORE_PORTS)}
);
  ${top} ${overrides}multiplier (
${connections(CORE_PORTS)}
  );
endmodule
`;
}

function digitWires(core: Core): string[] {
  return core.sections.flatMap((section) => {
    if (section.kind !== "digits") return [];
    const { operand, region, count, digitBits } = section;
    const bits = count * digitBits;
    const value = resized(`${operand}_i`, operandPortBits(core, operand), bits);
    return `wire [${bits - 1}:0] region_${region} = ${value};`;
  });
}

/** To the wrapper, the table's regions in a row are one. */
function joinedSections({ sections }: Core): Section[] {
  const joined: Section[] = [];
  for (const section of sections) {
    const last = joined.at(-1);
    if (last?.kind === "table" && section.kind === "table") last.count += section.count;
    else joined.push({ ...section });
  }
  return joined;
}

function writeOf(section: Section): string {
  if (section.kind === "table") return "table_data_i";
  const address = `${literal(section.address, ADDRESS_BITS)} + word_q`;
  if (section.kind === "zeros") return `{${address}, ${HOST_WORD_BITS}'d0}`;
  const { region, digitBits } = section;
  const digit = `region_${region}[word_q*${digitBits}+:${digitBits}]`;
  return `{${address}, ${resized(digit, digitBits, HOST_WORD_BITS)}}`;
}

function loading(core: Core): string {
  const sections = joinedSections(core);
  const arms = sections.flatMap((section, index) => [
    `${index === sections.length - 1 ? "default" : index}: begin`,
    `  write = ${writeOf(section)};`,
    `  last_word = ${section.count - 1};`,
    "end",
  ]);
  return `  // The operands go in section by section, a word a cycle. A write is {address, data}.
${indented([...digitWires(core), "reg [47:0] write;", "reg [15:0] last_word;"], 2)}

  always @* begin
    case (section_q)
${indented(arms, 6)}
    endcase
  end
`;
}

function table(core: Core): string {
  const rows = tableRows(core);
  if (rows === 0) return "";
  const isTable = joinedSections(core)
    .map(({ kind }) => (kind === "table" ? 1 : 0))
    .reverse();
  const bits = counterBits(rows - 1);
  return `
  // Each row of the table is asked for a cycle before it is written.
  localparam [${isTable.length - 1}:0] FROM_TABLE = ${isTable.length}'b${isTable.join("")};
  reg [${bits - 1}:0] row_q;
  wire [${bits - 1}:0] next_row = row_q == ${rows - 1} ? 0 : row_q + 1;

  assign table_addr_o = state_q != LOAD ? 0 : FROM_TABLE[section_q] ? next_row : row_q;

  always @(posedge clk_i) row_q <= table_addr_o;
`;
}

function readAddress(reads: readonly number[]): string {
  const first = at(reads, 0);
  const stride = (reads[1] ?? first + 1) - first;
  if (stride > 0 && reads.every((address, index) => address === first + index * stride)) {
    const step = stride === 1 ? "word_q" : `word_q * 16'd${stride}`;
    return `wire [15:0] read_address = ${literal(first, ADDRESS_BITS)} + ${step};`;
  }
  return `${packedList("ADDRESSES", reads, ADDRESS_BITS)}
  wire [15:0] read_address = word_q < READS ? ADDRESSES[word_q*16+:16] : 16'd0;`;
}

function resultWiring(core: Core): string {
  const { result } = core;
  const wordsBits = jobOf(core).reads.length * HOST_WORD_BITS;
  const portBits = resultPortBits(core);
  if (result.kind === "weighted" || result.digitBits === result.parts * HOST_WORD_BITS) {
    return `assign result_o = ${resized("words_q", wordsBits, portBits)};`;
  }
  const { digitBits, parts } = result;
  const pitch = parts * HOST_WORD_BITS;
  const digits = wordsBits / pitch;
  return `wire [${digits * digitBits - 1}:0] digits;
  genvar k;

  generate
    for (k = 0; k < ${digits}; k = k + 1) begin : g_digit
      assign digits[k*${digitBits}+:${digitBits}] = words_q[k*${pitch}+:${digitBits}];
    end
  endgenerate

  assign result_o = ${resized("digits", digits * digitBits, portBits)};`;
}

const CORE_WIRES: Record<string, string> = {
  host_we_i: "state_q == LOAD",
  host_addr_i: "state_q == LOAD ? write[47:32] : read_address",
  host_wdata_i: "write[31:0]",
  start_i: "state_q == START",
  done_o: "core_done",
  host_rdata_o: "read_word",
};

export function wrapperModule(core: Core): string {
  const { name } = core;
  const { reads } = jobOf(core);
  const lastSection = joinedSections(core).length - 1;
  const shifted = reads.length > 1 ? "{read_word, words_q[READS*32-1:32]}" : "read_word";
  return `// One product from start_i to done_o: it loads ${name}_core, starts it, and reads
// the result back. This module is Verilog-2005.
module ${name} (
${portList(wrapperPorts(core))}
);
  localparam [2:0] IDLE = 0, LOAD = 1, START = 2, WAIT = 3, READ = 4, DONE = 5;
  localparam READS = ${reads.length};

  reg [2:0] state_q;
  reg [${counterBits(lastSection) - 1}:0] section_q;
  reg [15:0] word_q;
  wire core_done;

${loading(core)}${table(core)}
  // A word of the result arrives a cycle after its address, so READ shifts one more than READS.
  ${readAddress(reads)}
  wire [31:0] read_word;
  reg [READS*32-1:0] words_q;

  always @(posedge clk_i) begin
    if (state_q == READ) words_q <= ${shifted};
  end

  ${resultWiring(core)}
  assign done_o = state_q == DONE;

  always @(posedge clk_i) begin
    word_q <= 0;
    case (state_q)
      LOAD: begin
        if (word_q != last_word) word_q <= word_q + 1;
        else if (section_q != ${lastSection}) section_q <= section_q + 1;
        else state_q <= START;
      end
      START: state_q <= WAIT;
      WAIT: if (core_done) state_q <= READ;
      READ: begin
        if (word_q != READS) word_q <= word_q + 1;
        else state_q <= DONE;
      end
      default: begin
        section_q <= 0;
        if (start_i) state_q <= LOAD;
      end
    endcase
    if (rst_i) state_q <= IDLE;
  end

  ${name}_core core (
${connections(CORE_PORTS, (port) => CORE_WIRES[port] ?? port)}
  );
endmodule
`;
}
