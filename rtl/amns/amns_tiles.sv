// The tiles of u * v side by side, each the work of one DSP block's multiplier. Tile (i, j)
// weighs 2^(24i + 17j). Narrow factors, like the toys', have one tile: their product.
module amns_tiles
  import amns_pkg::*;
#(
    parameter int U_BITS = 36,
    parameter int V_BITS = 36,
    parameter int BITS   = 76
) (
    input  logic signed [                             U_BITS-1:0] u_i,
    input  logic signed [                             V_BITS-1:0] v_i,
    output logic signed [all_tile_bits(U_BITS, V_BITS, BITS)-1:0] tiles_o
);
  localparam int ULimbs = limbs(U_BITS, ULimbBits);
  localparam int VLimbs = limbs(V_BITS, VLimbBits);
  localparam int TileBits = tile_bits(BITS);

  typedef logic signed [TileBits-1:0] tile_t;

  logic signed [ULimbs*ULimbBits:0] u;
  logic signed [VLimbs*VLimbBits:0] v;

  assign u = $bits(u)'(u_i);
  assign v = $bits(v)'(v_i);

  function automatic tile_t u_limb(int i);
    return tile_t'(signed'({i == ULimbs - 1 && u[$left(u)], u[i*ULimbBits+:ULimbBits]}));
  endfunction

  function automatic tile_t v_limb(int j);
    return tile_t'(signed'({j == VLimbs - 1 && v[$left(v)], v[j*VLimbBits+:VLimbBits]}));
  endfunction

  always_comb begin
    for (int i = 0; i < ULimbs; i++) begin
      for (int j = 0; j < VLimbs; j++) begin
        tiles_o[(i*VLimbs+j)*TileBits+:TileBits] = u_limb(i) * v_limb(j);
      end
    end
  end
endmodule
