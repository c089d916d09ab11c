module bit_serial (
    input  logic        clk_i,
    input  logic        rst_i,    // active high
    input  logic        start_i,  // high for one cycle; the operands stay until done
    input  logic [15:0] x_i,      // below m
    input  logic [15:0] y_i,      // below m
    input  logic [15:0] m_i,      // odd
    output logic        done_o,   // high when the result is there
    output logic [15:0] result_o  // x*y / 2^16 mod m
);
  logic [4:0] step_q;
  logic [17:0] s_q, m, with_y;

  assign m        = {2'b0, m_i};
  assign with_y   = s_q + (x_i[step_q[3:0]] ? {2'b0, y_i} : '0);
  assign done_o   = step_q[4];
  assign result_o = 16'(s_q >= m ? s_q - m : s_q);

  always_ff @(posedge clk_i) begin
    if (rst_i || start_i) begin
      step_q <= rst_i ? 5'd16 : '0;
      s_q    <= '0;
    end else if (!done_o) begin
      step_q <= step_q + 1'b1;
      s_q    <= (with_y + (with_y[0] ? m : '0)) >> 1;
    end
  end
endmodule
