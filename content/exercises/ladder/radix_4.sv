module radix_4 (
    input  logic        clk_i,
    input  logic        rst_i,    // active high
    input  logic        start_i,  // high for one cycle; the operands stay until done
    input  logic [15:0] x_i,      // below m
    input  logic [15:0] y_i,      // below m
    input  logic [15:0] m_i,      // odd
    output logic        done_o,   // high when the result is there
    output logic [15:0] result_o  // x*y / 2^16 mod m
);
  logic [3:0] step_q;
  logic [1:0] digit, q;
  logic [18:0] s_q, m, with_y;

  assign m        = {3'b0, m_i};
  assign digit    = x_i[2*step_q[2:0]+:2];
  assign with_y   = s_q + digit * y_i;
  // An odd number is its own inverse modulo 4, so -1/m is -m.
  assign q        = -(with_y[1:0] * m_i[1:0]);
  assign done_o   = step_q[3];
  assign result_o = 16'(s_q >= m ? s_q - m : s_q);

  always_ff @(posedge clk_i) begin
    if (rst_i || start_i) begin
      step_q <= rst_i ? 4'd8 : '0;
      s_q    <= '0;
    end else if (!done_o) begin
      step_q <= step_q + 1'b1;
      s_q    <= (with_y + q * m) >> 2;
    end
  end
endmodule
