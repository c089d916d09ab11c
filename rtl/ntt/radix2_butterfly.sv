// The Cooley-Tukey butterfly modulo p = 2^2K - 2^K + 1:  a + w*b  and  a - w*b.
// It multiplies in the first cycle, reduces in the second and adds in the third.
module radix2_butterfly #(
    parameter int K = 32
) (
    input  logic           clk_i,
    input  logic [2*K-1:0] a_i,
    input  logic [2*K-1:0] b_i,
    input  logic [2*K-1:0] w_i,
    output logic [2*K-1:0] sum_o,        // two cycles after the inputs
    output logic [2*K-1:0] difference_o,
    output logic [2*K-1:0] product_o     // w*b alone, with the same delay
);
  logic [4*K-1:0] product_d, product_q;
  logic [2*K-1:0] residue_d, residue_q, a_reduce_q, a_add_q;

  tiled_multiplier #(
      .WIDTH(2 * K)
  ) times (
      .a_i      (b_i),
      .b_i      (w_i),
      .product_o(product_d)
  );

  solinas_reduce #(
      .K(K)
  ) reducer (
      .value_i  (product_q),
      .residue_o(residue_d)
  );

  always_ff @(posedge clk_i) begin
    product_q  <= product_d;
    a_reduce_q <= a_i;
    residue_q  <= residue_d;
    a_add_q    <= a_reduce_q;
  end

  solinas_add_sub #(
      .K(K)
  ) adders (
      .a_i(a_add_q),
      .b_i(residue_q),
      .sum_o,
      .difference_o
  );

  assign product_o = residue_q;
endmodule
