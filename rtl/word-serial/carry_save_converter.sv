// Adds the two vectors of a carry-save number, one word a cycle from the low end.
module carry_save_converter #(
    parameter int W = 32,
    parameter int E = 33
) (
    input  logic                clk_i,
    input  logic                enable_i,  // hold high until last_o
    input  logic [E-1:0][W-1:0] a_i,
    input  logic [E-1:0][W-1:0] b_i,
    output logic                last_o,
    output logic [E-1:0][W-1:0] sum_o
);
  logic [$clog2(E)-1:0] index_q;
  logic [W-1:0] a_word, b_word, sum_word;
  logic [E-1:0][W-1:0] sum_q;
  logic carry_d, carry_q;

  assign a_word = a_i[index_q];
  assign b_word = b_i[index_q];
  assign {carry_d, sum_word} = {1'b0, a_word} + {1'b0, b_word} + (W + 1)'(carry_q);
  assign last_o = index_q == $bits(index_q)'(E - 1);

  always_ff @(posedge clk_i) begin
    index_q <= enable_i && !last_o ? index_q + 1'b1 : '0;
    carry_q <= enable_i && carry_d;
    if (enable_i) sum_q[index_q] <= sum_word;
  end

  assign sum_o = sum_q;

  sum_fits :
  assert property (@(posedge clk_i) enable_i && last_o |-> !carry_d);
endmodule
