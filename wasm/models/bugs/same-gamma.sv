// One butterfly with its twiddle ROM, and the choice of its operands and results.
//
// It also multiplies the spectra, as a + w * b. Where a transform stops one layer early, as
// ML-KEM's does, each pair is a polynomial modulo X^2 - g, and takes five passes:
//   z0 = x1 * y1;  z0 = z0 * g;  z0 += x0 * y0;  z1 = x0 * y1;  z1 += x1 * y0
module lattice_unit
  import lattice_pkg::*;
#(
    parameter  int Q = 3329,
    parameter  int ROOT = 17,
    parameter  int LAYERS = 7,
    parameter  bit HAS_PAIRS = 1'b1,
    localparam int Width = $clog2(Q)
) (
    input  logic                   clk_i,
    input  logic [LAYERS-1:0]      twiddle_i,     // asked for with the values
    input  state_e                 read_op_i,     // of the values that arrive
    input  logic [2:0]             read_pass_i,
    input  logic [1:0][Width-1:0]  x_i,
    input  logic [1:0][Width-1:0]  y_i,
    input  logic [1:0][Width-1:0]  z_i,
    input  state_e                 write_op_i,    // of the results that leave
    input  logic [2:0]             write_pass_i,
    input  logic                   odd_pair_i,    // its g is minus its twiddle
    output logic [1:0]             we_o,
    output logic [1:0][Width-1:0]  results_o
);
  localparam logic [Width-1:0] Zero = '0;

  logic [Width-1:0] twiddle, a, b, w, upper, lower, term;
  logic is_second;

  lattice_twiddle_rom #(
      .Q     (Q),
      .ROOT  (ROOT),
      .LAYERS(LAYERS)
  ) rom (
      .clk_i,
      .index_i  (twiddle_i),
      .twiddle_o(twiddle)
  );

  always_comb begin
    unique case (read_op_i)
      NTT_X:   {a, b, w} = {x_i[0], x_i[1], twiddle};
      NTT_Y:   {a, b, w} = {y_i[0], y_i[1], twiddle};
      INVERSE: {a, b, w} = {z_i[0], z_i[1], twiddle};
      default: {a, b, w} = {Zero, x_i[read_pass_i[0]], y_i[read_pass_i[0]]};
    endcase
    if (HAS_PAIRS && read_op_i == MULTIPLY) begin
      unique case (read_pass_i)
        3'd0:    {a, b, w} = {Zero, x_i[1], y_i[1]};
        3'd1:    {a, b, w} = {Zero, z_i[0], twiddle};
        3'd2:    {a, b, w} = {z_i[0], x_i[0], y_i[0]};
        3'd3:    {a, b, w} = {Zero, x_i[0], y_i[1]};
        default: {a, b, w} = {z_i[1], x_i[1], y_i[0]};
      endcase
    end
  end

  lattice_butterfly #(
      .Q(Q)
  ) butterfly (
      .clk_i,
      .inverse_i(read_op_i == INVERSE),
      .a_i      (a),
      .b_i      (b),
      .w_i      (w),
      .upper_o  (upper),
      .lower_o  (lower)
  );

  assign term = upper;
  assign is_second = write_pass_i >= (HAS_PAIRS ? 3'd3 : 3'd1);
  assign results_o = write_op_i == MULTIPLY ? {term, term} : {lower, upper};
  assign we_o = write_op_i == MULTIPLY ? {is_second, !is_second} : {2{write_op_i != IDLE}};
endmodule
