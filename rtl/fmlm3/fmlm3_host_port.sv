// Joins the host's 32-bit words into residues, and cuts the result's digits into words.
// A word address is {entry, part}; an entry is stored in the cycle after its last part, in the
// memory that its region names.
module fmlm3_host_port
  import host_pkg::*;
  import fmlm3_pkg::*;
#(
    parameter int U = 16,
    parameter int K = 64
) (
    input  logic               clk_i,
    input  logic               rst_i,
    input  logic               host_we_i,
    input  host_addr_t         host_addr_i,
    // A small ring needs only the low bits of a word.
    /* verilator lint_off UNUSEDSIGNAL */
    input  host_data_t         host_wdata_i,
    /* verilator lint_on UNUSEDSIGNAL */
    output host_data_t         host_rdata_o,
    output slot_t              load_o,
    output region_e            region_o,
    output logic       [  K:0] value_o,
    output logic               n_we_o,  // value_o is a segment of N
    output position_t          digit_index_o,
    input  logic       [U-1:0] digit_i
);
  localparam int Parts = (K + DataBits) >> $clog2(DataBits);

  logic [3:0] part, part_q;
  position_t entry;
  slot_t load_q;
  region_e region_q;
  logic [K:0] value_q;

  assign {entry, part} = host_addr_i.word;

  always_ff @(posedge clk_i) begin
    part_q   <= part;
    load_q   <= '{!rst_i && host_we_i && part == 4'(Parts - 1), entry};
    region_q <= region_e'(host_addr_i.region);
  end

  for (genvar i = 0; i < Parts; i++) begin : word
    localparam int Bits = i == Parts - 1 ? K + 1 - i * DataBits : DataBits;

    always_ff @(posedge clk_i) begin
      if (host_we_i && part == i) value_q[i*DataBits+:Bits] <= Bits'(host_wdata_i);
    end
  end

  assign load_o = load_q;
  assign region_o = region_q;
  assign value_o = value_q;
  assign n_we_o = load_q.valid && region_q == N_SEGMENTS;
  assign digit_index_o = entry;
  assign host_rdata_o = host_data_t'({host_data_t'(0), digit_i} >> {part_q, 5'b0});
endmodule
