// The twiddles of one multiplier, worked out at elaboration: ROOT^(line * k) for the output k
// that it gets in each beat, and the inverses of those.
//   K = 4, RADIX = 4, ROOT = 44, line 1:  1, 8, 44, 111  (k = 0, 2, 1, 3)
module strassen_twiddle_rom
  import strassen_pkg::*;
#(
    parameter int K = 32,
    parameter int RADIX = 32,
    parameter logic [63:0] ROOT = 64'h05fe_eae6_4f2b_9c26,
    parameter int LANE = 0
) (
    input  logic                     clk_i,
    input  logic                     re_i,
    input  logic                     inverse_i,
    input  logic [$clog2(RADIX)-1:0] line_i,
    input  beat_t                    beat_i,
    output logic [          2*K-1:0] twiddle_o   // one cycle after re_i
);
  localparam int Points = RADIX * RADIX;

  typedef logic [2*K-1:0] residue_t;
  typedef logic [4*K-1:0] product_t;
  typedef residue_t [1:0][RADIX-1:0][3:0] table_t;

  localparam product_t P = product_t'({{K{1'b1}}, K'(1)});

  function automatic residue_t multiply(residue_t a, residue_t b);
    return residue_t'(product_t'(a) * product_t'(b) % P);
  endfunction

  function automatic residue_t power(int exponent);
    residue_t value = 1;
    for (int position = $clog2(Points); position >= 0; position--) begin
      value = multiply(value, value);
      if (exponent[position]) value = multiply(value, residue_t'(ROOT));
    end
    return value;
  endfunction

  function automatic table_t make_table();
    table_t twiddles = 0;
    for (int inverse = 0; inverse < 2; inverse++) begin
      for (int beat = 0; beat < 4; beat++) begin
        int k = output_index(RADIX >> 2, beat_t'(beat), LANE);
        residue_t ratio = power(inverse == 1 ? Points - k : k);
        residue_t twiddle = 1;
        for (int line = 0; line < RADIX; line++) begin
          twiddles[inverse][line][beat] = twiddle;
          twiddle = multiply(twiddle, ratio);
        end
      end
    end
    return twiddles;
  endfunction

  // Having the right order is not enough: the butterfly's rotations fix this power.
  if (LANE == 0 && power(RADIX) != residue_t'(1) << (6 * K >> $clog2(RADIX))) begin : g_check
    $error("ROOT does not fit the butterfly: ROOT^RADIX has to be 2^(6K/RADIX) modulo p");
  end

  localparam table_t Twiddles = make_table();

  residue_t twiddle_q;

  always_ff @(posedge clk_i) begin
    if (re_i) twiddle_q <= Twiddles[inverse_i][line_i][beat_i];
  end

  assign twiddle_o = twiddle_q;
endmodule
