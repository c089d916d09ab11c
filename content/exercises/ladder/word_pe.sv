module word_pe (
    input  logic       clk_i,
    input  logic       first_i,  // high with the lowest words; the others follow, one a cycle
    input  logic       x_i,      // one bit of x, the same for all words
    input  logic [7:0] s_i,      // a word of the sum so far
    input  logic [7:0] y_i,      // a word of y
    input  logic [7:0] m_i,      // a word of m, which is odd
    output logic [7:0] t_o       // in the same cycle, this word of s + x*y + q*m
);
  logic q, q_q;
  logic [1:0] carry, carry_q;
  logic [9:0] carry_in;

  assign q = first_i ? s_i[0] ^ (x_i & y_i[0]) : q_q;
  assign carry_in = first_i ? '0 : 10'(carry_q);
  assign {carry, t_o} = 10'(s_i) + (x_i ? 10'(y_i) : '0) + (q ? 10'(m_i) : '0) + carry_in;

  always_ff @(posedge clk_i) begin
    q_q     <= q;
    carry_q <= carry;
  end
endmodule
