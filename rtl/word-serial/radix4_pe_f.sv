// The tail of the radix-4 chain. The two bits that it shifts in are its own carry
// (line 6.8 of Algorithm 6), so it has one branch.
module radix4_pe_f #(
    parameter int W = 16
) (
    input  logic         clk_i,
    input  logic         clear_i,
    input  logic         active_i,
    input  logic [  1:0] x_i,
    input  logic [  1:0] q_i,
    input  logic [W-1:0] y_i,
    input  logic [W-1:0] m_i,
    input  logic [  2:0] carry_i,
    output logic [W-1:0] word_o,
    output logic [  1:0] lsb_o,
    output logic [  1:0] carry_o
);
  logic [W-1:0] shifted, word_q;
  logic [W+1:0] xy, qm;
  logic [W+2:0] sum;
  logic [1:0] carry_q;

  assign xy = (x_i[0] ? {2'b0, y_i} : '0) + (x_i[1] ? {1'b0, y_i, 1'b0} : '0);
  assign qm = (q_i[0] ? {2'b0, m_i} : '0) + (q_i[1] ? {1'b0, m_i, 1'b0} : '0);
  assign shifted = {carry_q, word_q[W-1:2]};
  assign sum = (W + 3)'(shifted) + (W + 3)'(xy) + (W + 3)'(qm) + (W + 3)'(carry_i);

  always_ff @(posedge clk_i) begin
    if (clear_i) {carry_q, word_q} <= '0;
    else if (active_i) {carry_q, word_q} <= sum[W+1:0];
  end

  assign word_o  = word_q;
  assign lsb_o   = word_q[1:0];
  assign carry_o = carry_q;

  // S < 2M, so the whole sum is below 8M.
  top_carry_is_two_bits :
  assert property (@(posedge clk_i) active_i |-> !sum[W+2]);
endmodule
