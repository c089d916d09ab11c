// The supplemental block for c = 1/2: a detour of two cycles, on which a value may be
// multiplied by sqrt(2) = 2^(3K/4) - 2^(K/4) modulo M. Other values pass straight through.
module fmlm3_root2 #(
    parameter int K = 64
) (
    input  logic       clk_i,
    input  logic       detour_i,
    input  logic       multiply_i,
    input  logic [K:0] value_i,
    output logic [K:0] value_o
);
  localparam logic [K:0] M = {1'b1, K'(1)};
  localparam int Quarter = K >> 2;

  logic [1:0] detour_q;
  logic [2*K-1:0] product_q;
  logic [K:0] residue_q;

  function automatic logic [K:0] reduced(logic [2*K-1:0] product);
    logic [K:0] folded = {1'b0, product[K-1:0]} - {1'b0, product[2*K-1:K]};
    return folded[K] ? folded + M : folded;
  endfunction

  always_ff @(posedge clk_i) begin
    detour_q <= {detour_q[0], detour_i};
    if (detour_q[0]) residue_q <= reduced(product_q);
    if (detour_i) begin
      product_q <= multiply_i ?
          ((2 * K)'(value_i) << 3 * Quarter) - ((2 * K)'(value_i) << Quarter) : (2 * K)'(value_i);
    end
  end

  assign value_o = detour_q[1] ? residue_q : value_i;
endmodule
