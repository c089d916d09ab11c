// Adds or subtracts two long numbers one segment a cycle, lowest first. The carry or borrow
// waits in a register, so no carry chain is longer than a segment.
module fmlm3_segment_adder #(
    parameter int WIDTH = 64,
    parameter bit SUBTRACT = 0
) (
    input  logic             clk_i,
    input  logic             clear_i,
    input  logic             valid_i,
    input  logic             chains_i,  // else the last carry is left behind
    input  logic [WIDTH-1:0] a_i,
    input  logic [WIDTH-1:0] b_i,
    output logic [WIDTH-1:0] result_o,
    output logic             carry_o
);
  typedef logic [WIDTH:0] total_t;
  total_t total_q, carried;

  assign carried = total_t'(chains_i && carry_o);

  always_ff @(posedge clk_i) begin
    if (clear_i) total_q <= '0;
    else if (valid_i && SUBTRACT) total_q <= total_t'(a_i) - total_t'(b_i) - carried;
    else if (valid_i) total_q <= total_t'(a_i) + total_t'(b_i) + carried;
  end

  assign {carry_o, result_o} = total_q;
endmodule
