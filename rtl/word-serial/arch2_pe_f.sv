// The processing element of type F (Algorithm 5), at the tail of the chain. No word
// lies above it: the bit shifted in is its own carry, so it has nothing to guess.
module arch2_pe_f #(
    parameter int W = 16
) (
    input  logic         clk_i,
    input  logic         clear_i,
    input  logic         active_i,
    input  logic         first_i,   // take S as 0; only needed where products overlap
    input  logic         x_i,
    input  logic         q_i,
    input  logic [W-1:0] y_i,
    input  logic [W-1:0] m_i,
    input  logic [  1:0] carry_i,
    output logic [W-1:0] word_o,
    output logic         lsb_o,
    output logic         carry_o
);
  logic [W-1:0] xy, qm, shifted, word_q;
  logic [W+1:0] sum;
  logic carry_q;

  assign xy = x_i ? y_i : '0;
  assign qm = q_i ? m_i : '0;
  assign shifted = first_i ? '0 : {carry_q, word_q[W-1:1]};
  assign sum = (W + 2)'(shifted) + (W + 2)'(xy) + (W + 2)'(qm) + (W + 2)'(carry_i);

  always_ff @(posedge clk_i) begin
    if (clear_i) {carry_q, word_q} <= '0;
    else if (active_i) {carry_q, word_q} <= sum[W:0];
  end

  assign word_o  = word_q;
  assign lsb_o   = word_q[0];
  assign carry_o = carry_q;

  // S < 2M, so the whole sum is below 4M.
  top_carry_is_one_bit :
  assert property (@(posedge clk_i) active_i |-> !sum[W+1]);
endmodule
