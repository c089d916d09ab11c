// Turns overlapping coefficients into digits, a row a cycle, in four stages (Section IV-B).
//
// A coefficient is a few digits long. Column i adds word j of coefficient i - j; its overflow
// belongs to the next column, so two rows of digits remain for the look-ahead adder.
//   DIGIT = 2:  coefficients 9, 6, 1, 0  ->  columns 1, 4, 2, 0  ->  digits 1, 0, 3, 0
module strassen_carry_resolver #(
    parameter int RADIX = 32,
    parameter int WIDTH = 64,  // of a coefficient
    parameter int DIGIT = 16,
    localparam int LineBits = $clog2(RADIX)
) (
    input  logic                           clk_i,
    input  logic                           rst_i,
    input  logic                           valid_i,
    input  logic [LineBits-1:0]            row_i,                  // row 0 starts a new number
    input  logic [   WIDTH-1:0]            coefficients_i[RADIX],
    output logic                           valid_o,
    output logic [LineBits-1:0]            row_o,
    output logic [   RADIX-1:0][DIGIT-1:0] digits_o,
    output logic                           carry_o
);
  localparam int Words = (WIDTH + DIGIT - 1) / DIGIT;
  localparam int OverflowBits = $clog2(Words);

  if (Words > RADIX || OverflowBits > DIGIT) begin : g_check
    $error("DIGIT is too narrow: a coefficient must fit in a row, and an overflow in a digit");
  end

  typedef logic [DIGIT-1:0] digit_t;

  typedef struct packed {
    logic [OverflowBits-1:0] overflow;
    digit_t                  low;
  } column_t;

  // The top coefficients of a row reach into the next one.
  logic [WIDTH-1:0] spill_q[1:Words-1];
  digit_t words[RADIX][Words];

  for (genvar i = 0; i < RADIX; i++) begin : g_column
    for (genvar j = 0; j < Words; j++) begin : g_word
      if (i >= j) begin : g_this_row
        assign words[i][j] = digit_t'(coefficients_i[i-j] >> (j * DIGIT));
      end else begin : g_row_before
        assign words[i][j] = row_i == '0 ? '0 : digit_t'(spill_q[j-i] >> (j * DIGIT));
      end
    end
  end

  function automatic column_t add_words(digit_t terms[Words]);
    column_t sum = '0;
    for (int j = 0; j < Words; j++) sum += $bits(column_t)'(terms[j]);
    return sum;
  endfunction

  column_t [RADIX-1:0] columns_q;
  logic [OverflowBits-1:0] overflow_in_q;
  logic [LineBits-1:0] row_q;
  logic valid_q;

  always_ff @(posedge clk_i) begin
    valid_q <= !rst_i && valid_i;
    if (valid_i) begin
      for (int i = 0; i < RADIX; i++) columns_q[i] <= add_words(words[i]);
      for (int back = 1; back < Words; back++) spill_q[back] <= coefficients_i[RADIX-back];
      overflow_in_q <= row_i == '0 ? '0 : columns_q[RADIX-1].overflow;
      row_q <= row_i;
    end
  end

  digit_t [RADIX-1:0] lows, overflows;

  always_comb begin
    overflows[0] = digit_t'(overflow_in_q);
    for (int i = 1; i < RADIX; i++) overflows[i] = digit_t'(columns_q[i-1].overflow);
    for (int i = 0; i < RADIX; i++) lows[i] = columns_q[i].low;
  end

  strassen_lookahead_adder #(
      .RADIX(RADIX),
      .DIGIT(DIGIT)
  ) adder (
      .clk_i,
      .rst_i,
      .valid_i(valid_q),
      .row_i  (row_q),
      .a_i    (lows),
      .b_i    (overflows),
      .valid_o,
      .row_o,
      .sum_o  (digits_o),
      .carry_o
  );
endmodule
