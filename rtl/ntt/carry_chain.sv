// Turns overlapping coefficients into digits, four a cycle, lowest first, and holds the
// product for the host.
//   DIGIT = 2:  coefficients 9, 6, 1, 0  ->  digits 1, 0, 3, 0  (9 + 6*4 + 1*16 = 49)
module carry_chain
  import host_pkg::*;
  import radix4_pkg::*;
#(
    parameter int WIDTH  = 64,  // of a coefficient
    parameter int DIGIT  = 24,
    parameter int POINTS = 16
) (
    input  logic                   clk_i,
    input  logic                   clear_i,
    input  logic                   valid_i,
    input  position_t              base_i,            // the position of lane 0
    input  logic       [WIDTH-1:0] coefficient_i[4],
    input  host_word_t             host_word_i,
    output host_data_t             host_rdata_o
);
  localparam int Lanes = 4;

  if (POINTS != 16 && POINTS != 256) begin : g_check_points
    $error("POINTS must be 16 or 256: the decomposition is 4 x 4 or 16 x 16");
  end
  if (2 * DIGIT + $clog2(POINTS >> 1) >= WIDTH) begin : g_check_digit
    $error("DIGIT is too wide: a sum of %0d digit products must stay below p", POINTS >> 1);
  end

  typedef logic [WIDTH-DIGIT:0] carry_t;

  carry_t carry_q;
  logic [Lanes-1:0][DIGIT-1:0] digits;
  logic [POINTS-1:0][DIGIT-1:0] digits_q;

  for (genvar index = 0; index < Lanes; index++) begin : lane
    carry_t carry_in, carry_out;
    logic [DIGIT-1:0] digit;

    if (index == 0) begin : g_first
      assign carry_in = carry_q;
    end else begin : g_next
      assign carry_in = lane[index-1].carry_out;
    end

    assign {carry_out, digit} = (WIDTH + 1)'(coefficient_i[index]) + (WIDTH + 1)'(carry_in);
    assign digits[index] = digit;
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      carry_q <= '0;
    end else if (valid_i) begin
      carry_q <= lane[Lanes-1].carry_out;
      // A slice at base_i would be built as a shifter as wide as the product.
      for (int base = 0; base < POINTS; base += Lanes) begin
        if (base_i == position_t'(base)) digits_q[base+:Lanes] <= digits;
      end
    end
  end

  host_reader #(
      .WIDTH(POINTS * DIGIT)
  ) reader (
      .clk_i,
      .value_i(digits_q),
      .word_i (host_word_i),
      .rdata_o(host_rdata_o)
  );

  the_product_fits :
  assert property (@(posedge clk_i)
      valid_i && base_i == position_t'(POINTS - Lanes) |-> lane[Lanes-1].carry_out == '0);
endmodule
