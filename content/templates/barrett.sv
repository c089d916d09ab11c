// A Barrett pipeline: x·y mod 3329, with a new product in every cycle.
module barrett #(
    parameter int Q = 3329,
    localparam int N = $clog2(Q)
) (
    input  logic         clk_i,
    input  logic         rst_i,
    input  logic         valid_i,
    input  logic [N-1:0] x_i,
    input  logic [N-1:0] y_i,
    output logic         valid_o,
    output logic [N-1:0] result_o
);
  localparam logic [N:0] MU = (N + 1)'((64'd1 << (2 * N)) / 64'(Q));
  localparam logic [N:0] MODULUS = (N + 1)'(Q);

  logic [2*N-1:0] product_q;
  logic [N:0] quotient, remainder_q;
  logic [1:0] valid_q;

  // The estimate is at most 1 too small, so the remainder is below 2Q.
  assign quotient = (N + 1)'(((3 * N + 1)'(product_q) * MU) >> (2 * N));

  always_ff @(posedge clk_i) begin
    product_q <= x_i * y_i;
    remainder_q <= product_q[N:0] - quotient * MODULUS;
    result_o <= N'(remainder_q >= MODULUS ? remainder_q - MODULUS : remainder_q);
    {valid_o, valid_q} <= rst_i ? '0 : {valid_q, valid_i};
  end
endmodule
