// Multiplies by 2^shift without a multiplier, for shifts below 6K. p = 2^2K - 2^K + 1 divides
// 2^3K + 1, so the bits that leave a 3K-bit word come back negated. The result is congruent
// to the product, and still has to be reduced.
//   K = 4:  3 << 11 = 0x1800  ->  0x800 - 0x1 + 0x1001 = 6144 = 119 (mod 241)
module solinas_shifter #(
    parameter int K = 32,
    localparam int ShiftBits = $clog2(6 * K)
) (
    input  logic [      2*K-1:0] value_i,
    input  logic [ShiftBits-1:0] shift_i,
    output logic [      4*K-1:0] product_o
);
  typedef logic [4*K-1:0] wide_t;
  localparam wide_t MultipleOfP = (wide_t'(1) << (3 * K)) + 1;
  localparam logic [ShiftBits-1:0] HalfTurn = ShiftBits'(3 * K);

  logic negates;
  logic [2*K-1:0] high;
  logic [3*K-1:0] low;

  assign negates = shift_i >= HalfTurn;
  assign {high, low} = (5 * K)'(value_i) << (negates ? shift_i - HalfTurn : shift_i);
  assign product_o = negates ? MultipleOfP + wide_t'(high) - wide_t'(low)
                             : MultipleOfP + wide_t'(low) - wide_t'(high);
endmodule
