// A multiplier modulo p = 2^2K - 2^K + 1. It multiplies in one cycle and reduces in the next.
module strassen_modmul #(
    parameter int K = 32
) (
    input  logic           clk_i,
    input  logic           multiply_i,  // the two stages' enables
    input  logic           fold_i,
    input  logic [2*K-1:0] a_i,
    input  logic [2*K-1:0] b_i,
    output logic [2*K-1:0] residue_o    // two cycles after the inputs
);
  logic [4*K-1:0] product_q;
  logic [2*K-1:0] residue_d, residue_q;

  solinas_reduce #(
      .K(K)
  ) reducer (
      .value_i  (product_q),
      .residue_o(residue_d)
  );

  always_ff @(posedge clk_i) begin
    if (multiply_i) product_q <= (4 * K)'(a_i) * (4 * K)'(b_i);
    if (fold_i) residue_q <= residue_d;
  end

  assign residue_o = residue_q;
endmodule
