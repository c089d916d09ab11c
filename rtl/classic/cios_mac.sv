// The one multiplier: (C, S) = T + A * B + C. The sum always fits two words, since
// (2^W - 1)^2 + 2 * (2^W - 1) = 2^2W - 1.
module cios_mac #(
    parameter int W = 32
) (
    input  logic [W-1:0] a_i,
    input  logic [W-1:0] b_i,
    input  logic [W-1:0] t_i,
    input  logic [W-1:0] carry_i,
    output logic [W-1:0] word_o,
    output logic [W-1:0] carry_o
);
  logic [2*W-1:0] product;

  assign product = (2 * W)'(a_i) * (2 * W)'(b_i);
  assign {carry_o, word_o} = product + (2 * W)'(t_i) + (2 * W)'(carry_i);
endmodule
