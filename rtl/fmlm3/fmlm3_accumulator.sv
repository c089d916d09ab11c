// Turns signed coefficients into digits, LANES of each a cycle, by equations (21) and (22).
// What is left after the last of them is the number's high part.
module fmlm3_accumulator
  import fmlm3_pkg::*;
#(
    parameter int U = 16,
    parameter int K = 64,
    parameter int LANES = 2
) (
    input  logic                       clk_i,
    input  logic                       rst_i,
    input  logic                       clear_i,
    input  slot_t                      slot_i,
    input  logic signed [      K+1:0] coefficients_i[LANES],
    output slot_t                      slot_o,
    output logic        [LANES*U-1:0] digits_o,
    output logic signed [    K-U+2:0] carry_o
);
  typedef logic signed [K+2+(LANES-1)*U:0] total_t;

  slot_t add_q, write_q;
  total_t pair_q, total_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) {add_q, write_q} <= '0;
    else {add_q, write_q} <= {slot_i, add_q};
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) total_q <= '0;
    else if (add_q.valid) total_q <= pair_q + total_t'(carry_o);
    if (slot_i.valid) begin
      pair_q <= total_t'(coefficients_i[0]) +
          (LANES == 2 ? total_t'(coefficients_i[LANES-1]) << U : '0);
    end
  end

  assign slot_o = write_q;
  assign {carry_o, digits_o} = total_q;
endmodule
