// Multiplies one lane by its factor modulo p. It reduces in the cycle after.
//
// Factors that are powers of two go through the multiplier too. It lies in DSP blocks, and a
// shifter with a choice of distances would take more LUTs than the adders that join those.
module twiddle_multiplier #(
    parameter int K = 32
) (
    input  logic           clk_i,
    input  logic           enable_i,
    input  logic [2*K-1:0] value_i,
    input  logic [2*K-1:0] factor_i,
    output logic [2*K-1:0] residue_o
);
  logic [4*K-1:0] product_d, product_q;

  tiled_multiplier #(
      .WIDTH(2 * K)
  ) times (
      .a_i      (value_i),
      .b_i      (factor_i),
      .product_o(product_d)
  );

  always_ff @(posedge clk_i) begin
    if (enable_i) product_q <= product_d;
  end

  solinas_reduce #(
      .K(K)
  ) reducer (
      .value_i(product_q),
      .residue_o
  );
endmodule
