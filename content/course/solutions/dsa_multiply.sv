// A model solution of week 4's lab, by Barrett's method. This folder is never published.
module dsa_multiply (
    input  logic        clk_i,
    input  logic [22:0] x_i,
    input  logic [22:0] y_i,
    output logic [22:0] result_o
);
  localparam logic [23:0] Q = 24'd8380417;
  localparam logic [23:0] MU = 24'd8396807;  // 2^46 / Q, rounded down

  logic [45:0] product_q;
  logic [23:0] low_q, estimate_q, rest_q;

  // The estimate is at most 1 too small, so the lowest 24 bits of the rest are all of it.
  always_ff @(posedge clk_i) begin
    product_q  <= 46'(x_i) * 46'(y_i);
    low_q      <= product_q[23:0];
    estimate_q <= 24'((70'(product_q) * 70'(MU)) >> 46);
    rest_q     <= low_q - estimate_q * Q;
  end

  assign result_o = 23'(rest_q >= Q ? rest_q - Q : rest_q);
endmodule
