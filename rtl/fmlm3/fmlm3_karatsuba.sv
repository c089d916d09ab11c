// A pipelined multiplier that splits its operands until they fit a core multiplier of CORE
// bits. A level takes four cycles and three products in place of four; a core takes three.
//   a * b = high * 2^2h + (both - high - low) * 2^h + low, both = (a1 + a0)(b1 + b0)
module fmlm3_karatsuba #(
    parameter int WIDTH = 65,
    parameter int CORE  = 24
) (
    input  logic               clk_i,
    input  logic               enable_i,
    input  logic [  WIDTH-1:0] a_i,
    input  logic [  WIDTH-1:0] b_i,
    output logic [2*WIDTH-1:0] product_o
);
  typedef logic [2*WIDTH-1:0] product_t;
  product_t product_q;

  if (WIDTH <= CORE) begin : core
    logic [WIDTH-1:0] a_q, b_q;
    product_t raw_q;

    always_ff @(posedge clk_i) begin
      if (enable_i) begin
        product_q <= raw_q;
        raw_q <= a_q * b_q;
        a_q <= a_i;
        b_q <= b_i;
      end
    end
  end else begin : split
    localparam int Half = (WIDTH + 1) >> 1;
    typedef logic [Half:0] half_t;
    typedef logic [2*Half+1:0] partial_t;

    half_t a0_q, b0_q, a1_q, b1_q, a_sum_q, b_sum_q;
    partial_t low_product, high_product, both_product, both_q, outer_q, middle_q;
    product_t ends_q, held_ends_q;

    fmlm3_karatsuba #(
        .WIDTH(Half + 1),
        .CORE (CORE)
    ) low (
        .clk_i,
        .enable_i,
        .a_i      (a0_q),
        .b_i      (b0_q),
        .product_o(low_product)
    );

    fmlm3_karatsuba #(
        .WIDTH(Half + 1),
        .CORE (CORE)
    ) high (
        .clk_i,
        .enable_i,
        .a_i      (a1_q),
        .b_i      (b1_q),
        .product_o(high_product)
    );

    fmlm3_karatsuba #(
        .WIDTH(Half + 1),
        .CORE (CORE)
    ) both (
        .clk_i,
        .enable_i,
        .a_i      (a_sum_q),
        .b_i      (b_sum_q),
        .product_o(both_product)
    );

    always_ff @(posedge clk_i) begin
      if (enable_i) begin
        product_q <= held_ends_q + (product_t'(middle_q) << Half);

        middle_q <= both_q - outer_q;
        held_ends_q <= ends_q;

        both_q <= both_product;
        outer_q <= low_product + high_product;
        ends_q <= product_t'({high_product, low_product[2*Half-1:0]});

        a0_q <= half_t'(a_i[Half-1:0]);
        b0_q <= half_t'(b_i[Half-1:0]);
        a1_q <= half_t'(a_i[WIDTH-1:Half]);
        b1_q <= half_t'(b_i[WIDTH-1:Half]);
        a_sum_q <= half_t'(a_i[Half-1:0]) + half_t'(a_i[WIDTH-1:Half]);
        b_sum_q <= half_t'(b_i[Half-1:0]) + half_t'(b_i[WIDTH-1:Half]);
      end
    end
  end

  assign product_o = product_q;
endmodule
