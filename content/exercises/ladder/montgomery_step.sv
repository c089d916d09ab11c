module montgomery_step (
    input  logic [16:0] s_i,  // the sum so far, below 2m
    input  logic        x_i,  // one bit of x
    input  logic [15:0] y_i,  // below m
    input  logic [15:0] m_i,  // odd
    output logic [16:0] s_o   // (s + x*y + q*m) / 2, with the bit q that makes it whole
);
  logic [17:0] with_y, with_m;

  assign with_y = {1'b0, s_i} + (x_i ? {2'b0, y_i} : '0);
  assign with_m = with_y + (with_y[0] ? {2'b0, m_i} : '0);
  assign s_o    = 17'(with_m >> 1);
endmodule
