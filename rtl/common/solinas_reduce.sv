// Reduces a 4K-bit number modulo p = 2^2K - 2^K + 1, with adders only.
// For K-bit limbs a (top), b, c, d: 2^2K = 2^K - 1 and 2^3K = -1 (mod p), so the
// value is 2^K (b + c) - a - b + d, which lies less than p away from [0, p).
//   K = 4, p = 241:  0x0100 -> 15,  0x1000 -> 240,  0x00f1 -> 0
module solinas_reduce #(
    parameter int K = 32
) (
    input  logic [4*K-1:0] value_i,
    output logic [2*K-1:0] residue_o
);
  typedef logic signed [2*K+1:0] folded_t;
  localparam folded_t P = folded_t'({{K{1'b1}}, K'(1)});

  logic [K-1:0] a, b, c, d;
  folded_t folded;

  assign {a, b, c, d} = value_i;
  assign folded = ((folded_t'(b) + folded_t'(c)) << K) - folded_t'(a) - folded_t'(b) + folded_t'(d);

  always_comb begin
    if (folded < 0) residue_o = (2 * K)'(folded + P);
    else if (folded >= P) residue_o = (2 * K)'(folded - P);
    else residue_o = (2 * K)'(folded);
  end
endmodule
