// X * Y mod M in seven stages, with a new X and Y in any cycle. M has K bits, and
// mu = floor(4^K / M) stands for 1 / M, so the quotient needs no division.
//
// Both roundings make the estimate too small, by 2 at most. What is left is below 3M, so
// only its low N + 2 bits are formed.
module barrett_pipeline #(
    parameter  int N = 256,
    localparam int KBits = $clog2(N + 2),
    localparam int Stages = 7
) (
    input  logic              clk_i,
    input  logic              rst_i,
    input  logic              valid_i,
    input  logic [     N-1:0] x_i,
    input  logic [     N-1:0] y_i,
    input  logic [     N-1:0] m_i,
    input  logic [     N+1:0] mu_i,
    input  logic [ KBits-1:0] k_i,
    output logic [Stages-1:0] busy_o,   // bit s: stage s works in this cycle
    output logic [     N-1:0] result_o
);
  logic [Stages-1:0] busy_q;
  logic [N-1:0] x_q, y_q, result_q;
  logic [2*N-1:0] product_d, product_q;
  logic [N:0] top, quotient_d, quotient_q;
  logic [2*N+2:0] scaled_d, scaled_q;
  logic [N+1:0] multiple_d, multiple_q, rest_d, rest_q, once_d, once_q, twice;
  logic [2:0][N+1:0] low_q;  // the low bits of the product wait for their multiple of M

  assign product_d = (2 * N)'(x_q) * (2 * N)'(y_q);
  assign top = (N + 1)'(product_q >> (k_i - 1'b1));
  assign scaled_d = (2 * N + 3)'(top) * (2 * N + 3)'(mu_i);
  assign quotient_d = (N + 1)'(scaled_q >> (k_i + 1'b1));
  assign multiple_d = (N + 2)'(quotient_q) * (N + 2)'(m_i);
  assign rest_d = low_q[2] - multiple_q;

  correction #(
      .WIDTH(N + 2)
  ) first (
      .value_i(rest_q),
      .m_i    ((N + 2)'(m_i)),
      .value_o(once_d)
  );

  correction #(
      .WIDTH(N + 2)
  ) second (
      .value_i(once_q),
      .m_i    ((N + 2)'(m_i)),
      .value_o(twice)
  );

  always_ff @(posedge clk_i) begin
    busy_q <= rst_i ? '0 : {busy_q[Stages-2:0], valid_i};
    if (valid_i) {x_q, y_q} <= {x_i, y_i};
    if (busy_q[0]) product_q <= product_d;
    if (busy_q[1]) {scaled_q, low_q[0]} <= {scaled_d, product_q[N+1:0]};
    if (busy_q[2]) {quotient_q, low_q[1]} <= {quotient_d, low_q[0]};
    if (busy_q[3]) {multiple_q, low_q[2]} <= {multiple_d, low_q[1]};
    if (busy_q[4]) rest_q <= rest_d;
    if (busy_q[5]) once_q <= once_d;
    if (busy_q[6]) result_q <= once_q[N-1:0];
  end

  assign busy_o   = busy_q;
  assign result_o = result_q;

  two_corrections_are_enough :
  assert property (@(posedge clk_i) disable iff (rst_i) busy_q[6] |-> twice < (N + 2)'(m_i));
endmodule
