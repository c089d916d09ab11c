// What the modules of the Strassen-Montgomery multiplier have in common.
//
// A vector of RADIX * RADIX points is a square: point RADIX * row + column. A line is one
// row or one column of it, and takes four beats to pass through the butterfly.
package strassen_pkg;
  // Host regions. The numbers take one digit to a word, the spectra 32 bits to a word.
  localparam int RegionX = 0;
  localparam int RegionY = 1;
  localparam int RegionMinusM = 2;
  localparam int RegionMPrimeSpectrum = 3;
  localparam int RegionMSpectrum = 4;

  typedef logic [1:0] beat_t;

  // What one pass over the data does.
  typedef enum logic [2:0] {
    OP_NONE,
    OP_FORWARD_X,
    OP_FORWARD,
    OP_INVERSE,
    OP_CARRY,
    OP_ADD,
    OP_SUBTRACT
  } op_e;

  // The three products of Algorithm 1: T = X * Y, U = t * M' and W = u * M.
  typedef enum logic [1:0] {
    PRODUCT_T,
    PRODUCT_U,
    PRODUCT_W
  } product_e;

  // What the modular multipliers multiply a butterfly's outputs by.
  typedef enum logic [2:0] {
    BY_TWIDDLE,
    BY_X,
    BY_M_PRIME,
    BY_M,
    BY_SCALE,
    BY_ONE,
    BY_ITSELF
  } factor_e;

  // Whether the long sums are cut into more stages. Those of 8-bit residues are short already.
  function automatic logic has_cuts(int k);
    return k > 4;
  endfunction

  // Which of a butterfly's outputs a multiplier gets in a beat: the even ones come first.
  //   8 lanes:  beat 0 has 0, 2, .., 14;  beat 1 has 16, .., 30;  beat 2 has 1, 3, .., 15
  function automatic int output_index(int lanes, beat_t beat, int lane);
    return 2 * ((beat[0] ? lanes : 0) + lane) + int'(beat[1]);
  endfunction
endpackage
