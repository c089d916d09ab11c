// The two clocks of a bank's step: the first multiplies, the second adds and reports done.
// A polynomial product takes N steps.
module amns_step #(
    parameter int N = 4
) (
    input  logic                 clk_i,
    input  logic                 rst_i,
    input  logic                 clear_i,
    input  logic                 enable_i,
    output logic                 multiply_o,
    output logic                 add_o,
    output logic [$clog2(N)-1:0] index_o
);
  logic multiplied_q;
  logic [$clog2(N)-1:0] index_q;

  assign multiply_o = enable_i && !multiplied_q;
  assign add_o = multiplied_q;
  assign index_o = index_q;

  always_ff @(posedge clk_i) begin
    multiplied_q <= multiply_o && !rst_i;
    if (clear_i) index_q <= '0;
    else if (add_o) index_q <= index_q + 1'b1;
  end

  step_is_not_cut_short :
  assert property (@(posedge clk_i) disable iff (rst_i) add_o |-> enable_i);
endmodule
