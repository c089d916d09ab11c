// A model solution of week 2's lab. This folder is never published.
module radix_16 (
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        start_i,
    input  logic [15:0] x_i,
    input  logic [15:0] y_i,
    input  logic [15:0] m_i,
    output logic        done_o,
    output logic [15:0] result_o
);
  logic [2:0] step_q;
  logic [16:0] s_q;
  logic [20:0] with_y;
  logic [3:0] m_prime, q;

  // The fourth power of any odd number is 1 modulo 16, so its cube is its inverse.
  assign m_prime  = -(m_i[3:0] * m_i[3:0] * m_i[3:0]);
  assign with_y   = 21'(s_q) + 21'(x_i[4*step_q[1:0]+:4]) * 21'(y_i);
  assign q        = with_y[3:0] * m_prime;
  assign done_o   = step_q[2];
  assign result_o = 16'(s_q >= 17'(m_i) ? s_q - 17'(m_i) : s_q);

  always_ff @(posedge clk_i) begin
    if (rst_i || start_i) begin
      step_q <= rst_i ? 3'd4 : '0;
      s_q    <= '0;
    end else if (!done_o) begin
      step_q <= step_q + 1'b1;
      s_q    <= 17'((with_y + 21'(q) * 21'(m_i)) >> 4);
    end
  end
endmodule
