// The first half of a multiply-accumulate unit. Its register holds the product as tiles, where
// a DSP block has one: between multiplier and adder. So the blocks' adders can accumulate too.
module amns_tiled_multiplier
  import amns_pkg::*;
#(
    parameter int U_BITS = 36,
    parameter int V_BITS = 36,
    parameter int BITS = 76,
    parameter logic [BITS-1:0] KEPT = '1  // the bits of the product that are needed
) (
    input  logic                                                  clk_i,
    input  logic                                                  enable_i,
    input  logic signed [                             U_BITS-1:0] u_i,
    input  logic signed [                             V_BITS-1:0] v_i,
    output logic signed [all_tile_bits(U_BITS, V_BITS, BITS)-1:0] product_o
);
  localparam int TileBits = tile_bits(BITS);
  localparam int Tiles = $bits(product_o) / TileBits;

  logic signed [Tiles*TileBits-1:0] whole, product, product_q;

  amns_tiles #(
      .U_BITS(U_BITS),
      .V_BITS(V_BITS),
      .BITS  (BITS)
  ) blocks (
      .u_i,
      .v_i,
      .tiles_o(whole)
  );

  // Tiles keep their signs until they are added up; a block's adder takes nothing else.
  assign product = Tiles == 1 ? whole & $bits(whole)'(KEPT) : whole;

  // One register a tile, so that synthesis can move each into its block.
  for (genvar t = 0; t < Tiles; t++) begin : g_tile
    always_ff @(posedge clk_i) begin
      if (enable_i) product_q[t*TileBits+:TileBits] <= product[t*TileBits+:TileBits];
    end
  end

  assign product_o = product_q;
endmodule
