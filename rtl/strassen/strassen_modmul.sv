// A multiplier modulo p = 2^2K - 2^K + 1. It multiplies in one cycle, or in three if the
// residues are wide, and reduces in the next.
module strassen_modmul
  import strassen_pkg::*;
#(
    parameter int K = 32
) (
    input  logic           clk_i,
    input  logic           multiply_i,  // the first and the last stage's enables
    input  logic           fold_i,
    input  logic [2*K-1:0] a_i,
    input  logic [2*K-1:0] b_i,
    output logic [2*K-1:0] residue_o    // one cycle after fold_i
);
  // One copy of the C++ serves all the lanes.
  /* verilator no_inline_module */

  logic [4*K-1:0] product_d, product_q;
  logic [2*K-1:0] residue_d, residue_q;
  logic multiplied;

  if (has_cuts(K)) begin : g_tiled
    strassen_tiled_product multiplier (
        .clk_i,
        .enable_i (multiply_i),
        .a_i,
        .b_i,
        .valid_o  (multiplied),
        .product_o(product_d)
    );
  end else begin : g_whole
    assign multiplied = multiply_i;
    assign product_d  = (4 * K)'(a_i) * (4 * K)'(b_i);
  end

  solinas_reduce #(
      .K(K)
  ) reducer (
      .value_i  (product_q),
      .residue_o(residue_d)
  );

  always_ff @(posedge clk_i) begin
    if (multiplied) product_q <= product_d;
    if (fold_i) residue_q <= residue_d;
  end

  assign residue_o = residue_q;
endmodule
