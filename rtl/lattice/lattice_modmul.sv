// A * B mod Q, three cycles later. Barrett's estimate of the quotient uses the whole
// product, so it is at most 1 too small. Both constant factors are a few shifted copies.
module lattice_modmul #(
    parameter  int Q = 3329,
    localparam int Width = $clog2(Q)
) (
    input  logic             clk_i,
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    output logic [Width-1:0] product_o
);
  localparam logic [Width:0] Mu = (Width + 1)'((64'd1 << 2 * Width) / 64'(Q));
  localparam logic [Width:0] Modulus = (Width + 1)'(Q);

  logic [2*Width-1:0] product_q;
  logic [Width-1:0] estimate_q, reduced_q;
  logic [Width:0] low_q, rest;

  assign rest = low_q - (Width + 1)'(estimate_q) * Modulus;

  always_ff @(posedge clk_i) begin
    product_q <= (2 * Width)'(a_i) * (2 * Width)'(b_i);
    estimate_q <= Width'((3 * Width + 1)'(product_q) * (3 * Width + 1)'(Mu) >> 2 * Width);
    low_q <= product_q[Width:0];
    reduced_q <= Width'(rest >= Modulus ? rest - Modulus : rest);
  end

  assign product_o = reduced_q;
endmodule
