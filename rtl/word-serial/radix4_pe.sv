// The speculative processing element at radix 4: one word of S + x*Y + q*M + C, where x
// and q are two-bit digits and S is the previous sum shifted right by two bits.
//
// Two top bits are missing, so there are four branches. They share the low W-2 bits, and
// the true bits select one of them a cycle later.
module radix4_pe #(
    parameter int W = 16
) (
    input  logic         clk_i,
    input  logic         clear_i,
    input  logic         active_i,  // a task is on the inputs
    input  logic [  1:0] x_i,
    input  logic [  1:0] q_i,
    input  logic [W-1:0] y_i,
    input  logic [W-1:0] m_i,
    input  logic [  2:0] carry_i,
    input  logic [  1:0] select_i,  // the bits guessed one cycle ago
    output logic [W-1:0] word_o,    // the sum, not yet shifted
    output logic [  1:0] lsb_o,     // word_o[1:0], straight from the register
    output logic [  2:0] carry_o
);
  if (W < 4) begin : g_check
    $error("radix4_pe needs W >= 4: in a shorter word the select bits are themselves a guess");
  end

  logic [W+1:0] xy, qm;
  logic [W-3:0] known, low_d, low_q;
  logic [3:0][4:0] branch_d, branch_q;  // {carry, two top bits}, by the value guessed
  logic [4:0] high;

  // Three times a word is formed on the fly, as the word plus its double.
  assign xy = (x_i[0] ? {2'b0, y_i} : '0) + (x_i[1] ? {1'b0, y_i, 1'b0} : '0);
  assign qm = (q_i[0] ? {2'b0, m_i} : '0) + (q_i[1] ? {1'b0, m_i, 1'b0} : '0);
  assign known = word_o[W-1:2];
  assign {high, low_d} = (W + 3)'(known) + (W + 3)'(xy) + (W + 3)'(qm) + (W + 3)'(carry_i);
  assign branch_d = {high + 5'd3, high + 5'd2, high + 5'd1, high};

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      low_q <= '0;
      branch_q <= '0;
    end else if (active_i) begin
      low_q <= low_d;
      branch_q <= branch_d;
    end
  end

  assign {carry_o, word_o} = {branch_q[select_i], low_q};
  assign lsb_o = low_q[1:0];
endmodule
