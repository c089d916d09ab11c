// The processing element of Tenca and Koc: one iteration of Algorithm 2, a word a cycle.
// Word 0 is task A, which also takes x and picks q; words 1 to e are task B.
//
// The halved word j - 1 needs bit 0 of word j. So it leaves two cycles after word j - 1
// came in, and Y, M and the markers pass two registers to stay beside it.
module tenca_koc_pe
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
    input  logic [W-1:0] s_i,
    output tag_t         tag_o,
    output logic [W-1:0] y_o,
    output logic [W-1:0] m_o,
    output logic [W-1:0] s_o       // halved
);
  typedef struct packed {
    logic [1:0]   carry;
    logic [W-1:0] word;
  } sum_t;

  logic x, x_q, q, q_q;
  logic [1:0] carry;
  logic [W-1:0] xy, qm, halved_d, halved_q, y_q, m_q, y_late_q, m_late_q;
  sum_t sum_d, sum_q;
  tag_t tag_q, tag_late_q;

  assign x = tag_i.first ? x_i : x_q;
  assign xy = x ? y_i : '0;
  assign q = tag_i.first ? xy[0] ^ s_i[0] : q_q;
  assign qm = q ? m_i : '0;
  assign carry = tag_i.first ? '0 : 2'(sum_q.carry[0]);
  assign sum_d = (W + 2)'(s_i) + (W + 2)'(xy) + (W + 2)'(qm) + (W + 2)'(carry);

  // Behind word e - 1 comes the zero of line 2.8.
  assign halved_d = tag_i.valid && !tag_i.first ? {sum_d.word[0], sum_q.word[W-1:1]} : '0;

  always_ff @(posedge clk_i) begin
    if (tag_i.valid) begin
      x_q   <= x;
      q_q   <= q;
      sum_q <= sum_d;
    end
    halved_q <= clear_i ? '0 : halved_d;
    tag_q <= clear_i ? '0 : tag_i;
    tag_late_q <= clear_i ? '0 : tag_q;
    y_q <= y_i;
    m_q <= m_i;
    y_late_q <= y_q;
    m_late_q <= m_q;
  end

  assign tag_o = tag_late_q;
  assign y_o   = y_late_q;
  assign m_o   = m_late_q;
  assign s_o   = halved_q;

  sum_is_even :
  assert property (@(posedge clk_i) tag_i.first |-> !sum_d.word[0]);

  word_e_holds_only_the_carry :
  assert property (@(posedge clk_i) tag_i.last |-> sum_d <= 1);
endmodule
