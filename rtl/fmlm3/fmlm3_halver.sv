// The shift module: halves a long number one segment a cycle. Each segment takes its new top
// bit from the one behind it in the pipeline. Without `halve_i` it is a plain delay.
module fmlm3_halver #(
    parameter int WIDTH = 64
) (
    input  logic             clk_i,
    input  logic             valid_i,
    input  logic             halve_i,
    input  logic [WIDTH-1:0] segment_i,
    input  logic             next_bit_i,
    output logic [WIDTH-1:0] result_o
);
  logic [WIDTH-1:0] result_q;

  always_ff @(posedge clk_i) begin
    if (valid_i) result_q <= halve_i ? {next_bit_i, segment_i[WIDTH-1:1]} : segment_i;
  end

  assign result_o = result_q;
endmodule
