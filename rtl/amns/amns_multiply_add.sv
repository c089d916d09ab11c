// u * v + addend within one clock, on DSP blocks.
module amns_multiply_add
  import amns_pkg::*;
#(
    parameter int U_BITS = 36,
    parameter int V_BITS = 36,
    parameter int BITS   = 76
) (
    input  logic signed [U_BITS-1:0] u_i,
    input  logic signed [V_BITS-1:0] v_i,
    input  logic signed [  BITS-1:0] addend_i,
    output logic signed [  BITS-1:0] sum_o
);
  logic signed [all_tile_bits(U_BITS, V_BITS, BITS)-1:0] tiles;

  amns_tiles #(
      .U_BITS(U_BITS),
      .V_BITS(V_BITS),
      .BITS  (BITS)
  ) multipliers (
      .u_i,
      .v_i,
      .tiles_o(tiles)
  );

  amns_tile_sum #(
      .U_BITS(U_BITS),
      .V_BITS(V_BITS),
      .BITS  (BITS)
  ) adders (
      .tiles_i(tiles),
      .addend_i,
      .sum_o
  );
endmodule
