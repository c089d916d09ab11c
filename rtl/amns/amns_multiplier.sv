// One signed coefficient multiplier with its product register.
module amns_multiplier #(
    parameter int U_BITS = 36,
    parameter int V_BITS = 36,
    parameter int BITS = 76,
    parameter logic [BITS-1:0] KEPT = '1  // the bits of the product that are needed
) (
    input  logic                     clk_i,
    input  logic                     enable_i,
    input  logic signed [U_BITS-1:0] u_i,
    input  logic signed [V_BITS-1:0] v_i,
    output logic signed [  BITS-1:0] product_o
);
  logic signed [BITS-1:0] whole, product, product_q;

  assign whole   = BITS'(u_i) * BITS'(v_i);
  assign product = whole & KEPT;

  always_ff @(posedge clk_i) begin
    if (enable_i) product_q <= product;
  end

  assign product_o = product_q;
endmodule
