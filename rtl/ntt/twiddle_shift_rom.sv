// Says which powers of the root are powers of two, and which. 2 has order 6K modulo
// p = 2^2K - 2^K + 1, so these are evenly spaced.
//   K = 4, ROOT = 44:  exponent 2 -> shift 3,  4 -> 6,  odd -> no shift
module twiddle_shift_rom
  import root_pkg::*;
#(
    parameter int K = 32,
    parameter int POINTS = 16,
    parameter logic [63:0] ROOT = 4096,
    localparam int ExponentBits = $clog2(POINTS),
    localparam int ShiftBits = $clog2(6 * K)
) (
    input  logic [ExponentBits-1:0] exponent_i,
    output logic                    is_shift_o,
    output logic [   ShiftBits-1:0] shift_o
);
  typedef logic [POINTS-1:0][ShiftBits-1:0] table_t;
  localparam number_t P = prime(K);

  // The s with ROOT^(2^squarings) = 2^s, or -1.
  function automatic int shift_after(int squarings);
    number_t wanted = square_mod(number_t'(ROOT), squarings, P);
    number_t power = 1;
    for (int shift = 0; shift < 6 * K; shift++) begin
      if (power == wanted) return shift;
      power = add_mod(power, power, P);
    end
    return -1;
  endfunction

  function automatic int fewest_squarings();
    int squarings = 0;
    while (squarings < ExponentBits && shift_after(squarings) < 0) squarings++;
    return squarings;
  endfunction

  localparam int Spacing = 1 << fewest_squarings();
  localparam int Step = shift_after($clog2(Spacing));

  if (2 * shift_after(ExponentBits - 2) != 3 * K) begin : g_check
    $error("ROOT does not fit the CTFNT module: its power of order 4 has to be 2^(3K/2)");
  end

  function automatic table_t shifts();
    int shift = 0;
    shifts = '0;
    for (int exponent = 0; exponent < POINTS; exponent += Spacing) begin
      shifts[exponent] = ShiftBits'(shift);
      shift = shift + Step >= 6 * K ? shift + Step - 6 * K : shift + Step;
    end
  endfunction

  localparam table_t Shifts = shifts();

  assign is_shift_o = (exponent_i & ExponentBits'(Spacing - 1)) == '0;
  assign shift_o = Shifts[exponent_i];
endmodule
