// The generic radix-4 module (the paper's Section 3.2): four radix-2 butterflies, two by two, each
// with a true multiplier. It does two stages of Algorithm 2 in one pass, in five cycles:
//   multiply -> reduce -> add and multiply -> reduce -> add and write
// The first layer pairs lanes 0 with 2 and 1 with 3; the second 0 with 1 and 2 with 3.
module radix4_unit
  import radix4_pkg::*;
#(
    parameter int K = 32,
    parameter logic [63:0] ROOT = 4096
) (
    input  logic              clk_i,
    input  logic              rst_i,
    input  ticket_t           ticket_i,
    input  logic    [2*K-1:0] data_i  [4],
    output ticket_t           ticket_o,     // four cycles after ticket_i
    output logic    [2*K-1:0] data_o  [4]
);
  typedef logic [2*K-1:0] residue_t;
  typedef logic [3:0] point_t;

  // The twiddle of the radix-2 butterfly on position a and the position 2^span_bit above it.
  function automatic point_t exponent_of(op_e op, point_t a, logic [1:0] span_bit);
    logic [2:0] group = 3'((a >> span_bit) >> 1);
    logic [2:0] offset = 3'(a << (2'd3 - span_bit));
    return op == OP_INVERSE ? -point_t'(offset) : {1'b0, group[0], group[1], group[2]};
  endfunction

  ticket_t first_reduce_q, middle_q, second_reduce_q, write_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      {first_reduce_q, middle_q, second_reduce_q, write_q} <= '0;
    end else begin
      first_reduce_q <= ticket_i;
      middle_q <= first_reduce_q;
      second_reduce_q <= middle_q;
      write_q <= second_reduce_q;
    end
  end

  assign ticket_o = write_q;

  residue_t middle[4];

  for (genvar layer = 0; layer < 2; layer++) begin : layers
    for (genvar index = 0; index < 2; index++) begin : pair
      localparam int A = layer == 0 ? index : 2 * index;
      localparam int B = layer == 0 ? A + 2 : A + 1;

      op_e op;
      place_t place;
      point_t a, exponent;
      residue_t twiddle, sum, difference, unused_product;

      assign op = layer == 0 ? ticket_i.op : middle_q.op;
      assign place = layer == 0 ? ticket_i.place : middle_q.place;
      assign a = point_t'(with_digit(
          layer == 0 ? ticket_i.base : middle_q.base, place, radix4_digit(op, quad_t'(A))
      ));
      // The forward transform takes the wider span first, and the inverse the narrower.
      assign exponent = exponent_of(op, a, {place[0], (op == OP_INVERSE) == (layer == 1)});

      twiddle_rom #(
          .K     (K),
          .POINTS(16),
          .ROOT  (ROOT)
      ) rom (
          .exponent_i(exponent),
          .twiddle_o (twiddle)
      );

      radix2_butterfly #(
          .K(K)
      ) butterfly (
          .clk_i,
          .a_i         (layer == 0 ? data_i[A] : middle[A]),
          .b_i         (layer == 0 ? data_i[B] : middle[B]),
          .w_i         (twiddle),
          .sum_o       (sum),
          .difference_o(difference),
          .product_o   (unused_product)
      );

      if (layer == 0) begin : g_first
        assign middle[A] = sum;
        assign middle[B] = difference;
      end else begin : g_second
        assign data_o[A] = sum;
        assign data_o[B] = difference;
      end
    end
  end
endmodule
