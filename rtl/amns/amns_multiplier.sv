// One signed coefficient multiplier with its product register.
module amns_multiplier #(
    parameter int U_BITS = 36,
    parameter int V_BITS = 36,
    parameter int BITS   = 76
) (
    input  logic                     clk_i,
    input  logic                     enable_i,
    input  logic signed [U_BITS-1:0] u_i,
    input  logic signed [V_BITS-1:0] v_i,
    output logic signed [  BITS-1:0] product_o
);
  logic signed [BITS-1:0] product, product_q;

  amns_multiply_add #(
      .U_BITS(U_BITS),
      .V_BITS(V_BITS),
      .BITS  (BITS)
  ) blocks (
      .u_i,
      .v_i,
      .addend_i('0),
      .sum_o   (product)
  );

  always_ff @(posedge clk_i) begin
    if (enable_i) product_q <= product;
  end

  assign product_o = product_q;
endmodule
