module mod_subtract (
    input  logic [15:0] a_i,          // below m
    input  logic [15:0] b_i,          // below m
    input  logic [15:0] m_i,
    output logic [15:0] difference_o  // (a - b) mod m
);
  logic borrow;
  logic [15:0] wrapped;

  assign {borrow, wrapped} = {1'b0, a_i} - {1'b0, b_i};
  assign difference_o = borrow ? wrapped + m_i : wrapped;
endmodule
