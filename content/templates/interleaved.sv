// Shift, add and subtract: x·y mod m, for even moduli too.
module interleaved #(
    parameter int N = 32
) (
    input  logic         clk_i,
    input  logic         rst_i,
    input  logic         start_i,
    input  logic [N-1:0] x_i,
    input  logic [N-1:0] y_i,
    input  logic [N-1:0] m_i,
    output logic         busy_o,
    output logic [N-1:0] result_o
);
  localparam int COUNT_BITS = $clog2(N + 1);

  logic [COUNT_BITS-1:0] left_q;
  logic [N-1:0] x_q, sum_q;
  // Twice the sum plus y is below 3m, so m is subtracted twice at most.
  logic [N+1:0] m, grown, once;

  assign m        = {2'b0, m_i};
  assign grown    = {1'b0, sum_q, 1'b0} + (x_q[N-1] ? {2'b0, y_i} : '0);
  assign once     = grown >= m ? grown - m : grown;
  assign busy_o   = left_q != '0;
  assign result_o = sum_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      left_q <= '0;
    end else if (busy_o) begin
      x_q    <= x_q << 1;
      sum_q  <= N'(once >= m ? once - m : once);
      left_q <= left_q - 1'b1;
    end else if (start_i) begin
      x_q    <= x_i;
      sum_q  <= '0;
      left_q <= COUNT_BITS'(N);
    end
  end
endmodule
