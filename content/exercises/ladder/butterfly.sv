module butterfly (
    input  logic        clk_i,
    input  logic [11:0] a_i,     // all three below 3329, and new in every cycle
    input  logic [11:0] b_i,
    input  logic [11:0] w_i,
    output logic [11:0] plus_o,  // two cycles later, (a + w*b) mod 3329
    output logic [11:0] minus_o  // two cycles later, (a - w*b) mod 3329
);
  localparam logic [12:0] Q = 3329;

  function automatic logic [11:0] below_q(logic [12:0] value);
    return 12'(value >= Q ? value - Q : value);
  endfunction

  logic [23:0] product_q;
  logic [12:0] a_q, quotient, t;

  assign quotient = 13'((37'(product_q) * 5039) >> 24);
  assign t = {1'b0, below_q(product_q[12:0] - quotient * Q)};

  always_ff @(posedge clk_i) begin
    product_q <= w_i * b_i;
    a_q       <= {1'b0, a_i};
    plus_o    <= below_q(a_q + t);
    minus_o   <= below_q(a_q + Q - t);
  end
endmodule
