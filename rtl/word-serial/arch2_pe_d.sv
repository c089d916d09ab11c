// The processing element of type D (Algorithm 3), at the head of the chain: a type E
// element without a carry in, which also picks the quotient bit that makes the sum even.
module arch2_pe_d #(
    parameter int W = 16
) (
    input  logic         clk_i,
    input  logic         clear_i,
    input  logic         active_i,
    input  logic         first_i,   // take S as 0; only needed where products overlap
    input  logic         x_i,
    input  logic [W-1:0] y_i,
    input  logic [W-1:0] m_i,
    input  logic         select_i,
    output logic         q_o,
    output logic [W-1:0] word_o,
    output logic [  1:0] carry_o
);
  logic [W-2:0] s;
  logic lsb;

  // The word is stored unshifted, so the parity of S is its bit 1. The paper prints
  // bit 0, which is always zero.
  assign s   = first_i ? '0 : word_o[W-1:1];
  assign q_o = active_i && ((x_i && y_i[0]) ^ s[0]);

  speculative_pe #(
      .W(W)
  ) core (
      .clk_i,
      .clear_i,
      .active_i,
      .x_i,
      .q_i    (q_o),
      .y_i,
      .m_i,
      .s_i    (s),
      .carry_i(2'd0),
      .select_i,
      .word_o,
      .lsb_o  (lsb),
      .carry_o
  );

  sum_is_even :
  assert property (@(posedge clk_i) active_i |=> !lsb);
endmodule
