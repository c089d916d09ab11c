// Reduces a carry-save pair of 6K bits modulo p = 2^2K - 2^K + 1: the paper's equation (3).
// Its four terms add up to a value in [-2p, 2p), which one correction brings into [0, p).
//   K = 4, p = 241, by total:  0x000100 -> 15,  0x001000 -> 240,  0xffffff -> 0
module strassen_ring_reduce #(
    parameter int K = 32
) (
    input  logic           clk_i,
    input  logic           enable_i,
    input  logic [6*K-1:0] sum_i,
    input  logic [6*K-1:0] carry_i,
    output logic [2*K-1:0] residue_o  // one cycle after enable_i
);
  // One copy of the C++ serves all the PEs.
  /* verilator no_inline_module */

  typedef logic signed [2*K+1:0] folded_t;
  localparam folded_t P = folded_t'({{K{1'b1}}, K'(1)});

  logic [6*K-1:0] total;
  logic end_around;
  logic [K-1:0] a, b, c, d, e, f;
  folded_t folded;
  logic [2*K-1:0] residue_d, residue_q;

  // The logic rests at zero while it has no work.
  always_comb begin
    {end_around, total, folded, residue_d} = '0;
    {a, b, c, d, e, f} = '0;
    if (enable_i) begin
      {end_around, total} = {1'b0, sum_i} + {1'b0, carry_i};
      total += (6 * K)'(end_around);
      {a, b, c, d, e, f} = total;
      folded = folded_t'({e, f}) + folded_t'({d, a}) - folded_t'({b, c}) - folded_t'({a, d});
      if (folded < -P) residue_d = (2 * K)'(folded + P + P);
      else if (folded < 0) residue_d = (2 * K)'(folded + P);
      else if (folded < P) residue_d = (2 * K)'(folded);
      else residue_d = (2 * K)'(folded - P);
    end
  end

  always_ff @(posedge clk_i) begin
    if (enable_i) residue_q <= residue_d;
  end

  assign residue_o = residue_q;
endmodule
