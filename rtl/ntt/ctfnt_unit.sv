// A CTFNT module and the multipliers behind it:
//   add and shift -> add -> multiply -> reduce and write
// With ADD_STAGES = 1 the first two are one stage.
//
// The multipliers apply the twiddles of the Cooley-Tukey decomposition, 256 = 16 x 16 and
// 16 = 4 x 4. The last pass of a transform has none. So if FUSED, they there do the work of a
// convolution unit: they multiply the spectrum of y by that of x, and divide the inverse by POINTS.
module ctfnt_unit
  import radix4_pkg::*;
  import root_pkg::*;
#(
    parameter int K = 32,
    parameter int POINTS = 16,
    parameter logic [63:0] ROOT = 4096,
    parameter int ADD_STAGES = 2,
    parameter bit FUSED = 1'b0
) (
    input  logic              clk_i,
    input  logic              rst_i,
    input  logic              enable_i,
    input  ticket_t           ticket_i,
    input  logic    [2*K-1:0] data_i    [4],
    input  logic    [2*K-1:0] spectrum_i[4],  // ADD_STAGES cycles after data_i
    output ticket_t           ticket_o,       // ADD_STAGES + 1 cycles after ticket_i
    output logic    [2*K-1:0] data_o    [4]
);
  localparam int PositionBits = $clog2(POINTS);
  localparam place_t TopPlace = place_t'((PositionBits >> 1) - 1);

  typedef logic [2*K-1:0] residue_t;
  typedef logic [PositionBits-1:0] exponent_t;

  localparam number_t P = prime(K);
  localparam residue_t InverseOfPoints = residue_t'(P - (P >> PositionBits));

  if (square_mod(number_t'(ROOT), PositionBits - 2, P) != number_t'(1) << (K + (K >> 1)))
  begin : g_check
    $error("ROOT does not fit the CTFNT module: its power of order 4 has to be 2^(3K/2)");
  end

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

  ticket_t added, multiply_q, write_q;

  if (ADD_STAGES == 1) begin : g_together
    assign added = ticket_i;
  end else begin : second
    ticket_t add_q;

    always_ff @(posedge clk_i) begin
      if (rst_i) add_q <= '0;
      else if (enable_i) add_q <= ticket_i;
    end

    assign added = add_q;
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) {multiply_q, write_q} <= '0;
    else if (enable_i) {multiply_q, write_q} <= {added, multiply_q};
  end

  assign ticket_o = write_q;

  residue_t transformed[4];

  ctfnt_module #(
      .K     (K),
      .STAGES(ADD_STAGES)
  ) butterfly (
      .clk_i,
      .enable_i,
      .data_i,
      .data_o(transformed)
  );

  logic is_inverse, divides, convolves;

  assign is_inverse = multiply_q.op == OP_INVERSE;
  assign divides = FUSED && is_inverse && multiply_q.place == TopPlace;
  assign convolves = FUSED && multiply_q.op == OP_FORWARD_Y && multiply_q.place == '0;

  // At 16 points all the twiddles of lane 0 are 1.
  localparam int FirstMultiplied = POINTS == 16 && !FUSED ? 1 : 0;

  if (FirstMultiplied > 0) begin : plain_lane
    residue_t value_q;

    always_ff @(posedge clk_i) begin
      if (enable_i) value_q <= transformed[0];
    end

    assign data_o[0] = value_q;
  end

  for (genvar index = FirstMultiplied; index < 4; index++) begin : lane
    position_t position;
    exponent_t exponent;
    residue_t twiddle;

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

    twiddle_multiplier #(
        .K(K)
    ) multiplier (
        .clk_i,
        .enable_i,
        .value_i  (transformed[index]),
        .factor_i (convolves ? spectrum_i[index] : divides ? InverseOfPoints : twiddle),
        .residue_o(data_o[index])
    );
  end
endmodule
