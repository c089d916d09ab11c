// Reduces a 6K-bit number modulo p = 2^2K - 2^K + 1: the paper's equation (3).
// Its four terms add up to a value in [-2p, 2p), which one correction brings into [0, p).
//   K = 4, p = 241:  0x000100 -> 15,  0x001000 -> 240,  0xffffff -> 0
module strassen_ring_reduce #(
    parameter int K = 32
) (
    input  logic [6*K-1:0] value_i,
    output logic [2*K-1:0] residue_o
);
  typedef logic signed [2*K+1:0] folded_t;
  localparam folded_t P = folded_t'({{K{1'b1}}, K'(1)});

  logic [K-1:0] a, b, c, d, e, f;
  folded_t folded;

  assign {a, b, c, d, e, f} = value_i;
  assign folded = folded_t'({e, f}) + folded_t'({d, a}) - folded_t'({b, c}) - folded_t'({a, d});

  always_comb begin
    if (folded < -P) residue_o = (2 * K)'(folded + P + P);
    else if (folded < 0) residue_o = (2 * K)'(folded + P);
    else if (folded < P) residue_o = (2 * K)'(folded);
    else residue_o = (2 * K)'(folded - P);
  end
endmodule
