// A radix-32 butterfly from four uses of a radix-16 unit (for RADIX = 32), without a multiplier.
//
// With lo and hi the halves of the line, F the unit's transform and G the same with input j
// turned 6 * j bits further, the beats are F(lo), F(hi), G(lo) and G(hi), and
//   X[2k] = F(lo)[k] + F(hi)[k]        X[2k + 1] = G(lo)[k] - G(hi)[k]
// Half of the outputs appear every second cycle; a buffer hands them on a quarter at a time.
module strassen_butterfly
  import strassen_pkg::*;
#(
    parameter int K = 32,
    parameter int RADIX = 32,
    localparam int Half = RADIX >> 1,
    localparam int Lanes = RADIX >> 2
) (
    input  logic           clk_i,
    input  logic           inverse_i,
    input  logic           padded_i,               // the upper half of the line counts as zeros
    input  logic           rotate_i,               // which stages hold a beat, and which beat
    input  beat_t          rotate_beat_i,
    input  logic           add_i,
    input  logic           reduce_i,
    input  logic           combine_i,
    input  beat_t          combine_beat_i,
    input  logic           upper_quarter_i,        // of the buffer, to hand on now
    input  logic [2*K-1:0] line_i         [RADIX],
    output logic [2*K-1:0] outputs_o      [Lanes]  // two cycles after the same beat is combined
);
  typedef logic [2*K-1:0] residue_t;

  residue_t half[Half], buffer[Half];

  always_comb begin
    for (int j = 0; j < Half; j++) begin
      if (!rotate_beat_i[0]) half[j] = line_i[j];
      else half[j] = padded_i ? '0 : line_i[Half+j];
    end
  end

  for (genvar k = 0; k < Half; k++) begin : slice
    residue_t result, lo_q, sum, difference, buffer_q;

    strassen_pe #(
        .K     (K),
        .INPUTS(Half),
        .INDEX (k)
    ) pe (
        .clk_i,
        .rotate_i,
        .add_i,
        .reduce_i,
        .odd_i    (rotate_beat_i[1]),
        .inverse_i,
        .x_i      (half),
        .residue_o(result)
    );

    solinas_add_sub #(
        .K(K)
    ) adders (
        .a_i         (lo_q),
        .b_i         (result),
        .sum_o       (sum),
        .difference_o(difference)
    );

    always_ff @(posedge clk_i) begin
      if (combine_i && !combine_beat_i[0]) lo_q <= result;
      if (combine_i && combine_beat_i[0]) buffer_q <= combine_beat_i[1] ? difference : sum;
    end

    assign buffer[k] = buffer_q;
  end

  always_comb begin
    for (int lane = 0; lane < Lanes; lane++) begin
      outputs_o[lane] = upper_quarter_i ? buffer[Lanes+lane] : buffer[lane];
    end
  end
endmodule
