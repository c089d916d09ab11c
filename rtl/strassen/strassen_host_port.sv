// Decodes the host's accesses. The region says which memory is written, and the word address
// counts the digits of a number or the pieces of a spectrum. The result comes a row at a time.
module strassen_host_port
  import host_pkg::*;
  import strassen_pkg::*;
#(
    parameter int RADIX = 32,
    parameter int DIGIT = 16,
    parameter int PIECE = 32,  // the bits of a spectrum that one word carries
    parameter int PIECE_INDEX_BITS = 11,
    localparam int LineBits = $clog2(RADIX)
) (
    input  logic       clk_i,
    input  logic       host_we_i,
    // A small model needs only the low bits of a word and of its address.
    /* verilator lint_off UNUSEDSIGNAL */
    input  host_addr_t host_addr_i,
    input  host_data_t host_wdata_i,
    /* verilator lint_on UNUSEDSIGNAL */
    output host_data_t host_rdata_o,

    output logic                  x_we_o,
    output logic                  y_we_o,
    output logic                  minus_m_we_o,
    output logic [2*LineBits-2:0] digit_index_o,
    output logic [  LineBits-1:0] row_o,           // where that digit lies in the square
    output logic [  LineBits-1:0] column_o,
    output logic [     DIGIT-1:0] digit_o,

    input logic [RADIX-1:0][DIGIT-1:0] result_row_i,  // a cycle after digit_index_o

    output logic                        m_prime_we_o,
    output logic                        m_we_o,
    output logic [PIECE_INDEX_BITS-1:0] piece_index_o,
    output logic [           PIECE-1:0] piece_o
);
  function automatic logic writes(int region);
    return host_we_i && int'(host_addr_i.region) == region;
  endfunction

  assign x_we_o = writes(RegionX);
  assign y_we_o = writes(RegionY);
  assign minus_m_we_o = writes(RegionMinusM);
  assign m_prime_we_o = writes(RegionMPrimeSpectrum);
  assign m_we_o = writes(RegionMSpectrum);

  // A number fills only the first half of the rows.
  assign digit_index_o = host_addr_i.word[2*LineBits-2:0];
  assign {row_o, column_o} = {1'b0, digit_index_o};
  assign digit_o = host_wdata_i[DIGIT-1:0];

  assign piece_index_o = host_addr_i.word[PIECE_INDEX_BITS-1:0];
  assign piece_o = host_wdata_i[PIECE-1:0];

  logic [LineBits-1:0] column_q;

  always_ff @(posedge clk_i) column_q <= column_o;

  assign host_rdata_o = host_data_t'(result_row_i[column_q]);
endmodule
