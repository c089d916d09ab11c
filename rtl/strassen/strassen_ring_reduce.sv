// Reduces a carry-save pair of 6K bits modulo p = 2^2K - 2^K + 1: the paper's equation (3).
// Its four terms add up to a value in [-2p, 2p), which one correction brings into [0, p).
//   K = 4, p = 241, by total:  0x000100 -> 15,  0x001000 -> 240,  0xffffff -> 0
module strassen_ring_reduce
  import strassen_pkg::*;
#(
    parameter int K = 32
) (
    input  logic           clk_i,
    input  logic           enable_i,
    input  logic [6*K-1:0] sum_i,
    input  logic [6*K-1:0] carry_i,
    output logic [2*K-1:0] residue_o  // one cycle after enable_i, and one more for each cut
);
  // One copy of the C++ serves all the PEs.
  /* verilator no_inline_module */

  typedef logic [5:0][K-1:0] limbs_t;
  typedef logic signed [2*K+1:0] folded_t;
  localparam folded_t P = folded_t'({{K{1'b1}}, K'(1)});

  limbs_t total_d;
  logic [5:0] generates, propagates;
  logic end_around, carry, folds, corrects;
  logic [6*K-1:0] total;
  logic [K-1:0] a, b, c, d, e, f;
  folded_t folded_d, folded;
  logic [2*K-1:0] residue_d, residue_q;

  // Limb by limb with look-ahead, since the carry that goes round would ripple through 6K bits
  // twice. The logic rests at zero while it has no work.
  always_comb begin
    {end_around, carry, generates, propagates, total_d} = '0;
    if (enable_i) begin
      for (int i = 0; i < 6; i++) begin
        {generates[i], total_d[i]} = {1'b0, sum_i[i*K+:K]} + {1'b0, carry_i[i*K+:K]};
        propagates[i] = sum_i[i*K+:K] == ~carry_i[i*K+:K];
        end_around = generates[i] || (propagates[i] && end_around);
      end
      carry = end_around;
      for (int i = 0; i < 6; i++) begin
        total_d[i] += K'(carry);
        carry = generates[i] || (propagates[i] && carry);
      end
    end
  end

  strassen_cut #(
      .K    (K),
      .WIDTH(6 * K)
  ) total_cut (
      .clk_i,
      .valid_i(enable_i),
      .data_i (total_d),
      .valid_o(folds),
      .data_o (total)
  );

  assign {a, b, c, d, e, f} = total;
  assign folded_d = folded_t'({e, f}) + folded_t'({d, a}) - folded_t'({b, c}) - folded_t'({a, d});

  strassen_cut #(
      .K    (K),
      .WIDTH($bits(folded_t))
  ) folded_cut (
      .clk_i,
      .valid_i(folds),
      .data_i (folded_d),
      .valid_o(corrects),
      .data_o (folded)
  );

  always_comb begin
    if (folded < -P) residue_d = (2 * K)'(folded + P + P);
    else if (folded < 0) residue_d = (2 * K)'(folded + P);
    else if (folded < P) residue_d = (2 * K)'(folded);
    else residue_d = (2 * K)'(folded - P);
  end

  always_ff @(posedge clk_i) begin
    if (corrects) residue_q <= residue_d;
  end

  assign residue_o = residue_q;
endmodule
