// The processing element of Architecture 1 (Section 3): one iteration, a word a
// cycle. Word 0 is task D, which also takes x and picks q; the others are task E.
//
// A word of S comes in without its top bit. That bit is bit 0 of the next word, so it
// comes in a cycle later, in time to select one of the two stored sums.
module arch1_pe
  import ring_pkg::*;
#(
    parameter int W = 16
) (
    input  logic         clk_i,
    input  logic         clear_i,
    input  logic         x_i,      // read with the first word
    input  tag_t         tag_i,
    input  logic [W-1:0] y_i,
    input  logic [W-1:0] m_i,
    input  logic [W-2:0] s_i,      // bits W-1..1 of a word of the previous sum
    input  logic         lsb_i,    // its bit 0
    input  logic         top_i,    // with the last word, the carry out of it
    output tag_t         tag_o,
    output logic [W-1:0] y_o,
    output logic [W-1:0] m_o,
    output logic [W-2:0] s_o,
    output logic         lsb_o,
    output logic         top_o
);
  typedef struct packed {
    logic [1:0]   carry;
    logic [W-1:0] word;
  } sum_t;

  logic x, x_q, q, q_q, top_q;
  logic [W-1:0] y_q, m_q;
  sum_t sum;
  tag_t tag_q;

  assign x = tag_i.first ? x_i : x_q;
  assign q = tag_i.first ? (x && y_i[0]) ^ s_i[0] : q_q;

  // No word follows the last one. Its top bit is the previous sum's carry, which the paper
  // leaves out; it can be 1 only if W divides N + 1.
  speculative_pe #(
      .W(W)
  ) adder (
      .clk_i,
      .clear_i,
      .active_i(tag_i.valid),
      .x_i     (x),
      .q_i     (q),
      .y_i,
      .m_i,
      .s_i,
      .carry_i (tag_i.first ? 2'd0 : sum.carry),
      .select_i(tag_q.last ? top_q : lsb_i),
      .word_o  (sum.word),
      .lsb_o,
      .carry_o (sum.carry)
  );

  always_ff @(posedge clk_i) begin
    tag_q <= clear_i ? '0 : tag_i;
    x_q   <= x;
    q_q   <= q;
    top_q <= top_i;
    y_q   <= y_i;
    m_q   <= m_i;
  end

  assign tag_o = tag_q;
  assign y_o   = y_q;
  assign m_o   = m_q;
  assign s_o   = sum.word[W-1:1];
  assign top_o = sum.carry[0];

  sum_is_even :
  assert property (@(posedge clk_i) tag_q.first |-> !sum.word[0]);

  top_carry_is_one_bit :
  assert property (@(posedge clk_i) tag_q.last |-> !sum.carry[1]);
endmodule
