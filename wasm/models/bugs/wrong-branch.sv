// The processing element of type E (Algorithm 4): one word of
//   S + x*Y + q*M + C, where S is the previous sum shifted right by one bit.
//
// The top bit of the shifted word is bit 0 of the next word up, which is still being
// computed. Waiting for it would cost a cycle per iteration, so the PE adds for both
// values: the "even" branch assumes 0 and the "odd" branch 1. They differ only in the
// carry and the top bit, so the low W-1 bits share one adder. The multiplexers sit
// after the register, where the true bit has arrived as select_i.
module speculative_pe #(
    parameter int W = 16
) (
    input  logic         clk_i,
    input  logic         clear_i,
    input  logic         active_i,  // a task is on the inputs
    input  logic         x_i,
    input  logic         q_i,
    input  logic [W-1:0] y_i,
    input  logic [W-1:0] m_i,
    input  logic [W-2:0] s_i,       // the known bits of the shifted word
    input  logic [  1:0] carry_i,
    input  logic         select_i,  // the bit guessed one cycle ago
    output logic [W-1:0] word_o,    // the sum, not yet shifted
    output logic         lsb_o,     // word_o[0], straight from the register
    output logic [  1:0] carry_o
);
  if (W < 2) begin : g_check
    $error("speculative_pe needs W >= 2: with W = 1 the select bit is itself a guess");
  end

  logic [W-1:0] xy, qm;
  logic [W+1:0] known_sum;
  logic [W-2:0] low_d, low_q;
  logic [2:0] even_d, even_q, odd_d, odd_q;  // {carry, top bit}

  assign xy = x_i ? y_i : '0;
  assign qm = q_i ? m_i : '0;
  assign known_sum = (W + 2)'(s_i) + (W + 2)'(xy) + (W + 2)'(qm) + (W + 2)'(carry_i);
  assign {even_d, low_d} = known_sum;
  assign odd_d = even_d + 3'd1;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      low_q  <= '0;
      even_q <= '0;
      odd_q  <= '0;
    end else if (active_i) begin
      low_q  <= low_d;
      even_q <= even_d;
      odd_q  <= odd_d;
    end
  end

  assign {carry_o, word_o} = {even_q[2:1], select_i ? odd_q[0] : even_q[0], low_q};
  assign lsb_o = low_q[0];
endmodule
