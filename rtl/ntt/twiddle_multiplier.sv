// Multiplies one lane by its factor modulo p: by a shift where the factor is a power of two,
// else by a true multiplication. It reduces in the cycle after.
module twiddle_multiplier #(
    parameter int K = 32
) (
    input  logic                   clk_i,
    input  logic                   enable_i,
    input  logic [        2*K-1:0] value_i,
    input  logic                   is_shift_i,
    input  logic [$clog2(6*K)-1:0] shift_i,
    input  logic [        2*K-1:0] factor_i,
    output logic [        2*K-1:0] residue_o
);
  logic [4*K-1:0] shifted, product_d, product_q;

  solinas_shifter #(
      .K(K)
  ) shifter (
      .value_i,
      .shift_i,
      .product_o(shifted)
  );

  assign product_d = is_shift_i ? shifted : (4 * K)'(value_i) * (4 * K)'(factor_i);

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
