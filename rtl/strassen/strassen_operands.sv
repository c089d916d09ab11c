// Keeps X and Y from one product to the next, and gives the transforms the factors that the
// command names. The paper loads them into the working memories, where a product destroys them.
module strassen_operands
  import command_pkg::*;
#(
    parameter int RADIX = 32,
    parameter int DIGIT = 16,
    localparam int LineBits = $clog2(RADIX),
    localparam int Half = RADIX >> 1
) (
    input  logic                           clk_i,
    input  factors_e                       factors_i,
    input  logic                           x_we_i,               // a digit from the host
    input  logic                           y_we_i,
    input  logic [LineBits-1:0]            host_row_i,
    input  logic [LineBits-1:0]            host_column_i,
    input  logic [   DIGIT-1:0]            host_digit_i,
    input  logic                           into_x_i,             // a row from the wide adder
    input  logic                           into_y_i,
    input  logic [LineBits-1:0]            sum_row_i,
    input  logic [   RADIX-1:0][DIGIT-1:0] sum_i,
    input  logic                           at_least_m_i,
    input  logic                           re_i,
    input  logic                           first_factor_i,       // a square has only the second
    input  logic [LineBits-1:0]            rcolumn_i,
    output logic [   DIGIT-1:0]            digits_o      [Half]  // from one cycle after re_i
);
  logic [DIGIT-1:0] wdata[RADIX], x_digits[Half], y_digits[Half];
  logic [LineBits-1:0] wrow;
  logic is_result, takes_x, takes_y;

  assign is_result = into_x_i || into_y_i;
  assign wrow = is_result ? sum_row_i : host_row_i;
  assign takes_x = factors_i == (first_factor_i ? X_TIMES_Y : X_TIMES_X);
  assign takes_y = !first_factor_i && !takes_x;

  always_comb begin
    for (int j = 0; j < RADIX; j++) wdata[j] = is_result ? sum_i[j] : host_digit_i;
  end

  strassen_operand #(
      .RADIX(RADIX),
      .DIGIT(DIGIT)
  ) x (
      .clk_i,
      .load_i       (x_we_i),
      .load_column_i(host_column_i),
      .replace_i    (into_x_i),
      .at_least_m_i,
      .wrow_i       (wrow),
      .wdata_i      (wdata),
      .re_i         (re_i && takes_x),
      .rcolumn_i,
      .rdata_o      (x_digits)
  );

  strassen_operand #(
      .RADIX(RADIX),
      .DIGIT(DIGIT)
  ) y (
      .clk_i,
      .load_i       (y_we_i),
      .load_column_i(host_column_i),
      .replace_i    (into_y_i),
      .at_least_m_i,
      .wrow_i       (wrow),
      .wdata_i      (wdata),
      .re_i         (re_i && takes_y),
      .rcolumn_i,
      .rdata_o      (y_digits)
  );

  // What was read. The number 1 has one digit, at the top of column 0.
  logic from_x_q, from_y_q, is_first_column_q;

  always_ff @(posedge clk_i) begin
    if (re_i) begin
      {from_x_q, from_y_q} <= {takes_x, takes_y};
      is_first_column_q <= rcolumn_i == '0;
    end
  end

  always_comb begin
    for (int j = 0; j < Half; j++) begin
      if (from_x_q) digits_o[j] = x_digits[j];
      else if (from_y_q) digits_o[j] = y_digits[j];
      else digits_o[j] = DIGIT'(j == 0 && is_first_column_q);
    end
  end
endmodule
