// Multiplies by 2^shift modulo M = 2^K + 1, in three cycles and without a multiplier:
// 2^K = -1, so the bits that leave at the top are subtracted at the bottom.
// For K = 8: 200 * 2^3 = 6 * 256 + 64 = 64 - 6 = 58.
module fmlm3_shifter #(
    parameter int K = 64,
    localparam int ShiftBits = $clog2(2 * K)
) (
    input  logic                 clk_i,
    input  logic                 valid_i,
    input  logic [          K:0] value_i,
    input  logic [ShiftBits-1:0] shift_i,  // below 2K
    output logic [          K:0] value_o
);
  localparam logic [K:0] M = {1'b1, K'(1)};

  logic negates, negates_q;
  logic [ShiftBits-1:0] distance;
  logic [1:0] valid_q;
  logic [2*K-1:0] shifted_q;
  logic signed [K:0] folded_q;
  logic [K:0] product_q;

  assign negates  = shift_i >= ShiftBits'(K);
  assign distance = negates ? shift_i - ShiftBits'(K) : shift_i;

  always_ff @(posedge clk_i) begin
    valid_q <= {valid_q[0], valid_i};
    if (valid_q[1]) product_q <= folded_q[K] ? folded_q + M : folded_q;
    if (valid_q[0]) begin
      if (negates_q) folded_q <= {1'b0, shifted_q[2*K-1:K]} - {1'b0, shifted_q[K-1:0]};
      else folded_q <= {1'b0, shifted_q[K-1:0]} - {1'b0, shifted_q[2*K-1:K]};
    end
    if (valid_i) begin
      shifted_q <= (2 * K)'(value_i) << distance;
      negates_q <= negates;
    end
  end

  assign value_o = product_q;
endmodule
