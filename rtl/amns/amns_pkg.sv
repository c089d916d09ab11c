// What both AMNS multipliers share. A polynomial has N coefficients, constant term first,
// and products are taken modulo E = X^N - lambda.
package amns_pkg;
  // The rows of the coefficient memory, which are also the host's regions.
  typedef enum logic [2:0] {
    ROW_A,
    ROW_B,
    ROW_M_PRIME,
    ROW_M,
    ROW_S
  } row_e;

  localparam int Rows = 5;
  localparam int RegionLambda = 5;

  // Within a region, the host's word address is {coefficient, 32-bit chunk}.
  localparam int ChunkBits = 3;

  // A DSP block multiplies 25 by 18 signed bits, and adds 48. So a wide product U * V is cut
  // into tiles: a limb of U times a limb of V. Only the top limb of each has a sign.
  localparam int ULimbBits = 24;
  localparam int VLimbBits = 17;
  localparam int DspSumBits = 48;

  function automatic int limbs(int bits, int limb_bits);
    return (bits + limb_bits - 2) / limb_bits;
  endfunction

  // The room for one tile of a product that is needed modulo 2^bits. A tile has at most 43 bits
  // and synthesis drops the rest; 64 keeps tiles apart in a waveform, and simulates quickly.
  function automatic int tile_bits(int bits);
    return bits < 64 ? bits : 64;
  endfunction

  function automatic int all_tile_bits(int u_bits, int v_bits, int bits);
    return limbs(u_bits, ULimbBits) * limbs(v_bits, VLimbBits) * tile_bits(bits);
  endfunction
endpackage
