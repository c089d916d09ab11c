// A model solution. This folder is never published.
module mod_multiply (
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       start_i,
    input  logic [7:0] x_i,
    input  logic [7:0] y_i,
    input  logic [7:0] m_i,
    output logic       done_o,
    output logic [7:0] result_o
);
  logic [3:0] step_q;
  logic [7:0] s_q;
  logic [9:0] m, sum, once;

  assign m        = {2'b0, m_i};
  assign sum      = {1'b0, s_q, 1'b0} + (x_i[~step_q[2:0]] ? {2'b0, y_i} : '0);
  assign once     = sum >= m ? sum - m : sum;
  assign done_o   = step_q[3];
  assign result_o = s_q;

  always_ff @(posedge clk_i) begin
    if (rst_i || start_i) begin
      step_q <= rst_i ? 4'd8 : '0;
      s_q    <= '0;
    end else if (!done_o) begin
      step_q <= step_q + 1'b1;
      s_q    <= 8'(once >= m ? once - m : once);
    end
  end
endmodule
