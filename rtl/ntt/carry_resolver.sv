// Turns overlapping coefficients into digits, one a cycle, lowest first.
//   DIGIT = 2:  coefficients 9, 6, 1, 0  ->  digits 1, 0, 3, 0  (9 + 6*4 + 1*16 = 49)
module carry_resolver #(
    parameter int WIDTH  = 64,  // of a coefficient
    parameter int DIGIT  = 24,
    parameter int DIGITS = 16
) (
    input  logic                      clk_i,
    input  logic                      clear_i,
    input  logic                      valid_i,
    input  logic [$clog2(DIGITS)-1:0] index_i,
    input  logic [         WIDTH-1:0] coefficient_i,
    output logic [  DIGITS*DIGIT-1:0] product_o
);
  logic [WIDTH-DIGIT:0] carry_d, carry_q;
  logic [DIGIT-1:0] digit;
  logic [DIGITS-1:0][DIGIT-1:0] digits_q;

  assign {carry_d, digit} = (WIDTH + 1)'(coefficient_i) + (WIDTH + 1)'(carry_q);

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      carry_q <= '0;
    end else if (valid_i) begin
      carry_q <= carry_d;
      digits_q[index_i] <= digit;
    end
  end

  assign product_o = digits_q;
endmodule
