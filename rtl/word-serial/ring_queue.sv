// The queue between the last PE and the first. Every word waits equally long, so it is a
// plain delay line; with DEPTH = 0 it is a wire.
module ring_queue #(
    parameter int WIDTH = 16,
    parameter int DEPTH = 4
) (
    input  logic             clk_i,
    input  logic             clear_i,
    input  logic [WIDTH-1:0] data_i,
    output logic [WIDTH-1:0] data_o
);
  if (DEPTH == 0) begin : g_wire
    logic unused_clocking;

    assign unused_clocking = clk_i ^ clear_i;
    assign data_o = data_i;
  end else begin : line
    logic [WIDTH-1:0] stage_q[DEPTH];

    always_ff @(posedge clk_i) begin
      stage_q[0] <= clear_i ? '0 : data_i;
      for (int k = 1; k < DEPTH; k++) stage_q[k] <= clear_i ? '0 : stage_q[k-1];
    end

    assign data_o = stage_q[DEPTH-1];
  end
endmodule
