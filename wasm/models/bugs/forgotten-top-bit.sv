// Brings T < 2M below M in two passes over its words: one compares, and one subtracts M or 0.
module cios_subtractor #(
    parameter int W = 32
) (
    input  logic         clk_i,
    input  logic         compare_i,
    input  logic         first_i,    // word 0 of a pass
    input  logic [W-1:0] t_i,
    input  logic         top_i,      // the bit of T above its words
    input  logic [W-1:0] m_i,
    output logic [W-1:0] word_o
);
  logic [W-1:0] taken;
  logic borrow_d, borrow_q, is_large_q;

  assign taken = compare_i || is_large_q ? m_i : '0;
  assign {borrow_d, word_o} = {1'b0, t_i} - {1'b0, taken} - (W + 1)'(borrow_q && !first_i);

  always_ff @(posedge clk_i) begin
    borrow_q <= borrow_d;
    if (compare_i) is_large_q <= !borrow_d;
  end
endmodule
