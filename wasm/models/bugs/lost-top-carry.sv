// Steps 6 to 8 of Algorithm 1, on one wide adder: C = T + W, then c - M as c + (R - M).
//
// The T memory keeps T until C replaces it. C's upper half is c and its lower half is zero,
// which leaves room for c - M; the host reads whichever half holds the result.
module strassen_finisher
  import strassen_pkg::*;
#(
    parameter int RADIX = 32,
    parameter int DIGIT = 16,
    localparam int LineBits = $clog2(RADIX)
) (
    input  logic                             clk_i,
    input  logic                             rst_i,
    input  op_e                              op_i,
    input  logic                             issue_i,
    input  logic [  LineBits-1:0]            issue_row_i,
    input  logic [     RADIX-1:0][DIGIT-1:0] w_i,           // a cycle after the row is issued
    input  logic                             t_we_i,
    input  logic [  LineBits-1:0]            t_row_i,
    input  logic [     RADIX-1:0][DIGIT-1:0] t_i,
    output logic                             written_o,
    output logic [  LineBits-1:0]            written_row_o,
    output logic [     RADIX-1:0][DIGIT-1:0] sum_o,
    output logic                             at_least_m_o,  // a cycle after the last row
    input  logic                             minus_m_we_i,
    input  logic                             unload_i,
    input  logic [2*LineBits-2:0]            host_index_i,  // of a digit
    input  logic [     DIGIT-1:0]            host_digit_i,
    output logic [     RADIX-1:0][DIGIT-1:0] stored_o       // that digit's row, a cycle later
);
  typedef logic [LineBits-1:0] line_t;
  typedef logic [RADIX-1:0][DIGIT-1:0] row_t;

  row_t stored, minus_m, sum;
  line_t raddr, row_q;
  logic reads, valid_q, carry;
  logic top_bit_q;  // c can be one bit longer than M
  logic at_least_m_q;

  assign reads = issue_i && op_i inside {OP_ADD, OP_SUBTRACT};

  always_comb begin
    if (unload_i) raddr = {!at_least_m_q, host_index_i[LineBits+:LineBits-1]};
    else if (op_i == OP_SUBTRACT) raddr = {1'b1, issue_row_i[LineBits-2:0]};
    else raddr = issue_row_i;
  end

  ram_1r1w #(
      .WIDTH(RADIX * DIGIT),
      .DEPTH(RADIX)
  ) t_memory (
      .clk_i,
      .re_i   (reads || unload_i),
      .raddr_i(raddr),
      .rdata_o(stored),
      .we_i   (t_we_i || written_o),
      .waddr_i(t_we_i ? t_row_i : written_row_o),
      .wdata_i(t_we_i ? t_i : sum)
  );

  strassen_constant_ram #(
      .PIECE (DIGIT),
      .PIECES(RADIX),
      .DEPTH (RADIX >> 1)
  ) minus_m_memory (
      .clk_i,
      .we_i   (minus_m_we_i),
      .waddr_i(host_index_i),
      .wdata_i(host_digit_i),
      .re_i   (reads && op_i == OP_SUBTRACT),
      .raddr_i(issue_row_i[LineBits-2:0]),
      .rdata_o(minus_m)
  );

  strassen_lookahead_adder #(
      .RADIX(RADIX),
      .DIGIT(DIGIT)
  ) adder (
      .clk_i,
      .rst_i,
      .valid_i(valid_q),
      .row_i  (row_q),
      .a_i    (stored),
      .b_i    (op_i == OP_SUBTRACT ? minus_m : w_i),
      .valid_o(written_o),
      .row_o  (written_row_o),
      .sum_o  (sum),
      .carry_o(carry)
  );

  // Every row overwrites the two flags, so the last row's carry is what stays.
  always_ff @(posedge clk_i) begin
    valid_q <= !rst_i && reads;
    row_q <= issue_row_i;
    if (written_o && op_i == OP_ADD) top_bit_q <= carry;
    if (written_o && op_i == OP_SUBTRACT) at_least_m_q <= carry;
  end

  assign sum_o = sum;
  assign at_least_m_o = at_least_m_q;
  assign stored_o = stored;

  // Fails if the host's spectra do not belong to an M and its M'.
  sum_is_a_multiple_of_r :
  assert property (@(posedge clk_i) disable iff (rst_i)
      written_o && op_i == OP_ADD && !written_row_o[LineBits-1] |-> sum == '0);
endmodule
