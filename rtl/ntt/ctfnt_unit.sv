// A CTFNT module and the four multipliers behind it, in four stages:
//   add and shift -> add -> multiply -> reduce and write
//
// The multipliers apply the twiddles of the Cooley-Tukey decomposition, 256 = 16 x 16 and
// 16 = 4 x 4. The last pass of a transform has none, so there they divide by POINTS (inverse)
// or, if FUSED, multiply the spectrum of y by that of x.
module ctfnt_unit
  import radix4_pkg::*;
#(
    parameter int K = 32,
    parameter int POINTS = 16,
    parameter logic [63:0] ROOT = 4096,
    parameter bit FUSED = 1'b0
) (
    input  logic              clk_i,
    input  logic              rst_i,
    input  logic              enable_i,
    input  ticket_t           ticket_i,
    input  logic    [2*K-1:0] data_i    [4],
    input  logic    [2*K-1:0] spectrum_i[4],  // two cycles after data_i
    output ticket_t           ticket_o,       // three cycles after ticket_i
    output logic    [2*K-1:0] data_o    [4]
);
  localparam int PositionBits = $clog2(POINTS);
  localparam place_t TopPlace = place_t'((PositionBits >> 1) - 1);

  typedef logic [2*K-1:0] residue_t;
  typedef logic [PositionBits-1:0] exponent_t;
  typedef logic [$clog2(6*K)-1:0] shift_t;

  // 2^6K = 1, so dividing by POINTS is a shift too.
  localparam shift_t DividingShift = shift_t'(6 * K - PositionBits);

  // The twiddle between the passes at `place` and the place below. Inside a 16-point block it
  // is a power of the 16th root; between the blocks, the row's frequency times the column.
  function automatic exponent_t exponent_below(place_t place, position_t position);
    quad_t d3, d2, d1, d0;
    {d3, d2, d1, d0} = position;
    unique case (place)
      2'd3: return (exponent_t'(d3) * exponent_t'(d2)) << (PositionBits - 4);
      2'd2: return exponent_t'({d2, d3}) * exponent_t'({d1, d0});
      2'd1: return (exponent_t'(d1) * exponent_t'(d0)) << (PositionBits - 4);
      2'd0: return '0;
    endcase
  endfunction

  ticket_t add_q, multiply_q, write_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) {add_q, multiply_q, write_q} <= '0;
    else if (enable_i) {add_q, multiply_q, write_q} <= {ticket_i, add_q, multiply_q};
  end

  assign ticket_o = write_q;

  residue_t transformed[4];

  ctfnt_module #(
      .K(K)
  ) butterfly (
      .clk_i,
      .enable_i,
      .data_i,
      .data_o(transformed)
  );

  logic is_inverse, divides, convolves;

  assign is_inverse = multiply_q.op == OP_INVERSE;
  assign divides = is_inverse && multiply_q.place == TopPlace;
  assign convolves = FUSED && multiply_q.op == OP_FORWARD_Y && multiply_q.place == '0;

  for (genvar index = 0; index < 4; index++) begin : lane
    position_t position;
    exponent_t exponent;
    residue_t twiddle;
    logic twiddle_is_shift;
    shift_t twiddle_shift;

    assign position = with_digit(multiply_q.base, multiply_q.place, quad_t'(index));
    assign exponent = is_inverse ? -exponent_below(multiply_q.place + 1'b1, position)
                                 : exponent_below(multiply_q.place, position);

    twiddle_rom #(
        .K     (K),
        .POINTS(POINTS),
        .ROOT  (ROOT)
    ) rom (
        .exponent_i(exponent),
        .twiddle_o (twiddle)
    );

    twiddle_shift_rom #(
        .K     (K),
        .POINTS(POINTS),
        .ROOT  (ROOT)
    ) shift_rom (
        .exponent_i(exponent),
        .is_shift_o(twiddle_is_shift),
        .shift_o   (twiddle_shift)
    );

    twiddle_multiplier #(
        .K(K)
    ) multiplier (
        .clk_i,
        .enable_i,
        .value_i   (transformed[index]),
        .is_shift_i(divides || (twiddle_is_shift && !convolves)),
        .shift_i   (divides ? DividingShift : twiddle_shift),
        .factor_i  (convolves ? spectrum_i[index] : twiddle),
        .residue_o (data_o[index])
    );
  end
endmodule
