// The sum of a product's tiles and an addend, in the adders of the DSP blocks that made them.
//
// Each block adds its tile to what the block before it left, shifted down to its own weight;
// the bits shifted out are final. The first block takes the addend's low bits instead.
// A chain serves two limbs of U, whose tiles alternate in weight: 0, 17, 24, 34, 41, 58 for
// 36 by 36 bits. Wider factors have several chains, since one would be slow, unless V has
// only one limb. The chains and the addend's high bits meet in ordinary adders.
module amns_tile_sum
  import amns_pkg::*;
#(
    parameter int U_BITS = 36,
    parameter int V_BITS = 36,
    parameter int BITS   = 76
) (
    input  logic signed [all_tile_bits(U_BITS, V_BITS, BITS)-1:0] tiles_i,
    input  logic signed [                               BITS-1:0] addend_i,
    output logic signed [                               BITS-1:0] sum_o
);
  localparam int ULimbs = limbs(U_BITS, ULimbBits);
  localparam int VLimbs = limbs(V_BITS, VLimbBits);
  localparam int TileBits = tile_bits(BITS);
  localparam int ChainLimbs = VLimbs == 1 ? ULimbs : 2;
  localparam int LowBits = DspSumBits - 2;  // leaves room for a carry and a sign

  typedef logic signed [DspSumBits-1:0] dsp_t;
  typedef logic signed [BITS-1:0] sum_t;

  // The tiles of ChainLimbs limbs of U from `first` on, added to `seed`.
  function automatic logic [2*BITS+ULimbBits-1:0] chain(int first, dsp_t seed);
    dsp_t running = seed;
    int reached = first * ULimbBits;
    chain = '0;
    for (int place = 0; place < ChainLimbs * (VLimbs + ChainLimbs - 1); place++) begin
      int i = first + place % ChainLimbs;
      int j = place / ChainLimbs - place % ChainLimbs;
      int weight = i * ULimbBits + j * VLimbBits;
      if (i < ULimbs && j >= 0 && j < VLimbs && weight < BITS) begin
        running = running >>> (weight - reached);
        running += dsp_t'(signed'(tiles_i[(i*VLimbs+j)*TileBits+:TileBits]));
        chain[weight+:ULimbBits] = running[ULimbBits-1:0];
        reached = weight;
      end
    end
    chain[reached+:BITS] = sum_t'(running);
  endfunction

  always_comb begin
    sum_o = sum_t'(chain(0, dsp_t'(unsigned'(LowBits'(addend_i)))));
    sum_o += addend_i & ~sum_t'({LowBits{1'b1}});
    for (int first = ChainLimbs; first < ULimbs; first += ChainLimbs) begin
      sum_o += sum_t'(chain(first, '0));
    end
  end
endmodule
