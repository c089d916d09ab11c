// Turns an operation's number into its two positions and its power of the root.
//
// Forward (Algorithm 2): spans 8, 4, 2, 1; natural order in, bit-reversed order out.
// Inverse: spans 1, 2, 4, 8; bit-reversed in, natural out, so nothing is ever reordered.
//   forward, number 13 (stage 1, butterfly 5):  a = 9, b = 13, exponent 4
//   inverse, number 13 (stage 1, butterfly 5):  a = 9, b = 11, exponent -4
// The other operations visit position b = number.
module ntt16_radix2_schedule
  import ntt16_pkg::*;
(
    input  op_e         op_i,
    input  logic  [4:0] number_i,
    output point_t      a_o,
    output point_t      b_o,
    output point_t      exponent_o
);
  logic [1:0] stage, span_bit;
  logic [2:0] butterfly, group, offset;

  assign {stage, butterfly} = number_i;
  assign span_bit = op_i == OP_INVERSE ? stage : 2'd3 - stage;
  assign group = butterfly >> span_bit;
  assign offset = butterfly - (group << span_bit);

  always_comb begin
    if (op_i inside {OP_FORWARD_X, OP_FORWARD_Y, OP_INVERSE}) begin
      a_o = ({group, 1'b0} << span_bit) | point_t'(offset);
      b_o = a_o | (point_t'(1) << span_bit);
    end else begin
      b_o = number_i[3:0];
      a_o = b_o ^ point_t'(1);
    end

    if (op_i == OP_INVERSE) exponent_o = point_t'(offset) << (2'd3 - span_bit);
    else exponent_o = {1'b0, group[0], group[1], group[2]};
  end
endmodule
